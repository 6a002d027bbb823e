// The parts of the search that need no program to run.
#include <gtest/gtest.h>

#include <set>
#include <unordered_set>

#include "choice/enumeration.hpp"
#include "choice/suite.hpp"
#include "shape/shape.hpp"
#include "stress/costs.hpp"
#include "stress/seen_inputs.hpp"
#include "stress/strategies/constants.hpp"
#include "support/sources.hpp"

namespace clove::test {
namespace {

std::set<std::string> enumerated(std::string_view text) {
  const shape::Shape source("in.shape", text);
  std::set<std::string> inputs;
  for (choice::Enumeration walk(source); !walk.finished();) {
    if (const std::optional<std::string> input = walk.advance()) inputs.insert(*input);
  }
  return inputs;
}

TEST(Enumeration, GivesWhatPlainLoopsGive) {
  for (int low = -4; low <= 4; ++low) {
    for (int high = low; high <= 4; ++high) {
      std::set<std::string> pairs;
      for (int a = low; a <= high; ++a) {
        for (int b = a; b <= 5; ++b) {
          if ((a + b) % 3 != 0) pairs.insert(fmt::format("{} {}\n", a, b));
        }
      }
      EXPECT_EQ(
          enumerated(fmt::format("a in {}..{}, b in a..5\nrequire (a + b) % 3 != 0", low, high)),
          pairs);
    }
  }
}

TEST(Enumeration, CountsWordsAndPermutations) {
  EXPECT_EQ(enumerated("s[1..4] in \"abc\"").size(), 3U + 9 + 27 + 81);
  EXPECT_EQ(enumerated("n in 1..4\np[n] in 1..n distinct").size(), 1U + 2 + 6 + 24);
}

TEST(Families, CollideInTheStandardHashTable) {
  choice::FamilyValues family(choice::Family::same_bucket, 1);
  std::unordered_set<std::int64_t> keys;
  for (std::int64_t turn = 0; turn < 2000; ++turn)
    keys.insert(family.value({1, 1'000'000'000}, turn, 2000).value());
  EXPECT_EQ(keys.bucket_size(keys.bucket(*keys.begin())), 2000U);
}

TEST(Families, StayWithinAnyRange) {
  for (const choice::FullSize& input : choice::full_size_inputs()) {
    for (const choice::Range range : {choice::Range{INT64_MIN, INT64_MAX},
                                      {-9, -9},
                                      {-999, -5},
                                      {0, 1},
                                      {INT64_MAX - 3, INT64_MAX}}) {
      choice::FamilyValues family(input.family, 1);
      for (std::int64_t turn = 0; turn < 1100; ++turn)
        ASSERT_TRUE(range.holds(family.value(range, turn, 1100).value_or(range.low))) << input.name;
    }
  }
}

TEST(Constants, ComeFromLiteralsOfAnyStyle) {
  stress::Constants constants;
  constants.add_from_source(
      "#define N 1'000\nint a7[N], b = 0x1f + 2e5; // 99\nprintf(\"%d YES\\n\");\n"
      "c == 'W' && d == 'U'",
      building::Syntax::c);
  EXPECT_EQ(constants.numbers, (std::vector<std::int64_t>{31, 1000, 200'000}));
  EXPECT_EQ(constants.words, (std::vector<std::string>{"U", "W", "WU", "YES"}));
}

TEST(SeenInputs, KnowsWhatItWasGivenAndNothingElse) {
  stress::SeenInputs seen;
  for (std::uint64_t i = 1; i < 100'000; i += 2) seen.add(choice::Random::mix(i));
  for (std::uint64_t i = 0; i < 100'000; ++i)
    ASSERT_EQ(seen.contains(choice::Random::mix(i)), i % 2 == 1) << i;
}

TEST(Costs, HoldSlowCasesToTheirShareOfTheTime) {
  const stress::InputClass quick = stress::class_of("12 7\n");
  const stress::InputClass slow = stress::class_of("123456789 7\n");
  stress::Costs costs(0);
  int slow_runs = 0;
  for (int turn = 0; turn < 6000; ++turn) {
    ASSERT_TRUE(costs.allows(quick));
    costs.note(quick, 0.001, false);
    if (!costs.allows(slow)) continue;
    costs.note(slow, 0.5, false);
    ++slow_runs;
  }
  EXPECT_NEAR(slow_runs, 8, 1);  // 4 s beside 6 s

  stress::Costs without_a_clock(std::nullopt);
  without_a_clock.note(quick, 0.001, false);
  without_a_clock.note(slow, 0.5, false);
  EXPECT_TRUE(without_a_clock.allows(slow));
}

TEST(Suite, HasDifferentValidInputsFromTheSmallestToTheFullSize) {
  const shape::Shape source("in.shape", "n in 1..3000\na[n] in 1..1e9\n");
  std::set<std::string> inputs;
  const std::vector<choice::SuiteInput> suite = choice::suite_inputs(source);
  for (const auto& [name, make, draw] : suite) {
    EXPECT_TRUE(inputs.insert(make()).second) << name;
    if (name.starts_with("hard/")) continue;
    EXPECT_EQ(values_in(source, make()).size() == 3001, name.starts_with("large/")) << name;
  }
  EXPECT_EQ(suite.front().make(), "1\n1\n");
  EXPECT_GT(suite.size(), 30U);
}

}  // namespace
}  // namespace clove::test
