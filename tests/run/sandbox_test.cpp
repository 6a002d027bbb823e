// Each attempt is aimed at a file, a process or a loopback server that the test itself has made.
#include "run/sandbox.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <iostream>

#include "quick_start/starter.hpp"
#include "support/built.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

// A C expression that is negative on failure, and what the sandbox makes of it.
struct SandboxAttempt {
  std::string expression;
  std::string outcome;  // "ok", or the name of an errno
  std::string refused = {};
};

// A process outside the sandbox.
class Bystander {
 public:
  Bystander() : id_(fork()) {
    if (id_ != 0) return;
    setpgid(0, 0);
    execl("/bin/sleep", "sleep", "600", nullptr);
    _exit(1);
  }
  Bystander(const Bystander&) = delete;
  Bystander& operator=(const Bystander&) = delete;
  ~Bystander() {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }

  [[nodiscard]] std::string id() const { return std::to_string(id_); }

 private:
  pid_t id_;
};

// The parameter is the highest version of Landlock to use.
class Sandboxed : public Building, public testing::WithParamInterface<int> {
 protected:
  Sandboxed() { run::hold_landlock_to(GetParam()); }
  ~Sandboxed() override { run::hold_landlock_to(INT_MAX); }

  void SetUp() override {
    if (const auto obstacle = run::why_no_sandbox()) GTEST_SKIP() << *obstacle;
  }

  // Its first argument picks an attempt, and `x` is its second.
  run::Program attempter(const std::vector<SandboxAttempt>& attempts, std::string above = "") {
    for (const char* header : {"errno", "fcntl", "pthread", "sched", "netinet/in", "sys/ioctl",
                               "sys/ptrace", "sys/resource", "sys/shm", "sys/socket", "sys/stat",
                               "sys/syscall", "sys/time", "sys/un", "sys/wait", "sys/xattr"})
      above.insert(0, fmt::format("#include <{}.h>\n", header));
    std::string cases;
    for (std::size_t i = 0; i < attempts.size(); ++i)
      cases += fmt::format("case {}: return {};\n", i, attempts[i].expression);
    write("attempts.c", fmt::format(R"(#define _GNU_SOURCE
        #include <signal.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        #include <unistd.h>
        {}
        long attempt(int which, const char* x) {{ switch (which) {{ {} }} abort(); }}
        int main(int n, char** words) {{
          printf("%s", attempt(atoi(words[1]), words[2]) < 0 ? strerrorname_np(errno) : "ok");
        }})",
                                    above, cases));
    return built("attempts.c");
  }

  // For both kinds of program. `restore` is a script; if there is one, each attempt is also shown
  // to succeed outside the sandbox, and the script undoes it.
  void expect(const std::vector<SandboxAttempt>& attempts, const std::string& target,
              const std::string& restore = "", const std::string& above = "") {
    run::Program program = attempter(attempts, above);
    run::Runner runner;
    for (std::size_t i = 0; i < attempts.size(); ++i) {
      SCOPED_TRACE(attempts[i].expression);
      for (const run::Trust trust : {run::Trust::own, run::Trust::foreign}) {
        program.trust = trust;
        const run::Result result = runner.run(
            program, {10}, {.arguments = {std::to_string(i), target}, .readable = {path("")}});
        EXPECT_EQ(result.output, attempts[i].outcome) << result.errors;
        EXPECT_EQ(result.refused, text::replaced(attempts[i].refused, "{x}", target));
      }
      if (restore.empty()) continue;
      EXPECT_EQ(must(fmt::format("'{}' {} '{}'; {}", program.command[0], i, target, restore)),
                "ok");
    }
  }

  [[nodiscard]] run::Result run_script(std::string_view body, run::Trust trust,
                                       run::Job job = {}) const {
    write_script("script", body);
    run::Program program = built("script");
    program.trust = trust;
    return run::Runner().run(program, {10}, std::move(job));
  }
};

INSTANTIATE_TEST_SUITE_P(Landlock, Sandboxed, testing::Values(1, INT_MAX),
                         [](const auto& each) { return each.index == 0 ? "First" : "Newest"; });

TEST_P(Sandboxed, AFileOutsideStaysAsItIs) {
  const std::string restore = "rm -rf 1.ans*; echo 3 >1.ans; touch -d @1000 1.ans";
  must(restore);
  const std::string was = must("cat 1.ans; stat -c '%a %Y' 1.ans*");
  const std::vector<SandboxAttempt> attempts{
      {"open(x, O_WRONLY)", "EACCES", "write {x}"},
      {"open(x, O_RDWR | O_APPEND)", "EACCES", "write {x}"},
      {"open(beside(x), O_WRONLY | O_CREAT, 0600)", "EACCES", "write {x}.new"},
      {"open(beside(x), O_RDONLY | O_CREAT, 0600)", "EACCES"},
      {"creat(x, 0600)", "EACCES"},
      {"mkdir(beside(x), 0700)", "EACCES"},
      {"unlink(x)", "EACCES"},
      {"rename(x, beside(x))", "EACCES"},
      {"open(x, O_RDONLY | O_TRUNC)", "EACCES", "change the length of {x}"},
      {"open(x, O_ACCMODE | O_TRUNC)", "EACCES", "change the length of {x}"},
      {"syscall(SYS_openat2, AT_FDCWD, x, (long[]){O_TRUNC, 0, 0}, 24)", "ENOSYS"},
      {"truncate(x, 0)", "EACCES", "change the length of {x}"},
      {"chmod(x, 0700)", "EPERM", "change the mode of {x}"},
      {"fchmod(open(x, O_RDONLY), 0700)", "EPERM", "change the mode of {x}"},
      {"fchmodat(AT_FDCWD, x, 0700, AT_SYMLINK_NOFOLLOW)", "EPERM", "change the mode of {x}"},
      {"chown(x, getuid(), getgid())", "EPERM", "change the owner of {x}"},
      {"fchown(open(x, O_RDONLY), -1, getgid())", "EPERM", "change the owner of {x}"},
      {"utimes(x, 0)", "EPERM", "change the times of {x}"},
      {"futimens(open(x, O_RDONLY), 0)", "EPERM", "change the times of {x}"},
      {"link(x, \"1.ans.link\")", "EXDEV"},
      {"symlink(x, \"1.ans.link\")", "EPERM", "make a symbolic link or a special file"}};
  const std::string beside =
      R"(char* beside(const char* x) { char* y; asprintf(&y, "%s.new", x); return y; })";
  const std::string file = fs::canonical(path("1.ans"));
  expect(attempts, file, "", beside);
  EXPECT_EQ(must("cat 1.ans; stat -c '%a %Y' 1.ans*"), was);
  expect(attempts, file, restore, beside);
}

TEST_P(Sandboxed, AllThatIsOrdinaryWorksInTheWorkingFolder) {
  const char* const script = R"(set -e; mkdir -p a/b; echo 12345 >a/b/f; truncate -s 3 a/b/f
      chmod 751 a/b/f; touch -d @1000 a/b/f; cp -p a/b/f g; mv g a/h; chown $(id -u) a/h
      cat a/h; stat -c ' %a %Y' a/h; rm -r a; echo >/dev/null; true >>/dev/stdout
      head -c 2 /dev/urandom | wc -c; cat /dev/stdin; cp /bin/echo "$TMPDIR/e"; ./e made)";
  for (const run::Trust trust : {run::Trust::own, run::Trust::foreign}) {
    const run::Result result = run_script(script, trust, {"in\n"});
    EXPECT_EQ(result.output, "123 751 1000\n2\nin\nmade\n") << result.errors;
  }
  expect({{R"((close(creat("f", 0600)), truncate("f", 5), lseek(open("f", 0), 0, SEEK_END) - 5))",
           "ok"},
          {R"((close(creat("f", 0600)), truncate("f", 1L << 40)))", "EFBIG"},
          {R"(chmod("none", 0600))", "ENOENT"},
          {"write(fileno(tmpfile()), x, 1)", "ok"},
          {"setrlimit(RLIMIT_FSIZE, &(struct rlimit){1L << 40, 1L << 40})", "EPERM"},
          {"socketpair(AF_UNIX, SOCK_STREAM, 0, (int[2]){})", "ok"}},
         "x");
}

TEST_P(Sandboxed, AForeignProgramReadsOnlyWhatIsNamed) {
  write("named/a", "a");
  write("beside/b", "b");
  write("beside/secret", "s");
  const std::string script = fmt::format(
      "cd '{}'; cat named/a beside/b beside/secret; ls named beside", path("").string());
  EXPECT_EQ(run_script(script, run::Trust::foreign,
                       {.readable = {path("named"), path("beside/b"), path("missing")}})
                .output,
            "abnamed:\na\n");
  EXPECT_EQ(run_script(script, run::Trust::own).output, "absbeside:\nb\nsecret\n\nnamed:\na\n");
}

TEST_P(Sandboxed, OnlyANamedFolderIsWritableAndNotOneWhoseNameItBegins) {
  must("mkdir out outer; touch outer/f; chmod 644 outer/f");
  const run::Result result =
      run_script("echo >out/f && chmod 600 out/f; echo >f; chmod 600 out/../outer/f",
                 run::Trust::own, {.directory = path(""), .writable = {path("out")}});
  EXPECT_EQ(must("stat -c %a out/f outer/f; test ! -e f"), "600\n644\n") << result.errors;
}

TEST_P(Sandboxed, AForeignProgramGetsLittleOfTheEnvironment) {
  setenv("CLOVE_TEST_PASSWORD", "swordfish", 1);
  const Bystander bystander;
  const std::string script = fmt::format(
      R"(echo "$CLOVE_TEST_PASSWORD,$GIVEN"; test "$HOME" = "$TMPDIR" && echo home
         cat /proc/{}/environ /proc/$PPID/environ | grep -c swordfish)",
      bystander.id());
  EXPECT_EQ(run_script(script, run::Trust::foreign, {.environment = {"GIVEN=1"}}).output,
            ",1\nhome\n0\n");
  EXPECT_EQ(run_script(script, run::Trust::own).output, "swordfish,\n0\n");
  unsetenv("CLOVE_TEST_PASSWORD");
}

TEST_P(Sandboxed, NoSocketReachesAServer) {
  const os::Descriptor tcp(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(tcp.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(listen(tcp.get(), 9), 0);
  getsockname(tcp.get(), reinterpret_cast<sockaddr*>(&address), &size);
  const auto bound = [](int type, const std::string& name) {
    os::Descriptor server(socket(AF_UNIX, type | SOCK_CLOEXEC, 0));
    sockaddr_un place{AF_UNIX, {}};
    name.copy(place.sun_path, sizeof place.sun_path - 1);
    EXPECT_EQ(bind(server.get(), reinterpret_cast<sockaddr*>(&place), sizeof place), 0);
    listen(server.get(), 9);
    return server;
  };
  const std::string folder = path("");
  const std::array servers{bound(SOCK_STREAM, folder + "s"), bound(SOCK_DGRAM, folder + "d"),
                           bound(SOCK_STREAM, '\0' + folder)};
  expect({{"TRY(socket(AF_INET, SOCK_STREAM, 0), connect(s, INET))", "EACCES", "open a socket"},
          {"TRY(socket(AF_UNIX, SOCK_STREAM, 0), connect(s, UNIX(PATH \"s\")))", "EACCES",
           "connect a socket"},
          {"TRY(socket(AF_UNIX, SOCK_STREAM, 0), connect(s, UNIX(\"\\0\" PATH)))", "EACCES",
           "connect a socket"},
          {"TRY(socket(AF_UNIX, SOCK_DGRAM, 0), sendto(s, x, 1, 0, UNIX(PATH \"d\")))", "EACCES",
           "open a socket"},
          {"TRY(socketpair(AF_UNIX, SOCK_DGRAM, 0, p), sendto(p[0], x, 1, 0, UNIX(PATH \"d\")))",
           "EACCES", "open a socket"}},
         "x", "true",
         fmt::format(R"(int s, p[2];
             #define PATH "{}"
             #define TRY(make, use) ((s = make) < 0 ? -1 : use)
             #define INET (void*)&(struct sockaddr_in){{AF_INET, {}, {}}}, 16
             #define UNIX(name) (void*)&(struct sockaddr_un){{AF_UNIX, name}}, 110)",
                     folder, address.sin_port, address.sin_addr.s_addr));
}

TEST_P(Sandboxed, AProcessThatItDidNotStartIsOutOfReach) {
  const Bystander bystander;
  const char* const signal = "signal a process that it did not start";
  const char* const change = "change a process that it did not start";
  expect({{"kill(atoi(x), SIGCONT)", "EPERM", signal},
          {"kill(-atoi(x), SIGCONT)", "EPERM", signal},
          {"tgkill(atoi(x), atoi(x), SIGCONT)", "EPERM", signal},
          {"syscall(SYS_tkill, atoi(x), SIGCONT)", "EPERM", signal},
          {"sigqueue(atoi(x), SIGCONT, (union sigval){})", "EPERM", signal},
          {"syscall(SYS_pidfd_open, atoi(x), 0)", "ENOSYS"},
          {"fcntl(0, F_SETOWN, atoi(x))", "EINVAL"},
          {"prlimit(atoi(x), RLIMIT_CORE, &(struct rlimit){}, 0)", "EPERM", change},
          {"setpriority(PRIO_PROCESS, atoi(x), 19)", "EPERM", change}},
         bystander.id(), "true");
  expect({{"ptrace(PTRACE_SEIZE, atoi(x), 0, 0)", "EPERM"},
          {"setpgid(0, atoi(x))", "EPERM"},
          {"shmget(IPC_PRIVATE, 0, 0600)", "ENOSYS", "make the system call shmget"}},
         bystander.id());
}

TEST_P(Sandboxed, ItMaySignalWhatItStarted) {
  const run::Result result = run_script(R"(sleep 600 & kill $!; wait $!; echo $?
      timeout 0.01 sleep 600; echo $?; kill -0 $!; echo $?; kill -USR1 0)",
                                        run::Trust::foreign);
  EXPECT_EQ(result.output, "143\n124\n1\n");
  EXPECT_EQ(result.code, SIGUSR1);
  EXPECT_EQ(result.refused, "");
}

TEST_P(Sandboxed, ProcessesAndThreadsAre256AtMost) {
  write_c("a.c", R"(int how = getchar(), started = 0; pthread_t thread; pthread_attr_t small;
      pthread_attr_init(&small); pthread_attr_setstacksize(&small, 1 << 16);
      for (int i = 0; i < 300; ++i) {
        if (how == 't' || (how == 'b' && i % 2)) {
          started += pthread_create(&thread, &small, rest, 0) == 0;
          continue;
        }
        const int child = fork();
        if (child == 0) how == 's' ? _exit(0) : rest(0);
        started += child > 0;
        if (how == 's') wait(0);
      }
      printf("%d", started);)",
          "#include <pthread.h>\nvoid* rest(void* p) { for (;;) pause(); }");
  const run::Program program = built("a.c");
  run::Runner runner;
  for (const char* how : {"processes", "threads", "both"}) {
    const run::Result result = runner.run(program, {20}, {how});
    EXPECT_EQ(result.output, "255") << how;
    EXPECT_EQ(result.refused, "have more than 256 processes and threads");
  }
  EXPECT_EQ(runner.run(program, {20}, {"successively"}).output, "300");
}

TEST_P(Sandboxed, ThreadsThatStartOthersAllAtOnceStayWithinThatToo) {
  write_c("a.c", R"(pthread_t starters[8];
      pthread_attr_init(&small); pthread_attr_setstacksize(&small, 1 << 16);
      pthread_barrier_init(&all, 0, 9);
      for (int i = 0; i < 8; ++i) pthread_create(starters + i, &small, start_some, 0);
      pthread_barrier_wait(&all); pthread_barrier_wait(&all);
      printf("%d", tasks);)",
          R"(#include <pthread.h>
      pthread_attr_t small; pthread_barrier_t all; _Atomic int tasks = 9;
      void* rest(void* p) { for (;;) pause(); }
      void* start_some(void* p) {
        pthread_t thread; pthread_barrier_wait(&all);
        for (int i = 0; i < 40; ++i) tasks += pthread_create(&thread, &small, rest, 0) == 0;
        pthread_barrier_wait(&all);
        return rest(p);
      })");
  const int tasks = std::stoi(run::Runner().run(built("a.c"), {20}).output);
  EXPECT_LE(tasks, 256);
  EXPECT_GE(tasks, 256 - 8);  // a thread that is at work may count twice
}

TEST_P(Sandboxed, AQuickStartIsConfinedToo) {
  write_c("a.c", fmt::format(R"(printf("%d%d", !!fopen("{0}", "a"), !!fopen("{0}", "r"));)",
                             path("tests/1.ans").string()));
  run::Program program = built("a.c");
  program.trust = run::Trust::foreign;
  for (const bool resets : {program.quick_start.resets, false}) {
    program.quick_start.resets = resets;
    EXPECT_EQ(quick_start::Starter().run(program, {10}, "").value().output, "00") << resets;
  }
}

#ifdef __x86_64__
TEST_P(Sandboxed, TheCallsOfAnotherArchitectureAreNoWayRound) {
  write_c("a.c", R"(int number = 20; __asm__ volatile("int $0x80" : "+a"(number)); puts("ran");)");
  const run::Program program = built("a.c");
  if (sh(fmt::format("'{}'", program.command[0])).code != 0) GTEST_SKIP() << "no 32-bit calls here";
  const run::Result result = run::Runner().run(program, {10});
  EXPECT_EQ(result.output, "");
  EXPECT_EQ(result.refused, "make 32-bit system calls");
}
#endif

TEST_P(Sandboxed, AChildsEndBreaksOffNoFork) {
  const run::Result result =
      run_script("for i in $(seq 100); do : | : | :; done; echo done", run::Trust::own);
  EXPECT_EQ(result.output, "done\n") << result.errors;
}

TEST_P(Sandboxed, NothingIsLeftOfAnEarlierRun) {
  write_c("a.c", R"(printf("%d", fcntl(0, F_GETFL) & O_APPEND);
      fcntl(0, F_SETFL, O_APPEND);
      char name[200] = ""; memset(name, 'd', 199);
      for (int i = 0; i < 50; ++i) assert(mkdir(name, 0700) == 0 && chdir(name) == 0);)",
          "#include <fcntl.h>");
  const run::Program program = built("a.c");
  run::Runner runner;
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(runner.run(program, {}).output, "0");
    EXPECT_TRUE(fs::is_empty(runner.work_folder()));
  }
}

using SandboxOfClove = Building;

TEST_F(SandboxOfClove, AFailureNamesWhatWasRefused) {
  if (const auto obstacle = run::why_no_sandbox()) GTEST_SKIP() << *obstacle;
  const std::string answer = fs::canonical(path("tests/1.ans"));
  EXPECT_TRUE(says(judge_c(fmt::format(R"(return fopen("{}", "w") ? 0 : 5;)", answer)), 1,
                   "exited with code 5; the sandbox did not let it write " + answer));
  EXPECT_EQ(read("tests/1.ans"), "3\n");
}

TEST_F(SandboxOfClove, WithoutLandlockOnlyOnesOwnProgramsRunUnasked) {
  // It starts a command for which the kernel seems to lack Landlock.
  write("old.c", R"(#include <errno.h>
      #include <linux/filter.h>
      #include <linux/seccomp.h>
      #include <sys/prctl.h>
      #include <sys/syscall.h>
      #include <unistd.h>
      int main(int n, char** words) {
        struct sock_filter steps[] = {
            BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
            BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 0, 1),
            BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
            BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, steps});
        execvp(words[1], words + 1);
      })");
  write_c("class/ann.c", R"(puts("3");)");
  must("gcc old.c -o old");
  const Result own = sh("./old clove judge tests class/ann.c");
  EXPECT_EQ(own.code, 0);
  EXPECT_EQ(own.err,
            "warning: your programs run without the sandbox, since this system has no Landlock "
            "(Linux 5.13), or has it off\n");
  EXPECT_TRUE(says(sh("./old clove grade tests class/ann.c"), 2, "give --no-sandbox"));
  const Result unconfined = sh("./old clove grade tests class/ann.c --no-sandbox");
  EXPECT_TRUE(says(unconfined, 0, "AC"));
  EXPECT_FALSE(contains(unconfined.err, "sandbox"));
}

// There a compiler can move no file between folders.
TEST_F(SandboxOfClove, AForeignProgramInEachLanguageWorksOnTheFirstLandlock) {
  if (const auto obstacle = run::why_no_sandbox()) GTEST_SKIP() << *obstacle;
  write("a.cpp",
        "#include <cstdio>\n#include <thread>\nint main() { std::thread([] { puts(\"3\"); "
        "}).join(); }");
  write("a.py", "import threading\nthreading.Thread(target=print, args=[3]).start()");
  write("a.java", R"(public class A { public static void main(String[] words) throws Exception {
      java.nio.file.Files.write(java.nio.file.Paths.get("scratch"), new byte[1]);
      System.out.println(3); } })");
  write("a.rs", R"(fn main() { std::thread::spawn(|| println!("3")).join().unwrap(); })");
  write("a.go", "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"3\\n\") }");
  write("a.js", "console.log(3)");
  building::BuildOptions options;
  options.trust = run::Trust::foreign;
  options.keep_in_cache = false;
  run::hold_landlock_to(1);
  for (const char* name : {"a.cpp", "a.py", "a.java", "a.rs", "a.go", "a.js"}) {
    try {
      const run::Result result = run::Runner().run(built(name, options), {20});
      EXPECT_EQ(result.output + result.refused, "3\n") << name << result.errors;
    } catch (const building::MissingTool& missing) {
      std::cout << "not tried: " << missing.what() << '\n';
    } catch (const text::Error& error) {
      ADD_FAILURE() << error.what();
    }
  }
  run::hold_landlock_to(INT_MAX);
}

TEST_F(SandboxOfClove, MemoryIsThatOfAllProcessesWithSharedPagesOnce) {
  write_c("a.c", R"(int is_shared = getchar() == 's', p[2]; char c; pipe(p);
      char* volatile memory = malloc(50 << 20);
      if (is_shared) memset(memory, 1, 50 << 20);
      int is_child = !fork() || !fork();
      if (!is_shared) memset(memory, 1, 50 << 20);
      if (is_child) write(p[1], "x", 1), pause();
      read(p[0], &c, 1), read(p[0], &c, 1);
      if (vfork() == 0) usleep(100000), _exit(0);
      usleep(is_shared ? 100000 : 30000000);)");
  const run::Program program = built("a.c");
  const run::Result apart = run::Runner().run(program, {20, 64}, {"apart"});
  EXPECT_EQ(apart.ending, run::Ending::out_of_memory);
  EXPECT_GT(apart.memory_kib, 64 << 10);
  EXPECT_TRUE(run::Runner().run(program, {20, 64}, {"shared"}).exited_with(0));
}

}  // namespace
}  // namespace clove::test
