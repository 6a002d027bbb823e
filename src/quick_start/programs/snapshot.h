/* A copy of the process's writable memory, which can be put back.
 *
 * Only the pages in use are copied. The others are dropped instead, which brings back the zeros or
 * the file's bytes that they began with. So a large array costs only as much as is touched. */
#ifndef CLOVE_SNAPSHOT_H
#define CLOVE_SNAPSHOT_H

#include <fcntl.h>
#include <sys/mman.h>

#include "system_call.h"

enum {
  page_size = 4096,
  most_regions = 64,
  most_copied_pages = 4096,
  shortest_gap = 4 * page_size /* copying less than this is quicker than a call to drop it */
};

struct range {
  uintptr_t start, end;
};

/* All the writable memory that there was at the start. */
struct layout {
  struct range regions[most_regions];
  int count;
  uintptr_t heap_end;
  struct range stack_room; /* into which the stack may grow */
  union {
    char text[8192];
    uint64_t pages[1024];
  } buffer;
};

struct snapshot {
  struct step {
    struct range range;
    int is_copied; /* or else dropped */
  } steps[2 * most_copied_pages + most_regions];
  int count;
  uintptr_t copied_bytes;
  char bytes[most_copied_pages * page_size] __attribute__((aligned(page_size)));
};

static void copy_bytes(void* to, const void* from, uintptr_t size) {
  __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(size) : : "memory");
}

/* Also passes over the character that ends the number. */
static uintptr_t read_hexadecimal(const char** text) {
  uintptr_t number = 0;
  for (char digit; (digit = *(*text)++) >= '0';)
    number = 16 * number + (uintptr_t)(digit <= '9' ? digit - '0' : digit - 'a' + 10);
  return number;
}

/* Each line of the map begins like "4c5000-4c8000 rw-p". False if it cannot be read whole. */
static int find_layout(struct layout* layout, uintptr_t address_on_stack) {
  const long map = call(SYS_open, "/proc/self/maps", O_RDONLY);
  const long size = call(SYS_read, map, layout->buffer.text, sizeof layout->buffer.text);
  const long more = call(SYS_read, map, layout->buffer.text, 1);
  call(SYS_close, map);
  struct rlimit stack_limit;
  if (size <= 0 || more != 0 || call(SYS_getrlimit, RLIMIT_STACK, &stack_limit) != 0) return 0;

  for (const char* at = layout->buffer.text; at < layout->buffer.text + size; ++at) {
    const uintptr_t start = read_hexadecimal(&at);
    const uintptr_t end = read_hexadecimal(&at);
    if (at[1] == 'w' && at[3] == 'p') {
      if (layout->count == most_regions) return 0;
      layout->regions[layout->count++] = (struct range){start, end};
    }
    if (start <= address_on_stack && address_on_stack < end)
      layout->stack_room = (struct range){end - stack_limit.rlim_cur, start};
    while (*at != '\n') ++at;
  }
  layout->heap_end = (uintptr_t)call(SYS_brk, 0);
  return 1;
}

static void add_step(struct snapshot* snapshot, uintptr_t start, uintptr_t end, int is_copied) {
  if (start == end) return;
  if (end - start < shortest_gap) is_copied = 1;
  if (is_copied) snapshot->copied_bytes += end - start;
  if (snapshot->copied_bytes > sizeof snapshot->bytes) return;
  struct step* const next = &snapshot->steps[snapshot->count];
  if (is_copied && snapshot->count > 0 && next[-1].is_copied && next[-1].range.end == start) {
    next[-1].range.end = end;
  } else {
    *next = (struct step){{start, end}, is_copied};
    ++snapshot->count;
  }
}

/* The kernel's page map has a word for each page. Bits 63 and 62 say that it is in memory or in
 * swap, and bit 61 that it is still the file's own. */
static int is_in_use(uint64_t page) { return (page >> 62) != 0 && (page >> 61 & 1) == 0; }

/* Chooses the pages to copy: those in use now. False if they are too many. */
static int plan_snapshot(struct snapshot* snapshot, struct layout* layout) {
  const uintptr_t batch = sizeof layout->buffer.pages / sizeof(uint64_t);
  const long page_map = call(SYS_open, "/proc/self/pagemap", O_RDONLY);
  int is_readable = 1;
  snapshot->count = 0;
  snapshot->copied_bytes = 0;
  for (int region = 0; region < layout->count && is_readable; ++region) {
    const struct range range = layout->regions[region];
    uintptr_t gap_start = range.start;
    for (uintptr_t at = range.start, index = 0; at < range.end; at += page_size, ++index) {
      if (index % batch == 0) {
        is_readable &= call(SYS_pread64, page_map, layout->buffer.pages,
                            sizeof layout->buffer.pages, at / page_size * sizeof(uint64_t)) > 0;
      }
      if (!is_in_use(layout->buffer.pages[index % batch])) continue;
      add_step(snapshot, gap_start, at, 0);
      add_step(snapshot, at, at + page_size, 1);
      gap_start = at + page_size;
    }
    add_step(snapshot, gap_start, range.end, 0);
  }
  call(SYS_close, page_map);
  return is_readable && snapshot->copied_bytes <= sizeof snapshot->bytes;
}

static void take_snapshot(struct snapshot* snapshot) {
  char* copy = snapshot->bytes;
  for (const struct step* step = snapshot->steps; step < snapshot->steps + snapshot->count;
       ++step) {
    if (!step->is_copied) continue;
    copy_bytes(copy, (const void*)step->range.start, step->range.end - step->range.start);
    copy += step->range.end - step->range.start;
  }
}

static void drop_pages(struct range range) {
  call(SYS_madvise, range.start, range.end - range.start, MADV_DONTNEED);
}

static void restore_snapshot(const struct snapshot* snapshot, const struct layout* layout) {
  call(SYS_brk, layout->heap_end);
  drop_pages(layout->stack_room);
  const char* copy = snapshot->bytes;
  for (const struct step* step = snapshot->steps; step < snapshot->steps + snapshot->count;
       ++step) {
    if (step->is_copied) {
      copy_bytes((void*)step->range.start, copy, step->range.end - step->range.start);
      copy += step->range.end - step->range.start;
    } else {
      drop_pages(step->range);
    }
  }
}

#endif
