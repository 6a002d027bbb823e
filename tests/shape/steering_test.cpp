// Conditions must neither hide valid inputs from the generator nor keep it from its limits.
#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "shape/shape.hpp"
#include "support/shell.hpp"
#include "support/sources.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

constexpr choice::Scale full_size{choice::Scale::unlimited};

std::string replay_of(const shape::Shape& shape, std::string_view input) {
  const choice::Record record = choice::flat_record(values_in(shape, input));
  choice::Choices choices(record);
  return shape.generate(choices);
}

// The recogniser knows nothing of steering, so it tells which inputs the replay must give back.
TEST(Steering, MovesNoValueOfAValidInput) {
  const std::string lines = R"(n in 1..3, k in -2..3
      let total = 0
      a[n] in -1..2
      s[n] in "ab"
      repeat i in 1..n {{
        x in -2..2
        let step = x - prev(x, 0)
        one of {{
          "pop"
          {{ "push", y in -1..i
            total = total + y }}
        }}
        {}
      }}
      z in 0..2
      {})";
  const std::vector<std::array<const char*, 2>> conditions{
      {"", "require sum(y) <= 0 and sum(y) >= -1"},
      {"", "require sum(x*i) == k"},
      {"", "require sum(a) - sum(x) > z"},
      {"", "require sum(abs(step)) <= 2"},
      {"", "require total + z == k"},
      {"", "require distinct(x) and distinct(a)"},
      {"", "require not distinct(x) or k > 1"},
      {"", "require max(a) - min(a) == k"},
      {"", "require count(a, k) == count(s, \"a\")"},
      {"", "require s != \"ab\" and s[n] == \"b\""},
      {"", "require k * n % 3 == -z or k / n > 1"},
      {"", "if k > 0 { require a[1] + a[n] == z } else { require n == 2 }"},
      {"require a[i] >= a[n+1-i]", ""},
      {"require step != 0 and total <= 1", ""},
      {"if i > 1 { require a[i] != a[i-1] + k }", ""},
      {"require x^2 < k^2 + gcd(n, k)", ""}};
  const shape::Shape loose("loose", fmt::format(fmt::runtime(lines), "", ""));
  std::vector<std::string> inputs;
  for (std::uint64_t seed = 0; seed < 300; ++seed) inputs.push_back(loose.generate_from(seed, {3}));
  for (const auto& [inside, after] : conditions) {
    const shape::Shape shape("s", fmt::format(fmt::runtime(lines), inside, after));
    int valid = 0;
    for (const std::string& input : inputs) {
      try {
        EXPECT_EQ(replay_of(shape, input), input) << inside << after;
        ++valid;
      } catch (const text::FormatError&) {
        // It breaks the condition.
      }
    }
    EXPECT_GT(valid, 5) << inside << after;
    expect_sound(shape, 20);
  }
}

TEST(Steering, ALimitOnOneBranchLeavesTheOthersFree) {
  const char* const lines = "q in 1..100\nrepeat q { one of {\n\"pop\"\n\"push\", x in 1..9\n} }\n";
  const shape::Shape shape("s", fmt::format("{}require sum(x) <= 5", lines));
  EXPECT_EQ(values_in(shape, shape.generate_from(1, full_size))[0], 100);
  const std::string pops = "8\npop\npop\npop\npop\npop\npop\npop\n";
  EXPECT_EQ(replay_of(shape, pops + "pop\n"), pops + "pop\n");
  const shape::Shape both("s", fmt::format("{}require sum(x) <= 5 and sum(x) >= 1", lines));
  EXPECT_EQ(replay_of(both, pops + "push 1\n"), pops + "push 1\n");
}

TEST(Steering, ReachesTheLimitWithoutStartingAgain) {
  for (const char* const rest :
       {"a[n] in 1..1e9\nrepeat i in 2..n { require a[i] != a[i-1] }",
        "repeat n { t in prev(t, 0)+1..n }", "repeat n { t in prev(t, 0)+10..1e9 }",
        "repeat n { x in 1..n }\nrequire distinct(x)", "b[2*n] in \"()\" balanced",
        "a[n] in 0..1\nrequire count(a, 1) == n/2", "s in /[1-9][0-9]{n}/"}) {
    const shape::Shape shape("s", fmt::format("n in 1..3000\n{}", rest));
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      choice::Choices choices(seed, full_size);
      EXPECT_EQ(values_in(shape, shape.generate(choices))[0], 3000) << rest;
      EXPECT_LT(choices.shortfall.dropped_draws, 30) << rest;
    }
  }
}

// At most 26 + 676 + 1207 different words have 5000 letters in all.
TEST(Steering, SharesALimitOnTheirLengthAmongDistinctWords) {
  for (const char* const word : {"s[1..5000] in \"a-z\"", "s in /[a-z]+/"}) {
    const shape::Shape shape(
        "s",
        fmt::format("n in 1..5000\nrepeat n {{ {} }}\nrequire distinct(s) and sum(len(s)) <= 5000",
                    word));
    for (std::uint64_t seed = 0; seed < 2; ++seed) {
      const std::vector<std::string> words = text::words_of(shape.generate_from(seed, full_size));
      EXPECT_GT(words.size(), 954U) << word;
      EXPECT_EQ(std::accumulate(words.begin() + 1, words.end(), std::string()).size(), 5000U)
          << word;
    }
  }
}

TEST(Steering, MeetsALimitOnHowOftenEachValueComes) {
  for (const char* const rest :
       {"a[n] in 1..k\nrepeat i in 1..k { require count(a, i) >= 1 }",
        "a[n] in 0..k-1 sorted\nrepeat i in 1..k { require count(a, i-1) > 0 }",
        "a[2*k] in 1..k\nrepeat i in 1..k { require count(a, i) == 2 }\nb[n] in 1..1",
        "a[n] in 1..k\nrepeat i in 1..k { require count(a, i) <= 3 }"}) {
    const shape::Shape shape("s", fmt::format("n in 1..1000, k in 1..400\n{}", rest));
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      choice::Choices choices(seed, full_size);
      const std::vector<std::int64_t> values = values_in(shape, shape.generate(choices));
      EXPECT_EQ(std::pair(values[0], values[1]), std::pair(1000L, 400L)) << rest;
      EXPECT_EQ(choices.shortfall.dropped_draws, 0) << rest;
    }
  }
}

TEST(Steering, RaisesWhatBoundsASize) {
  const shape::Shape shape("s", "n in 1..100, k in 0..n\nrepeat k { x in 1..9 }");
  for (std::uint64_t seed = 0; seed < 10; ++seed)
    EXPECT_EQ(values_in(shape, shape.generate_from(seed, full_size))[1], 100);
}

TEST(Steering, SaysWhereTheLimitIsOutOfReach) {
  const shape::Shape shape("s", "n in 1..1000\nrepeat n { x in 1..20 }\nrequire distinct(x)");
  choice::Choices choices(1, full_size);
  EXPECT_LE(values_in(shape, shape.generate(choices))[0], 20);
  EXPECT_TRUE(
      contains(choices.shortfall.size, "s:3: the input may be smaller than its limits allow"));
  EXPECT_GT(choices.shortfall.dropped_draws, 0);
}

TEST(Steering, PutsTheStartOfAMazeAnywhere) {
  const shape::Shape shape("s",
                           "repeat 4 { row[4] in \".#A\" }\nrequire sum(count(row, \"A\")) == 1");
  std::set<std::size_t> places;
  for (std::uint64_t seed = 0; seed < 150; ++seed)
    places.insert(shape.generate_from(seed, {}).find('A'));
  EXPECT_EQ(places.size(), 16U);
}

TEST(Families, SetTheValuesAndTheShareOfEachTest) {
  using choice::Family;
  using choice::Tests;
  const shape::Shape shape(
      "s", "t in 1..3\nrepeat t {\nn in 1..9\na[n] in 1..5\ntree n\n}\nrequire sum(n) <= 5");
  const auto input = [&shape](Family family, Tests tests) {
    return shape.generate_from(
        1, {.length = choice::Scale::unlimited, .family = family, .tests = tests});
  };
  EXPECT_EQ(input(Family::rising, Tests::fewest), "1\n5\n1 2 3 4 5\n1 2\n2 3\n3 4\n4 5\n");
  EXPECT_TRUE(input(Family::highest, Tests::huge_first).starts_with("3\n3\n5 5 5\n"));
  EXPECT_TRUE(input(Family::lowest, Tests::huge_last).starts_with("3\n1\n1\n1\n1\n3\n1 1 1\n"));
}

TEST(Steering, GivesNeighbouringSeedsDifferentValues) {
  const shape::Shape shape("s", "a in 1..1e9");
  std::set<std::string> inputs;
  for (std::uint64_t seed = 7; seed <= 10; ++seed) inputs.insert(shape.generate_from(seed, {}));
  EXPECT_GE(inputs.size(), 3U);
  for (std::uint64_t seed = 0; seed < 100; ++seed) inputs.insert(shape.generate_from(seed, {}));
  EXPECT_GE(inputs.size(), 40U);
}

}  // namespace
}  // namespace clove::test
