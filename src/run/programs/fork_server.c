/* Linked into each C or C++ program that Clove compiles, and valid in both languages. In an
 * ordinary start it does nothing. As a server it waits before the program's own initialisers and
 * forks for each byte from Clove, so every case starts with untouched globals.
 *
 * It keeps to syscall(), since contestants like to call their own functions read or write. */
#define _DEFAULT_SOURCE 1 /* NOLINT(bugprone-reserved-identifier) */
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { clove_socket = 3 };

static void clove_report_on(long child) {
  int64_t report[6] = {0}; /* Report, in protocol.hpp */
  struct rusage usage;
  int status = 0;
  if (child < 0 || syscall(SYS_wait4, child, &status, 0, &usage) != child) _exit(1);
  report[0] = status;
  report[1] = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 + usage.ru_utime.tv_usec +
              usage.ru_stime.tv_usec;
  report[2] = usage.ru_maxrss;
  report[3] = syscall(SYS_wait4, -1L, &status, WNOHANG, &usage) >= 0;
  syscall(SYS_write, clove_socket, report, sizeof report);
}

__attribute__((constructor(101))) static void clove_serve(void) {
  char request = 0;
  if (!getenv("CLOVE_FORK_SERVER")) return;
  unsetenv("CLOVE_FORK_SERVER");
  while (syscall(SYS_read, clove_socket, &request, 1L) == 1) {
    const long child = syscall(SYS_clone, (long)SIGCHLD, 0L, 0L, 0L, 0L);
    if (child == 0) {
      syscall(SYS_close, clove_socket);
      return;
    }
    clove_report_on(child);
  }
  _exit(0);
}
