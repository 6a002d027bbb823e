// The commands, on real programs.
#include <csignal>

#include "stressing.hpp"

namespace clove::test {
namespace {

class Stress : public Stressing {
 protected:
  Stress() {
    write("list.shape", "n in 1..2e5\na[n] in 1..1e9\n");
    write_list_program("sum.c", "");
  }

  // Prints the sum of the list, after running `twist` on n and a.
  void write_list_program(std::string_view name, std::string_view twist) const {
    write_c(
        name,
        fmt::format("{}{}printf(\"%lld\\n\", sum);", R"(int n; long long sum = 0; scanf("%d", &n);
        for (int i = 0; i < n; ++i) scanf("%d", a + i), sum += a[i];)",
                    twist),
        "int a[200000];");
  }
};

constexpr const char* newcomer = "booths \"$SOURCE/examples/booths/wrong/no_newcomer_rule.cpp\"";

TEST_F(Stress, ShowsTheSmallestFailureAndSavesIt) {
  write("saved", "old");
  EXPECT_TRUE(says(sh(fmt::format("clove stress {} --save saved", newcomer)), 1,
                   "input\n  2 2\n  1 2\nexpected\n  1 1\noutput\n  0 2\n"));
  EXPECT_EQ(read("saved"), "2 2\n1 2\n");
}

TEST_F(Stress, NeverSavesOverItsOwnInputs) {
  write("in", "1\n5\n");
  for (const char* file : {"list.shape", "./sum.c", "in", "link"}) {
    EXPECT_TRUE(
        says(sh(fmt::format("ln -sf in link; clove shrink list.shape sum.c in --save {}", file)), 2,
             "would replace"));
  }
  EXPECT_TRUE(says(sh("clove stress list.shape sum.c --save none/x"), 2, "cannot write none/x"));
}

TEST_F(Stress, PrintsTheInputWhenItCannotBeSaved) {
  write("list.shape", "n in 200..200\na[n] in 1..9\n");
  write_list_program("a.c", "++sum;");
  must("(echo 200; seq 200 | sed 's/.*/1/' | xargs) >in");
  const std::string command =
      "clove shrink list.shape a.c in --reference sum.c --no-causes --save /dev/full";
  const Result result = sh(command);
  EXPECT_TRUE(says(result, 2, "WA on in."));
  EXPECT_TRUE(contains(result.err, "/dev/full"));
  EXPECT_EQ(sh("eval \"$(sed -n 's/.*To run it: //p')\"", result.out).out, "201\n");
  write("list.shape", "n in 1..200\na[n] in 1..9\n");
  EXPECT_TRUE(says(sh(command), 2, "input\n  1\n  1\n"));
  EXPECT_EQ(sh(command + " --json | jq -c '[.input, has(\"error\")]'").out,
            "[\"1\\n1\\n\",true]\n");
}

TEST_F(Stress, SaysHowFarASearchGot) {
  write("n.shape", "n in 1..40");
  write_c("n.c", R"(int n; scanf("%d", &n); printf("%d\n", n);)");
  write_c("even.c", R"(int n; scanf("%d", &n); return n % 2;)");
  const std::string command = "clove stress n.shape n.c --reference n.c --no-causes ";
  EXPECT_TRUE(says(sh(command), 0, "all 40 inputs checked"));
  EXPECT_TRUE(says(sh(command + "--cases 30"), 0, "Every input within"));
  EXPECT_TRUE(
      says(sh(command + "--validator even.c"), 0, "Dropped 20 inputs that the validator refused"));
  EXPECT_EQ(values(command + "--validator even.c",
                   ".verdict, .cases, .dropped, .exhaustive, .shape_source, .doubts, .input"),
            R"(["AC",20,20,true,"written",[],null])");
}

TEST_F(Stress, AValidatorsCrashIsAnError) {
  write("n.shape", "n in 1..40");
  write_c("crashes.c", R"(int n; scanf("%d", &n); if (n == 17) raise(SIGSEGV);)");
  EXPECT_TRUE(
      says(sh("clove stress n.shape sum.c --no-causes --validator crashes.c"), 2, "SIGSEGV"));
}

TEST_F(Stress, ThePrintedCommandRepeatsTheFindWithAnyJobs) {
  write_list_program("rare.c", "sum += n > 2 && sum % 97 == 50;");
  const auto without_time = [this](const std::string& command) {
    return sh(command + " --no-causes | sed 's/([0-9.]* s)//'").out;
  };
  const std::string report =
      without_time("clove stress list.shape rare.c --reference sum.c --jobs 1 --cases 99999");
  ASSERT_TRUE(contains(report, "WA after"));
  const std::string again = sh("sed -n 's/^To find it again: //p' | tr -d '\\n'", report).out;
  EXPECT_EQ(without_time(again + " --jobs 5"), report);
}

TEST_F(Stress, RefusesAReferenceThatAnswersInAFile) {
  write_c("file.c", R"(freopen("x.out", "w", stdout); puts("1");)");
  const std::string command = "clove stress list.shape sum.c --reference file.c --no-causes ";
  EXPECT_TRUE(says(sh(command + "--cases 9999"), 2, "give --output-file x.out"));
  EXPECT_EQ(query(command + "--output-file x.out", ".verdict"), "WA");
}

TEST_F(Stress, AReferenceTalksToTheInteractor) {
  write("n.shape", "n in 1..99");
  write_script("ask", R"(cat "$1"; read reply; echo "$reply" >"$2")");
  write_script("same", R"(cmp -s "$2" "$3")");
  write_script("right", "read n; echo $n");
  write_script("wrong", "read n; echo $((n % 64))");
  EXPECT_EQ(values("clove stress n.shape wrong --reference right --interactor ask --checker same "
                   "--no-causes",
                   ".input, .expected"),
            R"(["64\n","64\n"])");
}

TEST_F(Stress, AFaultThatRarelyCrashesIsShrunkUnderTheSanitizer) {
  write_list_program("a.c", R"(static volatile int b[4]; b[n < 4 ? n : 4] = 1;
      int getentropy(void*, size_t), coin; getentropy(&coin, 4); if (n >= 4 && coin % 2) abort();)");
  write("in", "9\n9 8 7 6 5 4 3 2 1\n");
  EXPECT_EQ(values("clove shrink list.shape a.c in",
                   ".verdict, .repeats, .sanitized, .causes[0].kind, .input"),
            R"(["RTE",true,true,"undefined-behaviour","4\n1 1 1 1\n"])");
}

TEST_F(Stress, ShrinksEndlessOutputAndAnEndlessLoop) {
  write("in", "5\n9 8 7 6 5\n");
  write_list_program("floods.c", R"(while (n > 1) printf("%999d", n);)");
  EXPECT_EQ(
      values("clove shrink list.shape floods.c in --no-causes --time-limit 9", ".verdict, .input"),
      R"(["OLE","2\n1 1\n"])");
  write_list_program("hangs.c", "while (n > 1);");
  const Result result =
      sh("clove shrink list.shape hangs.c in --reference sum.c --time-limit 0.2 --no-causes");
  EXPECT_TRUE(says(result, 1, "input\n  2\n  1 1\n"));
  EXPECT_TRUE(says(result, 1, " s, and the reference for 0."));
}

TEST_F(Stress, SaysWhyAGeneratorHasFewCases) {
  write_script("unseeded", "echo 1; echo 7");
  const std::string command = "clove stress unseeded sum.c --no-causes --cases 30";
  const Result result = sh(command);
  EXPECT_TRUE(says(result, 0, "no failing input in 1 case "));
  EXPECT_TRUE(says(result, 0, "seems to ignore its seed"));
  EXPECT_EQ(values(command, ".cases, .repeated"), "[1,29]");
  EXPECT_TRUE(says(sh(command + " --size max"), 2, "--size needs a shape"));
}

TEST_F(Stress, NeverSavesOverAHeaderOfTheSolution) {
  write("op.h", "int op;\n");
  write_c("a.c", "", "#include \"op.h\"");
  EXPECT_TRUE(says(sh("clove stress list.shape a.c --save op.h"), 2, "would replace"));
}

TEST_F(Stress, AFindCanBecomeATestOfTheFolder) {
  must("mkdir p; mv list.shape p/input.shape; mv sum.c p/brute.c");
  write("p/1.in", "1\n5\n");
  write("p/1.ans", "5\n");
  write_list_program("p/a.c", "sum += n == 2;");
  EXPECT_EQ(query("cd p; clove stress a.c --no-causes --keep", ".kept"), "kept-1");
  EXPECT_EQ(read("p/kept-1.in"), "2\n1 1\n");
  EXPECT_EQ(read("p/kept-1.ans"), "2\n");

  write_list_program("p/a.c", "sum += n == 3;");
  EXPECT_TRUE(
      says(sh("clove stress p p/a.c --no-causes --save p/2.in"), 1, "answer is in p/2.ans"));
  EXPECT_TRUE(says(sh("clove judge p p/brute.c"), 0, "3 of 3"));
  must("rm p/brute.c");
  EXPECT_TRUE(says(sh("clove stress p p/a.c --save p/3.in"), 2, "no reference gives it an answer"));
}

TEST_F(Stress, ReplaysTheLastFailureOfTheFolderFirst) {
  must("mkdir p; mv list.shape p/input.shape; mv sum.c p/brute.c");
  write_list_program("p/a.c", "sum += n == 6;");
  const std::string command = "clove stress p p/a.c --no-causes --cases 99";
  const std::string cases = query(command, ".cases");
  EXPECT_NE(cases, "1");
  EXPECT_EQ(query(command, ".cases"), cases);
  write_list_program("p/a.c", "sum += 2 * (n == 6);");
  EXPECT_TRUE(says(sh(command), 1, "on the last failure here"));
  write_list_program("p/a.c", "");
  EXPECT_TRUE(says(sh(command), 0, "The input that failed here last now passes."));
}

TEST_F(Stress, ACrashAfterTheInteractorsRejectionIsNoCause) {
  write("n.shape", "n in 1..9");
  write_script("ask", "echo 1; read reply; echo too low >&2; exit 1");
  write("a.py", "input()\nprint(1, flush=True)\ninput()\n");
  const Result result = sh("clove stress n.shape a.py --interactor ask --save in");
  EXPECT_TRUE(says(result, 1, "too low"));
  EXPECT_FALSE(contains(result.out, "cause:"));
  EXPECT_TRUE(says(sh("eval \"$(sed -n 's/^To try it again: //p')\"", result.out), 1, "too low"));
}

TEST_F(Stress, GrowsToTheFullLimitsAndKeepsALargeFailureInAFile) {
  write_list_program("short.c", "assert(n < 200000);");
  const Result result = sh("clove stress list.shape short.c --cases 500");
  EXPECT_TRUE(says(result, 1, "Answers were not compared"));
  EXPECT_LT(result.out.size(), 2000U);
  EXPECT_TRUE(says(sh("eval \"$(sed -n 's/.*To run it: //p')\"", result.out), 1, "SIGABRT"));
}

TEST_F(Stress, ShowsALateDifferenceInContext) {
  write_test("1", "", must("seq -s ' ' 100000"));
  write_script("a", "seq -s ' ' 99999; echo 7");
  EXPECT_TRUE(says(sh("clove judge tests a"), 1,
                   "line 2, token 1: expected \"100000\", found \"7\"\n  expected: ... 99996 99997 "
                   "99998 99999 [100000]"));
}

TEST_F(Stress, ShrinksTwoHundredThousandNumbersToTheTwoThatMatter) {
  write_list_program("pair.c",
                     "int seen = 0; for (int i = 0; i < n; ++i) seen |= (a[i] == 31337) + 2 * "
                     "(a[i] == 171717); sum += seen == 3;");
  must("(echo 200000; seq -s ' ' 200000) | sed 's/$/\\r/' >in");
  EXPECT_EQ(query("clove shrink list.shape pair.c in --reference sum.c", ".input"),
            "2\n31337 171717\n");
}

TEST_F(Stress, ShrinkRefusesABadInputAndPassesAGoodOne) {
  EXPECT_EQ(sh(fmt::format("clove shrink {} -", newcomer), "2 2\n1 0\n"),
            refuses("stdin:2:3: contribution 2 of 2: expected 1 to 1000000000, found 0"));
  EXPECT_TRUE(
      says(sh(fmt::format("clove shrink {} -", newcomer), "1 2\n1\n"), 0, "nothing to shrink"));
}

TEST_F(Stress, KeepsTheShortestFailureOfAGenerator) {
  write(
      "generator.c",
      R"(main(int c, char** v) { int n = 3 + atoi(v[1]) % 20; printf("%d\n", n); while (n--) puts("7"); return 0; })");
  write_list_program("wrong.c", "++sum;");
  EXPECT_EQ(query("clove stress generator.c wrong.c --reference sum.c", ".input"), "3\n7\n7\n7\n");
  EXPECT_TRUE(says(sh("clove stress generator.c wrong.c --reference sum.c"), 1, "`clove shrink`"));
}

TEST_F(Stress, AnInterruptedSearchSaysSo) {
  write_list_program("stalls.c", fmt::format(R"(if (n > 20) fopen("{}", "w"), sleep(600);)",
                                             path("stalled").string()));
  const auto interrupted = [this](std::string_view options) {
    return sh(fmt::format(R"(rm -f stalled
      clove stress list.shape stalls.c --cases 9999 --time-limit 99 --jobs 1 --no-sandbox {} &
      until test -e stalled || ! kill -0 $!; do sleep 0.01; done; kill -INT $!; wait $!)",
                          options));
  };
  EXPECT_TRUE(says(interrupted(""), 128 + SIGINT, "; interrupted)"));
  EXPECT_EQ(interrupted("--json >report").code, 128 + SIGINT);
  EXPECT_EQ(must("jq -c '[.verdict, .interrupted]' report"), "[\"AC\",true]\n");
  EXPECT_EQ(query("clove stress list.shape sum.c --cases 9", ".interrupted"), "null");
}

TEST_F(Stress, CtrlCKeepsTheBestInputSoFar) {
  write_list_program("stalls.c",
                     fmt::format(R"(if (n == 25) fopen("{}", "w"), sleep(600); sum += n > 1;)",
                                 path("stalled").string()));
  must("(echo 100; seq -s ' ' 100) >in");
  EXPECT_EQ(
      sh(R"(clove shrink list.shape stalls.c in --reference sum.c --time-limit 99 --no-sandbox --save best >report &
                  until test -e stalled; do sleep 0.01; done; kill -INT $!; wait $!)")
          .code,
      128 + SIGINT);
  EXPECT_TRUE(contains(read("report"), "stopped early"));
  EXPECT_EQ(must("clove validate list.shape best; head -1 best"), "valid\n50\n");
}

}  // namespace
}  // namespace clove::test
