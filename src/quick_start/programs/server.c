/* Linked into each C or C++ program that Clove compiles. In an ordinary start it does nothing. As a
 * server it stops before the program's own initialisers, and goes on from there once for each byte
 * from Clove, so every case starts with untouched globals. */
#define _GNU_SOURCE 1 /* NOLINT(bugprone-reserved-identifier) */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "system_call.h"

#ifdef __x86_64__
#include "reset.h"
#endif

static int are_equal(const char* a, const char* b) {
  while (*a != '\0' && *a == *b) ++a, ++b;
  return *a == *b;
}

/* Whether the environment had this setting, which the program then does not see. */
static int take_setting(const char* wanted) {
  char** setting = __environ;
  while (*setting && !are_equal(*setting, wanted)) ++setting;
  if (!*setting) return 0;
  for (; *setting; ++setting) setting[0] = setting[1];
  return 1;
}

/* Returns only in a child, which is to run a case. */
static void serve_by_forking(void) {
  for (;;) {
    wait_for_case(clove_socket);
    const long child = call(SYS_clone, SIGCHLD);
    if (child == 0) {
      call(SYS_close, clove_socket);
      return;
    }
    struct rusage usage = {0};
    int status = 0;
    if (child < 0 || call(SYS_wait4, child, &status, 0, &usage) != child) call(SYS_exit_group, 1);
    const struct report report = {.status = status,
                                  .microseconds = microseconds_of(&usage),
                                  .memory_kib = usage.ru_maxrss,
                                  .left_children = call(SYS_wait4, -1, 0, WNOHANG) >= 0};
    call(SYS_write, clove_socket, &report, sizeof report);
  }
}

#ifdef __x86_64__
__attribute__((used)) static void clove_serve(void) {
  if (take_setting("CLOVE_SERVER=fork")) serve_by_forking();
  if (take_setting("CLOVE_SERVER=reset")) serve_by_resetting();
}

/* A local that the program never initialises must hold the same after each kind of start. So we do
 * our work far down the stack, and then wipe the page that it took. */
__attribute__((constructor(101), naked)) static void serve(void) {
  __asm__(
      "sub $32776, %rsp\n"
      "call clove_serve\n"
      "lea -4096(%rsp), %rdi\n"
      "mov $4096, %ecx\n"
      "xor %eax, %eax\n"
      "rep stosb\n"
      "add $32776, %rsp\n"
      "ret");
}
#else
__attribute__((constructor(101))) static void serve(void) {
  if (take_setting("CLOVE_SERVER=fork")) serve_by_forking();
}
#endif
