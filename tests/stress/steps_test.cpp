// The search under a guess: the tests, and then one shape after another.
#include "fake_host.hpp"

namespace clove::test {
namespace {

class StressSteps : public OnFakeHost {
 protected:
  StressSteps() {
    set_guesses(
        {"n in 5..8, k in 2..n-1", "n in 2..1000, k in 1..n-1", "n in 1..1e9, k in 1..1e9"});
    problem.inputs.doubts = [](std::string_view input) {
      const InputNumbers v = integers_of_input(std::string(input));
      return v[1] < v[0] ? std::vector<std::string>() : std::vector<std::string>{"k >= n"};
    };
  }
};

TEST_F(StressSteps, AFailureInAStrictShapeComesFirstAndIsShrunkWithinIt) {
  plant([](auto& v) { return v[1] >= v[0] || (v[0] + v[1]) % 13 == 0; });
  const stress::StressResult result = perform({.cases = 999});
  EXPECT_EQ(finding_of(result), "WA on 7 6\n");
  EXPECT_EQ(result.guessed_shape, "n in 5..8, k in 2..n-1");
  EXPECT_TRUE(result.doubts.empty());
}

TEST_F(StressSteps, AGuessIsGivenUpOnlyWhenNothingFailsUnderIt) {
  plant([](auto& v) { return v[1] >= v[0] || v[0] > 100; });
  EXPECT_EQ(finding_of(perform({.cases = 999})), "WA on 101 1\n");
  plant([](auto& v) { return v[1] >= v[0]; });
  const stress::StressResult result = perform({.cases = 999});
  EXPECT_EQ(finding_of(result), "WA on 1 1\n");
  EXPECT_EQ(result.doubts, std::vector<std::string>{"k >= n"});
}

TEST_F(StressSteps, AStepLeavesToTheNextWhatItDoesNotNeed) {
  const stress::SearchResult result = search({.cases = 1018});
  ASSERT_EQ(result.stats.guesses.size(), 3U);
  EXPECT_EQ(result.stats.guesses[0].cases, 3U + 4 + 5 + 6);
  EXPECT_EQ(result.stats.guesses[1].cases, 500U);
  EXPECT_EQ(result.stats.guesses[2].cases, 500U);
  EXPECT_EQ(result.last_shape.text, "n in 1..1e9, k in 1..1e9");

  const stress::SearchResult timed = search({.seconds = 2});
  EXPECT_NEAR(timed.seconds, 2, 0.005);
  EXPECT_NEAR(static_cast<double>(*timed.stats.guesses[1].cases),
              static_cast<double>(*timed.stats.guesses[2].cases), 20);

  EXPECT_FALSE(search({.cases = 2}).stats.guesses[2].cases);
}

TEST_F(StressSteps, NoInputRunsTwiceAndNoCoverageIsClaimed) {
  set_guesses({"n in 1..20", "n in 1..50"});
  const stress::SearchResult result = search({.cases = 9999});
  EXPECT_EQ(result.cases, 50U);
  EXPECT_FALSE(result.stats.all_inputs);
  EXPECT_EQ(result.stats.steps, -1);
}

TEST_F(StressSteps, TheSeedAndTheBoundRepeatAFindInAnyStepWithAnyJobs) {
  add_test("1", "5 2\n", "0");
  for (const std::int64_t least : {0, 8, 1000}) {
    plant([least](auto& v) { return v[0] > least && (v[0] + 3 * v[1]) % 23 == 0; });
    const stress::SearchResult first = search({.cases = 3000});
    ASSERT_TRUE(first.failure) << least;
    EXPECT_FALSE(first.steered_by_clock);
    const stress::SearchResult again = search({.cases = first.cases_to_repeat, .jobs = 4});
    EXPECT_EQ(finding_of(again), finding_of(first));
    EXPECT_EQ(again.cases, first.cases);
  }
  EXPECT_TRUE(search({.seconds = 3}).steered_by_clock);
}

TEST_F(StressSteps, AFailingTestIsShownAsItIs) {
  for (int test = 0; test < 150; ++test) add_test("small", "5 2\n", "0");
  add_test("large", "800 300\n", "0");
  plant([](auto& v) { return v != InputNumbers{5, 2}; });
  const stress::StressResult result = perform({.cases = 999});
  EXPECT_EQ(finding_of(result), "WA on 800 300\n");
  EXPECT_EQ(result.search.failure->test, "large");
}

TEST_F(StressSteps, TheTestsAreParentsInEveryStep) {
  add_test("1", "714288 5\n", "0");
  plant([](auto& v) { return v[0] == 714288 && v[1] != 5; });
  EXPECT_EQ(finding_of(perform({.cases = 999})), "WA on 714288 1\n");
}

TEST_F(StressSteps, ShrinkTakesTheStrictestShapeThatAllowsItsInput) {
  plant([](auto&) { return true; });
  EXPECT_EQ(finding_of(shrink("8 7\n")), "WA on 5 2\n");
  EXPECT_EQ(finding_of(shrink("80 7\n")), "WA on 2 1\n");
  EXPECT_EQ(finding_of(shrink("7 80\n")), "WA on 1 1\n");
}

TEST_F(StressSteps, AnInputOnWhichTheReferenceCrashesIsDropped) {
  plant([](auto& v) { return v[1] >= v[0]; });
  alter(
      "brute", [](auto& v) { return v[1] >= v[0]; }, fake_crash);
  const stress::SearchResult result = search({.cases = 300});
  EXPECT_EQ(finding_of(result), "AC");
  EXPECT_GT(result.stats.reference_failed, 0U);
}

TEST_F(StressSteps, OnlyTheLimitsOfAStatementAreTriedWithoutTheReference) {
  alter(
      "brute", [](auto& v) { return v[0] > 200; }, fake_hang);
  alter(
      "mine", [](auto& v) { return v[0] >= 2990; }, fake_crash);
  set_guesses({"n in 1..3000\na[n] in 1..9"}, judge::ShapeSource::statement);
  EXPECT_TRUE(search({.cases = 1000}).failure);
  set_guesses({"n in 1..3000\na[n] in 1..9"}, judge::ShapeSource::samples);
  EXPECT_FALSE(search({.cases = 1000}).failure);
}

}  // namespace
}  // namespace clove::test
