/* Runs every case in one process, by putting that process back as it was instead of ending it.
 *
 * This is sound only if we know all that a case has changed. So a seccomp filter lets through just
 * the system calls that leave nothing behind, and turns each other one into a signal. The handler
 * makes the call and notes it if it can be undone, such as open or mmap. If it cannot, such as
 * starting a thread, the server quits, and Clove runs the case again in a fork.
 *
 * The program must be static, and on x86-64. */
#ifndef CLOVE_RESET_H
#define CLOVE_RESET_H

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <time.h>
#include <ucontext.h>

#include "snapshot.h"

static const unsigned short harmless_calls[] = {
    SYS_read,    SYS_write,        SYS_brk,       SYS_newfstatat,  SYS_fstat,          SYS_lseek,
    SYS_futex,   SYS_rt_sigreturn, SYS_getrandom, SYS_munmap,      SYS_readv,          SYS_writev,
    SYS_pread64, SYS_ioctl,        SYS_sysinfo,   SYS_stat,        SYS_statx,          SYS_access,
    SYS_time,    SYS_gettimeofday, SYS_nanosleep, SYS_sched_yield, SYS_clock_nanosleep};

enum {
  harmless_count = sizeof harmless_calls / sizeof *harmless_calls,
  most_mappings = 256,
  cases_per_plan = 128,
  /* We keep the three streams and the socket from here on, out of the program's way. */
  first_own_descriptor = 100,
  own_socket = first_own_descriptor + clove_socket
};

/* All that outlives a case. It has a mapping of its own, which is in no snapshot. */
struct server {
  char signal_stack[64 << 10]; /* first, so that the handler can find the rest from it */
  char first_frame[64 << 10];  /* the registers with which each case starts */
  struct snapshot narrow;      /* has the pages that were in use before any case */
  struct snapshot wide;        /* the same memory, with those that a recent case used too */
  struct snapshot* snapshot;   /* the one in use; null before the first case */
  struct sock_filter filter[harmless_count + 9];
  struct layout layout;
  int cases_since_plan;
  int64_t microseconds_before; /* of the earlier cases */

  /* What the case in hand has done. */
  struct range mappings[most_mappings];
  int mapping_count;
  int changed_descriptors;
  long highest_descriptor;
};

static void give_up(void) { call(SYS_exit_group, 1); }

static long note_mapping(struct server* server, long start, long size) {
  if (start < 0) return start;
  const struct range range = {(uintptr_t)start, (uintptr_t)(start + size)};
  for (int i = 0; i < server->mapping_count; ++i) {
    if (server->mappings[i].start <= range.start && range.end <= server->mappings[i].end)
      return start;
  }
  if (server->mapping_count == most_mappings) give_up();
  server->mappings[server->mapping_count++] = range;
  return start;
}

static long note_descriptor(struct server* server, long descriptor) {
  if (descriptor >= first_own_descriptor) give_up();
  if (descriptor > server->highest_descriptor) server->highest_descriptor = descriptor;
  server->changed_descriptors = 1;
  return descriptor;
}

/* So that clock() counts from the start of the case. */
static void subtract_earlier_cases(const struct server* server, struct timespec* time) {
  const int64_t nanoseconds =
      time->tv_sec * 1000000000 + time->tv_nsec - server->microseconds_before * 1000;
  time->tv_sec = nanoseconds / 1000000000;
  time->tv_nsec = nanoseconds % 1000000000;
}

/* Makes a system call for the program, and gives its result. */
static long call_for_program(struct server* server, long number, const greg_t* registers) {
  const long a = registers[REG_RDI];
  const long b = registers[REG_RSI];
  const long c = registers[REG_RDX];
  const long d = registers[REG_R10];
  switch (number) {
    case SYS_mmap:
      if (a != 0) break;
      return note_mapping(server, call(number, a, b, c, d, registers[REG_R8], registers[REG_R9]),
                          b);
    case SYS_mremap:
      if ((d & ~MREMAP_MAYMOVE) != 0) break;
      return note_mapping(server, call(number, a, b, c, d), c);
    case SYS_open:
    case SYS_openat:
    case SYS_dup:
    case SYS_dup2:
    case SYS_dup3:
      return note_descriptor(server, call(number, a, b, c, d));
    case SYS_close:
      return call(number, note_descriptor(server, (int)a));
    case SYS_fcntl:
      if (b != F_GETFL && b != F_GETFD) break;
      return call(number, a, b);
    case SYS_clock_gettime: {
      const long result = call(number, a, b);
      if (result == 0 && ((int)a == CLOCK_PROCESS_CPUTIME_ID || (int)a == CLOCK_THREAD_CPUTIME_ID))
        subtract_earlier_cases(server, (struct timespec*)b);
      return result;
    }
  }
  give_up();
  return 0;
}

static void report_on_case(struct server* server, long exit_code) {
  struct rusage usage;
  call(SYS_getrusage, RUSAGE_SELF, &usage);
  server->microseconds_before = microseconds_of(&usage);
  const struct report report = {.status = (exit_code & 0xFF) << 8,
                                .microseconds = server->microseconds_before,
                                .memory_kib = usage.ru_maxrss,
                                .opened_no_files = !server->changed_descriptors};
  call(SYS_write, own_socket, &report, sizeof report);
}

static void undo_calls(struct server* server) {
  for (int i = 0; i < server->mapping_count; ++i)
    call(SYS_munmap, server->mappings[i].start,
         server->mappings[i].end - server->mappings[i].start);
  if (server->changed_descriptors) {
    for (long stream = 0; stream < 3; ++stream)
      call(SYS_dup2, first_own_descriptor + stream, stream);
    for (long file = 3; file <= server->highest_descriptor; ++file) call(SYS_close, file);
  }
  server->mapping_count = server->changed_descriptors = 0;
  server->highest_descriptor = 0;
}

/* Most cases touch the same pages, and to copy a page is much quicker than to drop it and take a
 * fault. Now and then we look again which those are, lest one large case slow down all after it. */
static void restore_memory(struct server* server) {
  const int widens = server->cases_since_plan == 0 && plan_snapshot(&server->wide, &server->layout);
  if (++server->cases_since_plan == cases_per_plan) {
    server->cases_since_plan = 0;
    server->snapshot = &server->narrow;
  }
  restore_snapshot(server->snapshot, &server->layout);
  if (widens) take_snapshot(server->snapshot = &server->wide);
}

/* The signal's frame holds all the registers of the program. To put the first frame in its place,
 * and return, takes the program back to where that frame was made. */
static void on_system_call(int signal, siginfo_t* about, void* frame) {
  ucontext_t* const context = frame;
  greg_t* const registers = context->uc_mcontext.gregs;
  struct server* const server = context->uc_stack.ss_sp;
  const uintptr_t frame_size =
      (uintptr_t)(server->signal_stack + sizeof server->signal_stack - (char*)frame);
  (void)signal;
  if (about->si_arch != AUDIT_ARCH_X86_64) give_up();

  if (!server->snapshot) {
    server->snapshot = &server->narrow;
    if (!plan_snapshot(server->snapshot, &server->layout)) give_up();
    take_snapshot(server->snapshot);
    copy_bytes(server->first_frame, frame, frame_size);
    wait_for_case(own_socket);
  } else if (about->si_syscall == SYS_exit_group || about->si_syscall == SYS_exit) {
    report_on_case(server, registers[REG_RDI]);
    undo_calls(server);
    restore_memory(server);
    copy_bytes(frame, server->first_frame, frame_size);
    wait_for_case(own_socket);
  } else {
    registers[REG_RAX] = call_for_program(server, about->si_syscall, registers);
  }
}

/* The kernel wants the code that a handler returns to, which the C library would supply. */
__attribute__((naked)) static void return_from_signal(void) { __asm__("mov $15, %eax\n syscall"); }

static int install_handler(struct server* server) {
  enum { has_restorer = 0x04000000 };
  const stack_t stack = {.ss_sp = server->signal_stack, .ss_size = sizeof server->signal_stack};
  const struct {
    void (*handler)(int, siginfo_t*, void*);
    unsigned long flags;
    void (*restorer)(void);
    uint64_t mask;
  } action = {on_system_call, SA_SIGINFO | SA_ONSTACK | has_restorer, return_from_signal, 0};
  return call(SYS_sigaltstack, &stack) == 0 &&
         call(SYS_rt_sigaction, SIGSYS, &action, 0, sizeof action.mask) == 0;
}

static struct sock_filter load_field(unsigned offset) {
  return (struct sock_filter)BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offset);
}

/* The jumps count from the step after `at`. */
static void add_test(struct sock_filter** at, uint32_t value, const struct sock_filter* if_equal,
                     const struct sock_filter* otherwise) {
  const struct sock_filter* const next = *at + 1;
  *(*at)++ = (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value,
                                          (uint8_t)(if_equal ? if_equal - next : 0),
                                          (uint8_t)(otherwise ? otherwise - next : 0));
}

static int install_filter(struct server* server) {
  const uint64_t ours = (uint64_t)clove_after_system_call;
  const unsigned caller = offsetof(struct seccomp_data, instruction_pointer);
  struct sock_filter* const allow = server->filter + harmless_count + 7;
  struct sock_filter* const trap = allow + 1;
  struct sock_filter* at = server->filter;
  *at++ = load_field(offsetof(struct seccomp_data, arch));
  add_test(&at, AUDIT_ARCH_X86_64, NULL, trap);
  *at++ = load_field(offsetof(struct seccomp_data, nr));
  for (int i = 0; i < harmless_count; ++i) add_test(&at, harmless_calls[i], allow, NULL);
  *at++ = load_field(caller);
  add_test(&at, (uint32_t)ours, NULL, trap);
  *at++ = load_field(caller + 4);
  add_test(&at, (uint32_t)(ours >> 32), allow, trap);
  *allow = (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
  *trap = (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP);
  const struct sock_fprog filter = {(unsigned short)(trap + 1 - server->filter), server->filter};
  /* Without the flag, older kernels would slow the program down to guard it against Spectre. */
  return call(SYS_prctl, PR_SET_NO_NEW_PRIVS, 1) == 0 &&
         call(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter) == 0;
}

/* Far from the program's mappings, so that they have the neighbours that they have in an ordinary
 * start, and between guard pages, so that no overrun lands in it. Being shared, it is not among the
 * private mappings that make up the layout. Negative on failure. */
static long map_server(void) {
  const long far_away = 1L << 45;
  const long guard = 1L << 20;
  const long room = call(SYS_mmap, far_away, sizeof(struct server) + 2 * guard, PROT_NONE,
                         MAP_PRIVATE | MAP_ANONYMOUS, -1);
  if (room < 0) return room;
  return call(SYS_mmap, room + guard, sizeof(struct server), PROT_READ | PROT_WRITE,
              MAP_SHARED | MAP_ANONYMOUS | MAP_FIXED, -1);
}

/* Returns once for each case. */
static void serve_by_resetting(void) {
  const long address = map_server();
  struct server* const server = (struct server*)address;
  if (address < 0 || !find_layout(&server->layout, (uintptr_t)&address)) give_up();
  /* With huge pages, each case that touches a large array would have to clear 2 MiB of it. */
  call(SYS_prctl, PR_SET_THP_DISABLE, 1);
  for (long descriptor = 0; descriptor <= clove_socket; ++descriptor) {
    if (call(SYS_dup2, descriptor, first_own_descriptor + descriptor) < 0) give_up();
  }
  call(SYS_close, clove_socket);
  if (!install_handler(server) || !install_filter(server)) give_up();
  long number = SYS_getpid; /* any call that the filter stops makes the first frame */
  __asm__ volatile("syscall" : "+a"(number) : : "rcx", "r11", "memory");
}

#endif
