// Shrinking with programs that are slow, endless or unreliable.
#include "fake_host.hpp"

namespace clove::test {
namespace {

class StressMinimise : public OnFakeHost {
 protected:
  StressMinimise() { set_shape("n in 1..1000\na[n] in 1..1e9\n"); }

  static constexpr const char* nine_numbers = "9\n9 8 7 6 5 4 3 2 999999999\n";
};

TEST_F(StressMinimise, ShrinkKeepsTheVerdictButStressTakesTheSmallestFailure) {
  plant([](auto& v) { return v.back() == 2; });
  alter(
      "mine", [](auto& v) { return v.back() >= 5000; }, fake_crash);
  EXPECT_EQ(finding_of(shrink(nine_numbers)), "RTE on 1\n5000\n");
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    EXPECT_EQ(finding_of(perform({.seed = seed, .cases = 99, .size = stress::Size::max})),
              "WA on 1\n2\n");
  }
}

TEST_F(StressMinimise, ItEndsOnAnInputThatFailsEveryTime) {
  const auto coin = std::make_shared<choice::Random>(1);
  plant([coin](auto& v) { return v[0] >= 5 || coin->one_in(3); });
  const stress::StressResult result = shrink(nine_numbers);
  EXPECT_EQ(finding_of(result), "WA on 5\n1 1 1 1 1\n");
  EXPECT_TRUE(result.search.failure->repeats);
}

TEST_F(StressMinimise, TheUsersOwnBytesAreRun) {
  host.programs["mine"] = [](const std::string& input, judge::Start) {
    return FakeRun{input.find('\r') == std::string::npos ? "0" : "1"};
  };
  const stress::StressResult result = shrink("2\r\n5 6\r\n");
  EXPECT_EQ(finding_of(result), "WA on 2\r\n5 6\r\n");
  EXPECT_TRUE(result.shrinking->needs_its_spacing);
}

TEST_F(StressMinimise, EveryCandidateMeetsTheValidator) {
  plant([](auto&) { return true; });
  host.validator = [](std::string_view input) {
    const std::int64_t count = integers_of_input(std::string(input))[0];
    return count >= 3 && count % 2 == 1 ? std::nullopt : judge::Rejection("it is refused");
  };
  EXPECT_EQ(finding_of(shrink(nine_numbers)), "WA on 3\n1 1 1\n");
  EXPECT_THROW(finding_of(shrink("2\n1 1\n")), text::Error);
}

TEST_F(StressMinimise, AnInputThatBarelyMeetsARequireIsRunAsItIs) {
  const std::string stack = "q in 1..100\nrepeat q { one of {\n\"pop\"\n\"push\", x in 1..9\n} }\n";
  host.programs["mine"] = [](const std::string& input, judge::Start) {
    return FakeRun{std::ranges::count(input, 'o') < 7 ? "0" : "1"};
  };
  const std::string seven_pops = "pop\npop\npop\npop\npop\npop\npop\n";
  set_shape(stack + "require sum(x) <= 5\n");
  EXPECT_EQ(finding_of(shrink("8\npop\n" + seven_pops)), "WA on 7\n" + seven_pops);
  set_shape(stack + "require sum(x) <= 5 and sum(x) >= 1\n");
  EXPECT_EQ(finding_of(shrink("8\n" + seven_pops + "push 3\n")),
            "WA on 8\n" + seven_pops + "push 1\n");
}

TEST_F(StressMinimise, AnEndlessLoopIsShrunkUnderALowLimitAndKeepsItsVerdict) {
  alter(
      "mine", [](auto& v) { return v[0] >= 3; }, fake_hang);
  alter(
      "mine", [](auto& v) { return v[0] == 2; }, fake_crash);
  const stress::StressResult result = shrink(nine_numbers);
  EXPECT_EQ(finding_of(result), "TLE on 3\n1 1 1\n");
  EXPECT_TRUE(result.shrinking->finished);
  EXPECT_LT(host.now(), 3 * problem.rules.limits.seconds + 1);
}

TEST_F(StressMinimise, ATimeOutIsShrunkOnlyAsFarAsItIsClear) {
  host.programs["mine"] = [](const std::string& input, judge::Start) {
    return FakeRun{"0", 0.1 * static_cast<double>(integers_of_input(input)[0])};
  };
  problem.rules.limits.seconds = 0.29;
  EXPECT_EQ(integers_of_input(shrink(nine_numbers).search.failure->trial.test.input)[0], 4);
}

TEST_F(StressMinimise, ASmallFailureComesBeforeALongOneOfAnotherKind) {
  // The search meets the long failure first, and no edit leads from there to the small one.
  bool has_crashed = false;
  plant([&](auto& v) { return has_crashed && v == InputNumbers{3, 2, 1, 3}; });
  alter(
      "mine", [&](auto& v) { return v[0] >= 130 && (has_crashed = true); }, fake_crash);
  const stress::StressResult result = perform({.cases = 9999});
  EXPECT_EQ(finding_of(result), "WA on 3\n2 1 3\n");
  ASSERT_TRUE(result.shrinking->other_failure);
  EXPECT_EQ(result.shrinking->other_failure->verdict, judge::Verdict::RTE);
}

TEST_F(StressMinimise, ALongInputThatNoEditLeavesValidStillEndsSmall) {
  const std::string input = fmt::format("400\n{}\n", fmt::join(std::vector(400, 1), " "));
  host.validator = [input](std::string_view other) {
    const InputNumbers numbers = integers_of_input(std::string(other));
    const bool is_valid = other == input || (numbers[0] == 3 && numbers[1] == 2 && numbers[3] == 5);
    return is_valid ? std::nullopt : judge::Rejection("it is refused");
  };
  plant([](auto&) { return true; });
  EXPECT_EQ(finding_of(shrink(input)), "WA on 3\n2 1 5\n");
}

TEST_F(StressMinimise, ItStopsWhenItsTimeIsUp) {
  problem.rules.limits.seconds = 99;
  alter("mine", [](auto&) { return true; }, {"0", 40});
  alter("mine", [](auto& v) { return v.back() > 999; }, {"1", 40});
  const stress::StressResult result = shrink(nine_numbers);
  EXPECT_FALSE(result.shrinking->finished);
  EXPECT_EQ(result.shrinking->runs, 2U);
}

}  // namespace
}  // namespace clove::test
