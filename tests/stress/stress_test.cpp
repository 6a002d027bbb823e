#include <csignal>

#include "support/judging.hpp"

namespace clove::test {
namespace {

class Stress : public Judging {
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
  for (int seed = 2; seed <= 10; ++seed) {
    EXPECT_EQ(query(fmt::format("clove stress {} --no-causes --seed {}", newcomer, seed), ".input"),
              "2 2\n1 2\n");
  }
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

TEST_F(Stress, TheResultDoesNotDependOnTheJobs) {
  write_list_program("rare.c", "sum += sum % 97 == 50;");
  const auto find = [this](int jobs) {
    return query(
        fmt::format("clove stress list.shape rare.c --reference sum.c --seed 5 --jobs {}", jobs),
        ".cases, .input");
  };
  EXPECT_TRUE(contains(find(1), "1\n"));
  EXPECT_EQ(find(5), find(1));
}

TEST_F(Stress, EndsAtTheFirstBound) {
  EXPECT_EQ(query("clove stress list.shape sum.c --reference sum.c --cases 70 --seconds 999",
                  ".verdict, .cases, .input"),
            "AC70null");
  EXPECT_EQ(query("clove stress list.shape sum.c --cases 99999999999 --seconds 0.1",
                  ".verdict, .seconds >= 0.1"),
            "ACtrue");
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

TEST_F(Stress, SkipsWhatTheReferenceCannotDoAndStaysSmaller) {
  write_list_program("slow.c", "while (n > 20);");
  EXPECT_EQ(
      query(
          "clove stress list.shape sum.c --reference slow.c --time-limit 0.1 --cases 1500 --jobs 1",
          ".verdict, .cases + .skipped, .skipped > 0, .skipped < 5"),
      "AC1500truetrue");
  write_list_program("counts.c", "while (a[0] > 5000);");
  EXPECT_EQ(query("clove stress list.shape sum.c --reference counts.c --time-limit 0.1 --cases 300 "
                  "--jobs 1",
                  ".skipped"),
            "1");
}

TEST_F(Stress, SaysWhenAFailureDoesNotRepeat) {
  write_list_program("once.c",
                     fmt::format(R"(sum += fopen("{}", "wx") != 0;)", path("seen").string()));
  EXPECT_TRUE(says(sh("clove stress list.shape once.c --reference sum.c"), 1, "does not repeat"));
}

TEST_F(Stress, ShrinksATimeOutAndKeepsTheVerdict) {
  write_list_program("hangs.c", "while (n >= 3); assert(n != 2);");
  write("in", "5\n9 9 9 9 9\n");
  EXPECT_EQ(query("clove shrink list.shape hangs.c in --time-limit 0.05", ".verdict, .input"),
            "TLE3\n1 1 1\n");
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
      clove stress list.shape stalls.c --cases 9999 --time-limit 99 --jobs 1 {} &
      until test -e stalled || ! kill -0 $!; do sleep 0.01; done; kill -INT $!; wait $!)",
                          options));
  };
  EXPECT_TRUE(says(interrupted(""), 128 + SIGINT, "; interrupted)"));
  EXPECT_EQ(interrupted("--json >report").code, 128 + SIGINT);
  EXPECT_EQ(must("jq -j '.verdict, .interrupted' report"), "ACtrue");
  EXPECT_EQ(query("clove stress list.shape sum.c --cases 9", ".interrupted"), "null");
}

TEST_F(Stress, CtrlCKeepsTheBestInputSoFar) {
  write_list_program("stalls.c",
                     fmt::format(R"(if (n == 25) fopen("{}", "w"), sleep(600); sum += n > 1;)",
                                 path("stalled").string()));
  must("(echo 100; seq -s ' ' 100) >in");
  EXPECT_EQ(
      sh(R"(clove shrink list.shape stalls.c in --reference sum.c --time-limit 99 --save best >report &
                  until test -e stalled; do sleep 0.01; done; kill -INT $!; wait $!)")
          .code,
      128 + SIGINT);
  EXPECT_TRUE(contains(read("report"), "stopped early"));
  EXPECT_EQ(must("clove validate list.shape best; head -1 best"), "valid\n50\n");
}

}  // namespace
}  // namespace clove::test
