#include "judge/compare.hpp"
#include "support/judging.hpp"

namespace clove::test {
namespace {

using namespace std::string_view_literals;
using Judge = Judging;

TEST_F(Judge, ComparesTokensWhateverTheLayout) {
  write_test("1", "\uFEFF1 2\r\n", "\uFEFFYes 3\r\n");
  write_script("lines", R"sh(test "$(cat)" = "1 2" && printf 'Yes \r\n\n3 ')sh");
  write_script("lower", "echo yes 3");
  write_script(
      "strict",
      R"sh(printf 'Yes 3\n' | cmp - "$3" && grep -q Yes "$2" && ! grep -q "$(printf '\r')" "$2")sh");
  EXPECT_TRUE(says(sh("clove judge tests lines"), 0, "AC: 1 of 1 test passed"));
  EXPECT_TRUE(says(sh("clove judge tests lines --checker strict"), 0, "AC"));
  EXPECT_TRUE(
      says(sh("clove judge tests lower"), 1, R"(line 1, token 1: expected "Yes", found "yes")"));
}

TEST_F(Judge, EscapesInvisibleBytesInTextAndJson) {
  write_script("a", R"(printf '3\0\377\033')");
  EXPECT_TRUE(says(sh("clove judge tests a"), 1, R"(found "3\x00\xff\x1b")"));
  EXPECT_EQ(query("clove stress mountain a", ".verdict, .output"), "WA3\0\\xff\x1b"sv);
}

TEST_F(Judge, TheBuiltInCheckerTrustsNothing) {
  write("in", "1 1\n0 2 0\n");
  for (const char* output :
       {"0 1x 0", "0 18446744073709551617 0", "0 1", "0 1 0 0", "", "0 1 0\\0"}) {
    write_script("a", fmt::format("printf '{}'", output));
    EXPECT_EQ(query("clove shrink mountain a in", ".verdict"), "WA") << output;
  }
}

TEST_F(Judge, NeverSucceedsWithNothingChecked) {
  must("mkdir empty; touch tests/2.in");
  EXPECT_TRUE(says(sh("clove judge empty /bin/true"), 2, "empty: no tests"));
  EXPECT_EQ(sh("clove judge tests /bin/true"),
            refuses("tests/2.in: no answer beside it: expected 2.ans or 2.out"));
}

TEST_F(Judge, StderrIsIgnoredButShownOnAFailure) {
  write_script("right", "echo 3; echo debug >&2");
  write_script("wrong", "echo 4; seq 1000 >&2");
  EXPECT_TRUE(says(sh("clove judge tests right"), 0, "AC"));
  EXPECT_TRUE(says(sh("clove judge tests wrong"), 1, "  999\n  1000\n"));
}

TEST_F(Judge, ReportsInNaturalOrderAndGivesTheFirstFailure) {
  write_test("10", "0 5", "");
  write_test("2", "0.2 0", "");
  must(
      "echo 0 0 >tests/input3.txt; touch tests/output3.txt; mv tests/2.ans tests/2.out; rm "
      "tests/1.*; echo x >tests/2.out");
  write_script("a", "read wait code; sleep $wait; exit $code");
  const std::string filter = R"(.verdict, (.tests[] | " " + .name + ":" + .verdict))";
  EXPECT_EQ(query("clove judge tests a --jobs 3", filter), "WA 2:WA 10:RTE input3:AC");
  EXPECT_EQ(query("clove judge tests a --fail-fast", filter), "WA 2:WA");
}

TEST_F(Judge, MeasuresATimeNearTheLimitAgain) {
  write_test("2", "", "3\n");
  write_c("a.c",
          fmt::format(R"(if (getchar() != EOF && fopen("{}{})", path("seen").string(), R"(", "wx"))
      while (clock() < CLOCKS_PER_SEC * 0.33); puts("3");)"));
  EXPECT_EQ(query("clove judge tests a.c --time-limit 0.3 --jobs 2 --no-sandbox", ".verdict"),
            "AC");
  EXPECT_EQ(read("seen"), "");
}

TEST_F(Judge, GivesUpOnASolutionThatAlwaysHangs) {
  write_c("a.c", "for (;;);");
  EXPECT_EQ(query("clove judge booths a.c --time-limit 0.05", ".verdict, (.tests | length)"),
            "TLE3");
}

TEST_F(Judge, AnInterruptedRunStillPrintsAnObject) {
  write_test("2", "wait\n", "3\n");
  write_script("a", "grep -q wait && exec sleep 987; echo 3");
  EXPECT_EQ(sh(R"sh(clove judge tests a --jobs 1 --time-limit 60 --json >result &
                  until pgrep -fx 'sleep 987' >/dev/null; do sleep 0.02; done; kill $!; wait $! 2>/dev/null
                  jq -c '[.verdict, .interrupted, .tests[].verdict]' result)sh")
                .out,
            "[null,true,\"AC\"]\n");
}

TEST_F(Judge, NamesEachFailedTestAndTheTestWithinAFile) {
  write_test("1", "3\n1\n5\n2\n6 7\n1\n8\n", "5\n13\n8\n");
  write_test("2", "2\n1\n2\n3\n", "YES\n1 2\nNO\n");
  write_script("a", "echo 5 12 8");
  const Result result = sh("clove judge tests a");
  EXPECT_TRUE(says(result, 1, "That is test 2 of the 3 in this file:\n  2\n  6 7\n"));
  EXPECT_TRUE(says(result, 1, "Failed: 1 (WA), 2 (WA).\n"));
  write_script("a", "echo YES 1 2 YES");
  EXPECT_TRUE(
      says(sh("rm tests/1.*; clove judge tests a"), 1, "That is test 2 of the 2 in this file.\n"));
  write_test("2", "2\n1 2\n", "1\n2\n");
  EXPECT_FALSE(contains(sh("clove judge tests a").out, "in this file"));
}

TEST_F(Judge, ShowsTheWarningsThatTheFlagsAskFor) {
  EXPECT_TRUE(says(judge_c(R"(int unused; puts("3");)", "--flags -Wall"), 0, "unused variable"));
  EXPECT_EQ(sh("clove judge tests a.c").err, "");
}

TEST_F(Judge, TakesATolerance) {
  write_script("near", "echo 3.0001");
  EXPECT_TRUE(says(sh("clove judge tests near --tolerance 1e-4"), 0, "AC"));
  EXPECT_TRUE(says(sh("clove judge tests near --tolerance 1e-5"), 1, "WA"));
}

TEST_F(Judge, ALooseToleranceGetsAWarning) {
  write_test("1", "", "998244353 0.5\n");
  write_script("near", "echo 998244352 0.5");
  EXPECT_TRUE(says(sh("clove judge tests near --tolerance 1e-6"), 0,
                   "warning: the tolerance lets the integer 998244352 pass for 998244353"));
  write_script("near", "echo 998244353 0.5000001");
  EXPECT_EQ(sh("clove judge tests near --tolerance 1e-6").err, "");
  EXPECT_TRUE(says(sh("clove judge tests near --tolerance 1e6"), 0, "did you mean 1e-06?"));
}

TEST_F(Judge, IgnoresLetterCaseOnlyIfAsked) {
  write_test("1", "", "YES\n");
  write_script("a", "echo Yes");
  EXPECT_EQ(query("clove judge tests a", ".verdict"), "WA");
  EXPECT_EQ(query("clove judge tests a --ignore-case", ".verdict"), "AC");
}

TEST_F(Judge, AnErrorIsOneJsonObjectToo) {
  for (const char* command :
       {"judge none a --json", "stress booths none.c --json", "judge --json --x",
        "shrink booths a none --json", "allocate none --slots 1 --format json"}) {
    const Result result = sh(fmt::format("clove {}", command));
    EXPECT_EQ(result.code, 2);
    EXPECT_EQ(sh("jq -r .error", result.out).out, result.err) << command;
  }
}

TEST(Compare, CountsTokensWithinTheirLine) {
  EXPECT_EQ(judge::first_difference("1\n1\n", "1\n2\n"),
            R"(line 2, token 1: expected "2", found "1")");
  EXPECT_EQ(judge::first_difference("1\n2 3\n", "1\n2 3 4\n"),
            R"(line 2, token 3: expected "4", found the end of the output)");
}

TEST(Compare, AnErrorOfJustTheToleranceIsWithinIt) {
  const judge::Comparison absolute{.absolute_tolerance = 1e-6};
  for (std::int64_t millionths = 0; millionths < 1'000'000'000'000;
       millionths += millionths / 7 + 1) {
    const auto decimal = [millionths](int more) {
      return fmt::format("{}.{:06}", (millionths + more) / 1'000'000,
                         (millionths + more) % 1'000'000);
    };
    EXPECT_FALSE(judge::first_difference(decimal(1), decimal(0), absolute)) << millionths;
    EXPECT_FALSE(judge::first_difference(decimal(0), decimal(1), absolute)) << millionths;
    EXPECT_TRUE(judge::first_difference(decimal(1) + "01", decimal(0), absolute)) << millionths;
  }
  EXPECT_TRUE(judge::first_difference("9000000000000000001", "9000000000000000000",
                                      {.absolute_tolerance = 0}));
}

TEST(Compare, FollowsItsFlags) {
  const auto same = [](const char* output, const char* answer, const judge::Comparison& how) {
    return !judge::first_difference(output, answer, how);
  };
  EXPECT_FALSE(same("1.0", "1", {}));
  EXPECT_FALSE(same("1", "1 2", {}));
  EXPECT_TRUE(same("yes", "YES", {.case_sensitive = false}));
  EXPECT_FALSE(same("1 2", "1 2\n", {.space_sensitive = true}));
  EXPECT_TRUE(same("1001 .5 x", "1e3 5e-1 x", {.relative_tolerance = 0.0011}));
  EXPECT_FALSE(same("1001", "1000", {.absolute_tolerance = 0.5}));
  for (const char* output : {"nan", "inf", "0x1", "1e", "1e99999", "-", ""}) {
    EXPECT_FALSE(same(output, "1", {.absolute_tolerance = 1e9})) << output;
  }
}

}  // namespace
}  // namespace clove::test
