// The ways in which local judges go wrong, each with a real child process.
#include "run/runner.hpp"

#include <csignal>

#include "building/builder.hpp"
#include "support/judging.hpp"

namespace clove::test {
namespace {

using Runner = Judging;

constexpr const char* spin_for = "while (clock() < CLOCKS_PER_SEC * ";

TEST_F(Runner, ChildrenDoNotOutliveTheRun) {
  for (const char* escape : {"", "setsid();", "setsid(); if (fork()) _exit(0);"}) {
    write_c("a.c", fmt::format(R"(int p[2]; char c; pipe(p);
        if (!fork()) {{ {} dprintf(1, "%d", getpid()); write(p[1], "x", 1); sleep(600); }}
        read(p[0], &c, 1);)",
                               escape));
    EXPECT_NE(kill(std::stoi(must("clove run a.c")), 0), 0) << escape;
  }
}

TEST_F(Runner, SleepingRunsOutOfWallTime) {
  EXPECT_TRUE(says(judge_c("signal(SIGTERM, SIG_IGN); sleep(30);", "--time-limit 0.1"), 1,
                   "ran out of wall time"));
}

TEST_F(Runner, TheMeasuredTimeDecidesNotTheMomentOfKilling) {
  EXPECT_TRUE(says(judge_c(fmt::format(R"({}0.22); puts("3");)", spin_for), "--time-limit 0.2"), 1,
                   "TLE on 1"));
  EXPECT_TRUE(
      says(judge_c(fmt::format(R"({}0.22); puts("3");)", spin_for), "--time-limit 0.5"), 0, "AC"));
}

TEST_F(Runner, TimeIsUserPlusSystemOfAllProcesses) {
  write_c("a.c",
          fmt::format(R"(if (fork()) {{ wait(0); return 0; }}{}0.3) write(1, " ", 1); puts("3");)",
                      spin_for));
  EXPECT_EQ(query("clove judge tests a.c", ".tests[0].seconds >= 0.3"), "true");
  EXPECT_EQ(query("clove judge tests a.c --time-limit 0.1", ".verdict, .tests[0].seconds > 0.1"),
            "TLEtrue");
}

TEST_F(Runner, WritingBeforeReadingDoesNotStall) {
  write_test("1", std::string(1 << 20, '7'), "3\n");
  EXPECT_TRUE(
      says(judge_c(R"(printf("%1000000d", 3); fflush(stdout); fprintf(stderr, "%1000000d", 1);
                              while (getchar() != EOF);)"),
           0, "AC"));
}

TEST_F(Runner, EndlessOutputIsOle) {
  for (const char* loop : {R"(for (;;) puts("1");)", R"(for (;;) fprintf(stderr, "%999d", 1);)",
                           R"(signal(SIGXFSZ, SIG_IGN); for (;;) puts("1");)"}) {
    EXPECT_TRUE(says(judge_c(loop, "--output-limit 2"), 1, "OLE on 1")) << loop;
  }
}

TEST_F(Runner, SignalSettingsAndDescriptorsDoNotLeak) {
  write_test("1", std::string(1 << 20, '7'), "3\n");
  write_c("a.c", R"(sigset_t blocked; sigprocmask(SIG_BLOCK, 0, &blocked);
    for (int s = 1; s < 32; ++s) { struct sigaction a; sigaction(s, 0, &a);
      assert(a.sa_handler == SIG_DFL && !sigismember(&blocked, s)); }
    for (int d = 3; d < 99; ++d) assert(close(d) < 0);
    puts("3");)");
  EXPECT_TRUE(says(sh("trap '' PIPE USR1 CHLD; clove judge tests a.c 7</dev/null"), 0, "AC"));
}

TEST_F(Runner, NothingIsLeftInTheUsersFolderOrForTheNextTest) {
  write_test("2", "", "3\n");
  write_c(
      "a.c",
      R"(if (fopen("litter", "r")) return 9; fclose(fopen("litter", "w")); system("mkdir -p a/b; chmod 0 a"); abort();)");
  EXPECT_EQ(query("ulimit -c hard; clove judge tests a.c --jobs 1",
                  R"([.tests[].message | test("SIGABRT")] | all)"),
            "true");
  EXPECT_EQ(must("ls -A"), "a.c\ntests\n");
}

TEST_F(Runner, AHelperThatFailsIsNamedAndIsNoVerdict) {
  write_script("crash", "echo oops >&2; kill -SEGV $$");
  write_script("hang", "sleep 30");
  write_script("three", "echo 3");
  write("bad.c", "not C");
  EXPECT_EQ(sh("clove judge tests three --checker crash"),
            refuses("the checker crash was killed by SIGSEGV (Segmentation fault)\n  oops"));
  EXPECT_TRUE(
      says(sh("clove stress booths three --reference crash"), 2, "the reference crash was killed"));
  EXPECT_TRUE(says(sh("clove stress booths three --reference bad.c"), 2,
                   "the reference bad.c does not compile"));
  EXPECT_TRUE(says(sh("clove stress crash three"), 2, "the generator crash was killed"));
  EXPECT_TRUE(says(sh("clove stress hang three --time-limit 0.1"), 2,
                   "the generator hang ran out of wall time"));
  EXPECT_TRUE(says(sh("clove judge tests three --checker hang --time-limit 0.1"), 2,
                   "the checker hang ran out"));
  EXPECT_TRUE(says(sh("clove stress booths three --reference hang --time-limit 0.05 --cases 2"), 2,
                   "nothing was checked"));
}

TEST_F(Runner, TheStackMayUseTheMemoryLimit) {
  write_c("a.c", R"(printf("%d\n", down(1000000));)",
          "int down(int n) { volatile int pad[16] = {3}; return n ? down(n - 1) * pad[1] + pad[0] "
          ": 0; }");
  EXPECT_TRUE(says(sh("clove judge tests a.c"), 0, "AC"));
  EXPECT_TRUE(says(sh("ulimit -s 8192; clove judge tests a.c"), 1,
                   "warning: this system's hard limit on the stack is 8 MiB"));
}

TEST_F(Runner, TheChildDoesNotInheritOurPeakMemory) {
  const std::string held(300 << 20, 'x');
  const run::Result result = run::Runner().run(building::build("/bin/true"), {}, {held});
  EXPECT_TRUE(result.exited_with(0));
#ifdef CLOVE_SANITIZED  // which makes the supervisor itself large
  EXPECT_LT(result.memory_kib, 100 << 10);
#else
  EXPECT_LT(result.memory_kib, 8 << 10);
#endif
}

TEST_F(Runner, ASmallProgramFitsASmallLimit) {
#ifdef CLOVE_SANITIZED
  GTEST_SKIP() << "a sanitizer makes the supervisor itself large";
#endif
  EXPECT_TRUE(says(judge_c(R"(puts("3");)", "--memory-limit 2"), 0, "AC"));
  EXPECT_TRUE(says(
      judge_c(
          R"(static volatile char big[2 << 20]; for (int i = 0; i < 2 << 20; ++i) big[i] = 1; puts("3");)",
          "--memory-limit 2"),
      1, "MLE"));
}

TEST_F(Runner, SanitizersRunUnderAMemoryLimitAndShowTheLine) {
  EXPECT_TRUE(says(judge_c(R"(puts("3");)", "--sanitize --memory-limit 16"), 0, "AC"));
  const Result result = judge_c("int* a = malloc(8);\nreturn a[getchar() - 47];", "--sanitize");
  EXPECT_TRUE(says(result, 1, "a.c:11: return a[getchar() - 47];"));
}

TEST_F(Runner, RunningOutOfMemoryIsNoCrash) {
  EXPECT_TRUE(says(judge_c("volatile char* p = malloc(600 << 20); for (int i = 0; i < 600 << 20; i "
                           "+= 999) p[i] = 1;",
                           "--memory-limit 64 --time-limit 10"),
                   1, "MLE on 1"));
  write("huge.cpp",
        "#include <vector>\nint main(int n, char**) { std::vector<int> v(1L << 50 | n); return "
        "v[v[n]]; }");
  EXPECT_TRUE(says(sh("clove judge tests huge.cpp"), 1, "MLE on 1"));
  EXPECT_TRUE(says(judge_c("assert(0);"), 1, "was killed by SIGABRT"));
  EXPECT_TRUE(says(judge_c(R"(puts("3"); return 4;)"), 1, "exited with code 4"));
}

TEST_F(Runner, OddPathsWorkAndPrintedCommandsAreQuoted) {
  write_c("a b/it's [1] $x #.c", R"(puts("0");)");
  write_c("-x.c", R"(puts("3");)");
  EXPECT_TRUE(says(sh("clove judge tests -- -x.c"), 0, "AC"));
  const std::string stress = R"(clove stress booths a\ b/*.c --flags "-DA='1 2'")";
  EXPECT_TRUE(says(sh(stress), 1, R"('a b/it'\''s [1] $x #.c')"));
  EXPECT_TRUE(says(sh("eval \"$(" + stress + " | sed -n 's/^To find it again: //p')\""), 1,
                   "WA after 1 case"));
}

TEST_F(Runner, ALaunchFailureHasItsRealCause) {
  write("plain", "echo 3");
  write("windows", "#!/bin/sh\r\necho 3\r\n");
  write("orphan", "#!/no/such/shell\n");
  write_c("a.c", "");
  EXPECT_TRUE(says(sh("clove run plain"), 2, "no execute permission"));
  must("chmod +x plain windows orphan");
  EXPECT_TRUE(says(sh("clove run plain"), 2, "has no #! line"));
  EXPECT_TRUE(says(sh("clove run windows"), 2, "ends in a carriage return"));
  EXPECT_EQ(sh("clove run orphan"),
            refuses("cannot run orphan: its interpreter \"/no/such/shell\" is missing"));
  EXPECT_EQ(sh("CC=nocc clove run a.c"),
            refuses("cannot find nocc, which is needed for C; install it, or set CC"));
  EXPECT_EQ(sh("clove run none.c"), refuses("cannot read none.c: No such file or directory"));
}

TEST_F(Runner, InputWithoutAFinalNewlineEnds) {
  write_script("generator", "printf $1");
  write_script("echo", "cat");
  EXPECT_TRUE(says(sh("clove stress generator echo --reference echo --cases 5"), 0,
                   "no failing input in 5 cases"));
}

TEST_F(Runner, RunPrintsOutputAndThenTimeAndMemory) {
  write_script("echo", "cat; echo note >&2");
  const Result result = sh("clove run echo", "a\x01 b");
  EXPECT_EQ(result.out, "a\x01 b");
  EXPECT_TRUE(result.err.starts_with("note\n0.") && result.err.ends_with(" MiB\n")) << result.err;
  EXPECT_TRUE(
      says(sh("clove run /bin/false tests/1.in"), 1, "RTE: the solution exited with code 1"));
}

TEST_F(Runner, ChildrenDieWithClove) {
  write_script("sleeper", "setsid sleep 600 & echo $! $$; wait");
  for (const char* signal : {"TERM", "KILL"}) {
    EXPECT_EQ(
        must(fmt::format("rm -f ids; clove run sleeper --time-limit 99 >ids & until test -s ids; "
                         "do sleep 0.01; done; kill -{}{}",
                         signal, R"sh( $!; wait $! || echo -n $?
                          timeout 20 sh -c 'until test -z "$(ls "$TMPDIR")"; do sleep 0.01; done'
                          for id in $(cat ids); do test ! -e /proc/$id; done)sh")),
        signal == std::string("TERM") ? "143" : "137");
  }
}

}  // namespace
}  // namespace clove::test
