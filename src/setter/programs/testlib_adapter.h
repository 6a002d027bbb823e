// Lets a program that keeps to testlib's convention serve in an ICPC package, unchanged.
//
// This runs before main(). It starts the program a second time, with the arguments that testlib
// expects, and turns its exit code into 42 (accepted), 43 (rejected) or 1 (it has failed).
// ADAPTER_ROLE says what the program is, and ADAPTER_CHECKER_STYLE whether a checker keeps to
// another convention. This is C as well as C++, for Linux with glibc.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ADAPTER_VALIDATOR, ADAPTER_CHECKER, ADAPTER_INTERACTOR, ADAPTER_INTERACTOR_THEN_CHECKER };
enum { ADAPTER_TESTLIB, ADAPTER_ICPC, ADAPTER_CMS };
enum { ADAPTER_FAILS = 1, ADAPTER_ACCEPTS = 42, ADAPTER_REJECTS = 43, ADAPTER_PATH_SIZE = 4096 };

static void adapter_fail(const char* what) {
  perror(what);
  _exit(ADAPTER_FAILS);
}

// Gives the exit code, or -1 after a signal. The program's stderr goes to the file `messages` and
// its stdout to the file `printed`, which may be the same. Where one is null, that stream stays.
static int adapter_run(const char* program, char** arguments, const char* messages,
                       const char* printed) {
  int status = 0;
  const pid_t child = fork();
  if (child == 0) {
    if (messages && !freopen(messages, "w", stderr)) raise(SIGKILL);
    if (printed && (printed == messages ? dup2(2, 1) < 0 : !freopen(printed, "w", stdout)))
      raise(SIGKILL);
    signal(SIGPIPE, SIG_IGN);  // a solution that has left is to blame, and not its interactor
    execv(program, arguments);
    perror(program);
    raise(SIGKILL);
  }
  if (child < 0 || waitpid(child, &status, 0) < 0) adapter_fail(program);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static int adapter_said(const char* messages, const char* opening) {
  char line[256];
  int found = 0;
  FILE* file = fopen(messages, "r");
  if (!file) adapter_fail(messages);
  while (!found && fgets(line, sizeof line, file))
    found = strncmp(line, opening, strlen(opening)) == 0;
  fclose(file);
  return found;
}

// Some of the points are not enough. _pc(n) exits with n, so only testlib's words tell of it.
static int adapter_verdict(int code, const char* messages) {
  if (code >= 0 && adapter_said(messages, "partially correct (")) return ADAPTER_REJECTS;
  if (code == 0) return ADAPTER_ACCEPTS;
  return code == 1 || code == 2 || (code == 7 && adapter_said(messages, "points ")) ||
                 (code == 8 && adapter_said(messages, "unexpected eof"))
             ? ADAPTER_REJECTS
             : ADAPTER_FAILS;
}

// With LF for each CRLF and lone CR.
static void adapter_save_stdin(const char* path) {
  int before = 0;
  int byte = 0;
  FILE* file = fopen(path, "w");
  if (!file) adapter_fail(path);
  for (; (byte = getchar()) != EOF; before = byte) {
    if (byte != '\n' || before != '\r') putc(byte == '\r' ? '\n' : byte, file);
  }
  if (ferror(file) || fclose(file) != 0) adapter_fail(path);
}

// A CMS checker prints the share of the points, from 0 to 1.
static int adapter_cms_verdict(int code, const char* printed) {
  double share = -1;
  FILE* file = fopen(printed, "r");
  if (!file) adapter_fail(printed);
  if (code != 0 || fscanf(file, "%lf", &share) != 1) share = -1;
  fclose(file);
  unlink(printed);
  if (!(share >= 0 && share <= 1)) return ADAPTER_FAILS;
  return share < 1 ? ADAPTER_REJECTS : ADAPTER_ACCEPTS;
}

// `given` is "PROGRAM input answer feedback/".
static int adapter_check(const char* checker, char** given, char* output, const char* messages) {
  const int style = ADAPTER_CHECKER_STYLE;
  char* for_testlib[] = {given[0], given[1], output, given[2], NULL};
  char* for_cms[] = {given[0], given[1], given[2], output, NULL};
  char printed[ADAPTER_PATH_SIZE];
  int code = 0;
  if (style == ADAPTER_ICPC) {
    if (!freopen(output, "r", stdin) && !freopen("/dev/null", "r", stdin)) adapter_fail(output);
    code = adapter_run(checker, given, NULL, "/dev/null");  // stdout leads to the solution
    return code == ADAPTER_ACCEPTS || code == ADAPTER_REJECTS ? code : (int)ADAPTER_FAILS;
  }
  if (style == ADAPTER_CMS) {
    snprintf(printed, sizeof printed, "%s/printed", given[3]);
    return adapter_cms_verdict(adapter_run(checker, for_cms, messages, printed), printed);
  }
  code = adapter_run(checker, for_testlib, messages, messages);
  // Python exits with 1 for a mistake in the checker, as it does for a failed assertion.
  if (code == 1 && adapter_said(messages, "Traceback (most recent call last):") &&
      !adapter_said(messages, "AssertionError"))
    return ADAPTER_FAILS;
  return adapter_verdict(code, messages);
}

static int adapter_interact(const char* interactor, char** given, char* output,
                            const char* messages) {
  const int role = ADAPTER_ROLE;
  char* arguments[] = {given[0], given[1], output, given[2], NULL};
  struct stat answer;
  if (role == ADAPTER_INTERACTOR && stat(given[2], &answer) == 0 && answer.st_size == 0)
    arguments[3] = NULL;
  return adapter_verdict(adapter_run(interactor, arguments, messages, NULL), messages);
}

static int adapter_judge(char* self, char** given) {
  const int role = ADAPTER_ROLE;
  char output[ADAPTER_PATH_SIZE];
  char messages[ADAPTER_PATH_SIZE];
  char checker[ADAPTER_PATH_SIZE + 16];
  int verdict = 0;
  snprintf(output, sizeof output, "%s/output", given[3]);
  snprintf(messages, sizeof messages, "%s/judgemessage.txt", given[3]);
  if (role == ADAPTER_CHECKER) {
    adapter_save_stdin(output);
    verdict = adapter_check(self, given, output, messages);
  } else {
    verdict = adapter_interact(self, given, output, messages);
  }
  if (role == ADAPTER_INTERACTOR_THEN_CHECKER && verdict == ADAPTER_ACCEPTS) {
    snprintf(checker, sizeof checker, "%.*s/check", (int)(strrchr(self, '/') - self), self);
    verdict = adapter_check(checker, given, output, messages);
  }
  unlink(output);
  return verdict;
}

// The number puts it before the constructors of the program's own variables.
__attribute__((constructor(101))) static void adapter_start(int count, char** given) {
  char self[ADAPTER_PATH_SIZE] = "";
  if (getenv("TESTLIB_ADAPTER_STARTED")) return;
  setenv("TESTLIB_ADAPTER_STARTED", "1", 1);
  if (readlink("/proc/self/exe", self, sizeof self - 1) < 0 && !realpath(given[0], self))
    adapter_fail(given[0]);
  if (ADAPTER_ROLE == ADAPTER_VALIDATOR) {
    char* arguments[] = {given[0], NULL};
    const int code = adapter_run(self, arguments, NULL, NULL);
    _exit(code == 0 || code == ADAPTER_ACCEPTS ? ADAPTER_ACCEPTS : ADAPTER_REJECTS);
  }
  if (count >= 4) _exit(adapter_judge(self, given));
  fprintf(stderr, "usage: %s input answer feedback/ <output\n", given[0]);
  _exit(ADAPTER_FAILS);
}
