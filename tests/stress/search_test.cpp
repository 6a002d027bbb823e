// When a search stops, what it claims, and what it makes of slow and unreliable programs.
#include <set>

#include "fake_host.hpp"

namespace clove::test {
namespace {

using stress::StopReason;

class StressSearch : public OnFakeHost {
 protected:
  // The solution notes each input in `inputs_run`, and is right.
  void log_the_inputs() {
    host.programs["mine"] = [this](const std::string& input, judge::Start) {
      inputs_run.insert(numbers_in(input));
      return FakeRun{"0"};
    };
  }

  std::set<InputNumbers> inputs_run;
};

TEST_F(StressSearch, RunsEveryInputOnceAndSaysSo) {
  set_shape("n in 1..3\na[n] in -1..1\nrequire sum(a) != 1\n");
  log_the_inputs();
  const stress::SearchResult all = search({.cases = 999});
  EXPECT_EQ(inputs_run.size(), 30U);
  EXPECT_EQ(all.cases, 30U);
  EXPECT_EQ(all.stats.all_inputs, 30U);
  EXPECT_EQ(all.stop_reason, StopReason::out_of_inputs);
  EXPECT_FALSE(search({.cases = 29}).stats.all_inputs);

  set_shape("n in 1..1000");
  plant([](auto& v) { return v[0] == 799; });
  const stress::SearchResult found = search({.cases = 1000});
  EXPECT_EQ(finding_of(found), "WA on 799\n");
  EXPECT_EQ(found.stop_reason, StopReason::failure);
  EXPECT_FALSE(found.stats.all_inputs);
}

TEST_F(StressSearch, EndsAtTheFirstBound) {
  set_shape("n in 1..1e9");
  const stress::SearchResult by_cases = search({.cases = 70, .seconds = 999});
  EXPECT_EQ(by_cases.stop_reason, StopReason::out_of_cases);
  EXPECT_EQ(by_cases.cases, 70U);
  const stress::SearchResult by_time = search({.cases = 99'999, .seconds = 1});
  EXPECT_EQ(by_time.stop_reason, StopReason::out_of_time);
  EXPECT_NEAR(by_time.seconds, 1, 0.005);
}

TEST_F(StressSearch, HasRunEveryInputWithinTheStepsThatItClaims) {
  set_shape("a in 1..1e6, b in 50-a..1e6\nrequire a * b % 7 != 3");
  log_the_inputs();
  const std::int64_t steps = search({.cases = 3000}).stats.steps;
  ASSERT_GE(steps, 10);
  ASSERT_LT(steps, 49);
  for (std::int64_t a = 1; a - 1 <= steps; ++a) {
    for (std::int64_t b = 50 - a; (a - 1) + (b - (50 - a)) <= steps; ++b)
      EXPECT_EQ(inputs_run.contains({a, b}), a * b % 7 != 3) << a << ' ' << b;
  }
}

TEST_F(StressSearch, ClaimsNoStepsWhereAConditionMovesTheSmallestInput) {
  set_shape("a in 1..1e6, b in 1..1e6\nrequire a * b >= 1000");
  EXPECT_EQ(search({.cases = 2000}).stats.steps, -1);
}

TEST_F(StressSearch, ClaimsNothingPastASkippedCase) {
  set_shape("n in 1..20");
  alter(
      "brute", [](auto& v) { return v[0] == 13; }, fake_hang);
  const stress::SearchResult result = search({.cases = 99});
  EXPECT_EQ(result.cases, 19U);
  EXPECT_EQ(result.skipped, 1U);
  EXPECT_FALSE(result.stats.all_inputs);
  EXPECT_LT(result.stats.steps, 12);
}

TEST_F(StressSearch, CountsTheDrawsThatAConditionDropped) {
  set_shape("x in 1..999, y in 1..999, z in 1..999\nrequire (x * y + z * z) % 97 == x % 89");
  EXPECT_GT(search({.cases = 50}).stats.dropped_draws, 0U);
}

TEST_F(StressSearch, KeepsToASize) {
  set_shape("n in 1..2000\na[n] in 1..9");
  plant([](auto& v) { return v[0] > 100; });
  EXPECT_EQ(finding_of(search({.cases = 2000, .size = stress::Size::small})), "AC");
  plant([](auto& v) { return v[0] < 2000; });
  const stress::SearchResult result = search({.cases = 20, .size = stress::Size::max});
  EXPECT_EQ(finding_of(result), "AC");
  EXPECT_EQ(result.cases, 20U);
}

TEST_F(StressSearch, GivesOneResultWithAnyNumberOfJobs) {
  set_shape("n in 1..50\na[n] in 1..1e9");
  plant([](auto& v) { return v[0] > 2 && (v[1] + v[2] + v[3]) * 31 % 997 == 70; },
        [](auto& v) { return v.back() % 5; });
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    const stress::SearchResult alone = search({.seed = seed, .cases = 99'999});
    ASSERT_TRUE(alone.failure);
    for (const int jobs : {2, 7}) {
      const stress::SearchResult again =
          search({.seed = seed, .cases = alone.cases_to_repeat, .jobs = jobs});
      EXPECT_EQ(finding_of(again), finding_of(alone));
      EXPECT_EQ(again.cases, alone.cases);
    }
  }
}

TEST_F(StressSearch, DropsWhatTheValidatorRefuses) {
  set_shape("n in 1..40");
  plant([](auto& v) { return v[0] % 2 == 1; });
  host.validator = [](std::string_view input) {
    return numbers_in(std::string(input))[0] % 2 == 1 ? judge::Rejection("it is odd")
                                                      : std::nullopt;
  };
  const stress::SearchResult result = search({.cases = 99});
  EXPECT_EQ(finding_of(result), "AC");
  EXPECT_EQ(result.stats.refused, 20U);
  EXPECT_EQ(result.stats.all_inputs, 20U);
  host.validator = [](auto) { return "it is odd"; };
  EXPECT_EQ(error_of({.cases = 99}),
            "nothing was checked: 40 of 40 inputs were dropped. The first was dropped since it is "
            "odd");
}

TEST_F(StressSearch, HoldsTheReferenceToTheTestsAndNamesTheOptionThatWouldHelp) {
  set_shape("n in 1..9");
  add_test("1", "1\n", "YES 0.5 7\n");
  for (const auto& [output, advice] : {std::pair{"Yes 0.5 7", "give --ignore-case"},
                                       {"YES 0.5000001 7", "give --tolerance 1e-6"},
                                       {"7 YES 0.5", "give a --checker"},
                                       {"YES 0.5 8", "give a --checker"}}) {
    alter("brute", [](auto&) { return true; }, {output});
    const std::string error = error_of({.cases = 9});
    EXPECT_TRUE(contains(error, "the reference brute fails the test 1"));
    EXPECT_TRUE(contains(error, advice));
  }
}

TEST_F(StressSearch, GivesMoreTimeToAReferenceThatIsAlwaysSlow) {
  set_shape("n in 1..3");
  alter("brute", [](auto&) { return true; }, {"0", 3});
  const stress::SearchResult result = search({.cases = 9});
  EXPECT_EQ(result.stats.all_inputs, 3U);
  EXPECT_NEAR(result.stats.reference_limit, 9, 1e-6);
}

TEST_F(StressSearch, SkipsWhatTheReferenceCannotDoAndStaysSmaller) {
  set_shape("n in 1..2000\na[n] in 1..1e9");
  alter(
      "brute", [](auto& v) { return v[0] > 20; }, fake_hang);
  const stress::SearchResult result = search({.cases = 1500});
  EXPECT_EQ(result.cases + result.skipped, 1500U);
  EXPECT_GT(result.skipped, 0U);
  EXPECT_LT(result.skipped, 5U);

  plant([](auto&) { return false; });
  alter(
      "brute", [](auto& v) { return v[1] > 5000; }, fake_hang);
  EXPECT_EQ(search({.cases = 300}).skipped, 1U);
}

TEST_F(StressSearch, RunsTheSolutionAloneOnWhatIsTooLongForTheReference) {
  set_shape("n in 1..3000\na[n] in 1..9");
  alter(
      "brute", [](auto& v) { return v[0] > 200; }, fake_hang);
  alter(
      "mine", [](auto& v) { return v[0] >= 2990; }, fake_crash);
  const std::optional<stress::Failure> failure = search({.cases = 99'999}).failure;
  ASSERT_TRUE(failure);
  EXPECT_EQ(failure->trial.outcome.verdict, judge::Verdict::RTE);
  EXPECT_TRUE(failure->without_reference);
}

TEST_F(StressSearch, RunsSomePassesAgainFromAnOrdinaryStart) {
  set_shape("n in 1..1e9");
  host.programs["mine"] = [](auto&, judge::Start start) {
    return FakeRun{start == judge::Start::quick ? "0" : "1"};
  };
  const std::optional<stress::Failure> failure = search({.cases = 99}).failure;
  ASSERT_TRUE(failure);
  EXPECT_TRUE(failure->repeats);
  EXPECT_EQ(failure->start, judge::Start::ordinary);
}

TEST_F(StressSearch, BlamesNoSolutionForAFailureThatOnlyAQuickStartShows) {
  set_shape("n in 1..99");
  host.programs["mine"] = [](auto&, judge::Start start) {
    return FakeRun{start == judge::Start::quick ? "1" : "0"};
  };
  EXPECT_EQ(search({.cases = 999}).stats.all_inputs, 99U);
}

TEST_F(StressSearch, TakesNoAnswerFromAQuickStartOfTheReferenceAlone) {
  set_shape("n in 1..99");
  host.programs["brute"] = [calls = 0](auto&, judge::Start start) mutable {
    return FakeRun{start == judge::Start::quick && ++calls == 20 ? "left over" : "0"};
  };
  EXPECT_EQ(search({.cases = 999}).stats.all_inputs, 99U);
}

TEST_F(StressSearch, SaysWhenAFailureDoesNotRepeat) {
  set_shape("n in 1..99");
  plant([calls = std::make_shared<int>()](auto&) { return ++*calls == 1; });
  const std::optional<stress::Failure> failure = perform({.cases = 999}).search.failure;
  ASSERT_TRUE(failure);
  EXPECT_FALSE(failure->repeats);
}

TEST_F(StressSearch, TakesATimeOutThatOnlyJustHappenedOnceForNoFailure) {
  set_shape("n in 1..9");
  host.programs["mine"] = [calls = 0](auto&, judge::Start) mutable {
    return FakeRun{"0", ++calls == 1 ? 2.1 : 1.7};
  };
  EXPECT_EQ(finding_of(search({.cases = 99})), "AC");
}

TEST_F(StressSearch, CountsOnlyTheDifferentInputsOfAGenerator) {
  problem.inputs.generator = run::Program{"gen", {"gen"}};
  host.generator = [calls = 0](std::uint64_t) mutable { return std::to_string(calls++ / 100); };
  const stress::SearchResult by_the_clock = search({.cases = 400});
  EXPECT_EQ(by_the_clock.cases, 4U);
  EXPECT_EQ(by_the_clock.stats.repeated, 396U);
  EXPECT_EQ(by_the_clock.stats.repeated_at_once, 396U);

  host.generator = [](std::uint64_t seed) { return std::to_string(seed % 10); };
  const stress::SearchResult by_the_seed = search({.cases = 400, .jobs = 3});
  EXPECT_EQ(by_the_seed.cases, 10U);
  EXPECT_LT(by_the_seed.stats.repeated_at_once, 80U);
}

}  // namespace
}  // namespace clove::test
