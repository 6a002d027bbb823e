// When a search stops, what it claims, and what it makes of slow and unreliable programs.
#include <numeric>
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
      inputs_run.insert(integers_of_input(input));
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
  plant([](auto& v) { return v[0] > 2 && (v[1] + v[2] + v[3]) * 31 % 211 == 70; },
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
    return integers_of_input(std::string(input))[0] % 2 == 1 ? judge::Rejection("it is odd")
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
                                       {"7 YES 0.5", "--compare any-order"},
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
  host.generators["gen {seed}"] = [calls = 0](std::uint64_t) mutable {
    return std::to_string(calls++ / 100);
  };
  const stress::SearchResult by_the_clock = search({.cases = 400});
  EXPECT_EQ(by_the_clock.cases, 4U);
  EXPECT_EQ(by_the_clock.stats.repeated, 396U);
  EXPECT_EQ(by_the_clock.stats.repeated_at_once, 396U);

  host.generators["gen {seed}"] = [](std::uint64_t seed) { return std::to_string(seed % 10); };
  const stress::SearchResult by_the_seed = search({.cases = 400, .jobs = 3});
  EXPECT_EQ(by_the_seed.cases, 10U);
  EXPECT_LT(by_the_seed.stats.repeated_at_once, 80U);
}

TEST_F(StressSearch, ABoundThatIsNotReachedChangesNothing) {
  set_shape("n in 1..2e5");
  alter("brute", [](auto& v) { return v[0] > 10'000; }, {"0", 0.3});
  const std::uint64_t cases = search({.seconds = 10}).cases;
  EXPECT_GT(cases, 2000U);
  EXPECT_EQ(search({.cases = 1'000'000, .seconds = 10}).cases, cases);
  EXPECT_FALSE(search({.seconds = 10, .keeps_its_order = true}).steered_by_clock);
}

TEST_F(StressSearch, DropsWhatTheReferenceCallsInvalid) {
  set_shape("n in 1..40");
  plant([](auto& v) { return v[0] % 2 == 1; });
  alter("brute", [](auto& v) { return v[0] % 2 == 1; }, {.exit_code = 77});
  const stress::SearchResult result = search({.cases = 99});
  EXPECT_EQ(result.stats.invalid, 20U);
  EXPECT_EQ(result.stats.all_inputs, 20U);
}

TEST_F(StressSearch, AsksSuchAReferenceAboutACrashThatIsTooLongForIt) {
  set_shape("n in 1..3000\na[n] in 1..9");
  const Condition is_invalid = [](auto& v) { return v[0] == 3 || v[0] > 2000; };
  alter(
      "brute", [](auto& v) { return v[0] > 200; }, fake_hang);
  alter("brute", is_invalid, {.exit_code = 77});
  alter("mine", is_invalid, fake_crash);
  const stress::SearchResult result = search({.cases = 1000});
  EXPECT_EQ(finding_of(result), "AC");
  EXPECT_GT(result.stats.without_reference, 0U);
}

TEST_F(StressSearch, RunsTheGeneratorsBesideTheShape) {
  set_shape("n in 1..1e9");
  problem.inputs.generators = {{"fixed", {}, {}}, {"seeded", {}, {"--seed={seed}"}}};
  int fixed_runs = 0;
  host.generators["fixed"] = [&](auto) { return std::to_string(123'456'780 + ++fixed_runs); };
  host.generators["seeded"] = [](std::uint64_t seed) { return std::to_string(seed % 1000 + 1); };
  EXPECT_EQ(finding_of(search({.cases = 2000})), "AC");
  EXPECT_EQ(fixed_runs, 1);

  plant([](auto& v) { return v[0] == 123'456'782; });
  EXPECT_EQ(finding_of(search({.cases = 2000})), "WA on 123456782");
  set_shape("n in 1..1000");
  plant([](auto&) { return false; });
  EXPECT_EQ(search({.cases = 9999}).stats.all_inputs, 1000U);
  plant([](auto& v) { return v[0] > 1000; });
  EXPECT_TRUE(contains(error_of({.cases = 99}), "an input that the shape does not allow"));
}

TEST_F(StressSearch, RunsAGeneratorsLongInputWithoutASlowReference) {
  set_shape("n in 1..3000\na[n] in 1..9");
  problem.inputs.generators = {{"killer", {}, {}}};
  host.generators["killer"] = [](auto) {
    return fmt::format("777\n{}\n", fmt::join(std::vector(777, 7), " "));
  };
  alter(
      "brute", [](auto& v) { return v[0] > 200; }, fake_hang);
  alter(
      "mine", [](auto& v) { return v[0] == 777; }, fake_crash);
  const std::optional<stress::Failure> failure = search({.cases = 20}).failure;
  ASSERT_TRUE(failure);
  EXPECT_TRUE(failure->without_reference);
  EXPECT_TRUE(failure->can_be_shrunk());
}

TEST_F(StressSearch, SteersLongInputsAwayFromOneTrivialAnswer) {
  set_shape("n in 1..200\na[n] in 1..1e9");
  const Condition has_two_values = [](auto& v) {
    return std::set(v.begin() + 1, v.end()).size() == 2;
  };
  const Function checksum = [](auto& v) {
    return std::accumulate(v.begin(), v.end(), std::int64_t{});
  };
  const auto inputs_with_two_values = [&](const Function& answer) {
    int count = 0;
    plant([&](auto& v) { return (count += has_two_values(v) ? 1 : 0) < 0; }, answer);
    EXPECT_EQ(search({.cases = 200, .size = stress::Size::max}).cases, 200U);
    return count;
  };
  const int unsteered = inputs_with_two_values(checksum);
  const int steered =
      inputs_with_two_values([&](auto& v) { return has_two_values(v) ? checksum(v) : -1; });
  EXPECT_GT(steered, 2 * unsteered);
  EXPECT_GT(steered, 70);
}

TEST_F(StressSearch, CountsTheLongInputsThatGetOneAnswer) {
  set_shape("n in 1..300\na[n] in 1..1e9");
  const stress::SearchStats stats = search({.cases = 30, .size = stress::Size::max}).stats;
  EXPECT_GE(stats.long_inputs, 25U);
  EXPECT_EQ(stats.short_answers.at("0"), stats.long_inputs);
}

TEST_F(StressSearch, TriesTheFirstInputFirstAndOtherwiseIgnoresIt) {
  set_shape("n in 1..1e9");
  plant([](auto& v) { return v[0] == 987'654'329 || v[0] % 101 == 77; });
  const stress::SearchResult replayed = search({.cases = 9999, .first_input = "987654329\n"});
  EXPECT_EQ(finding_of(replayed), "WA on 987654329\n");
  EXPECT_EQ(replayed.cases, 1U);
  const stress::SearchResult plain = search({.cases = 9999});
  for (const char* input : {"5\n", "no longer valid\n"}) {
    const stress::SearchResult result = search({.cases = 9999, .first_input = input});
    EXPECT_EQ(finding_of(result), finding_of(plain));
    EXPECT_EQ(result.cases, plain.cases);
    EXPECT_EQ(result.stats.passed_last_failure, input[0] == '5');
  }
}

}  // namespace
}  // namespace clove::test
