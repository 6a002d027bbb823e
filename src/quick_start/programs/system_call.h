/* The servers call nothing in the C library, because contestants like to give their own globals
 * such names as read, time or getenv. */
#ifndef CLOVE_SYSTEM_CALL_H
#define CLOVE_SYSTEM_CALL_H

#include <stdint.h>
#include <sys/resource.h>
#include <sys/syscall.h>

enum { clove_socket = 3 };

/* ExitReport, in protocol.hpp. */
struct report {
  int64_t status, microseconds, memory_kib, left_children, launch_error, ended_at, opened_no_files;
};

/* call(number, up to six arguments) gives the result, which is negative on failure. */
#define call(...) call_with_zeros(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0)
#define call_with_zeros(number, a, b, c, d, e, f, ...) \
  clove_system_call((long)(a), (long)(b), (long)(c), (long)(d), (long)(e), (long)(f), number)

#ifdef __x86_64__
/* All of our system calls come from this one place, by which the filter of reset.h knows them. */
long clove_system_call(long a, long b, long c, long d, long e, long f, long number);
extern const char clove_after_system_call[] __attribute__((visibility("hidden")));
__asm__(
    ".pushsection .text\n"
    "clove_system_call:\n"
    "  mov 8(%rsp), %rax\n"
    "  mov %rcx, %r10\n"
    "  syscall\n"
    "clove_after_system_call:\n"
    "  ret\n"
    ".popsection");
#else
long syscall(long number, ...);
static long clove_system_call(long a, long b, long c, long d, long e, long f, long number) {
  return syscall(number, a, b, c, d, e, f);
}
#endif

static int64_t microseconds_of(const struct rusage* usage) {
  return (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1000000 + usage->ru_utime.tv_usec +
         usage->ru_stime.tv_usec;
}

/* Ends the process when Clove has no more cases. */
static void wait_for_case(long socket) {
  char request = 0;
  if (call(SYS_read, socket, &request, 1) != 1) call(SYS_exit_group, 0);
}

#endif
