// Each strategy against a bug of its kind, which small random inputs miss.
#include <cmath>

#include "fake_host.hpp"

namespace clove::test {
namespace {

class StressStrategy : public OnFakeHost {
 protected:
  using Make = decltype(stress::StrategyRow::make);

  void expect_found_only_with(Make make, std::uint64_t cases, std::uint64_t seeds = 5) {
    std::vector<stress::StrategyRow> rows{stress::all_strategies.front()};
    ASSERT_EQ(rows[0].make, stress::small_draws);
    EXPECT_EQ(finding_of(search({.cases = cases, .strategies = rows})), "AC");
    rows.push_back(*std::ranges::find(stress::all_strategies, make, &stress::StrategyRow::make));
    for (std::uint64_t seed = 1; seed <= seeds; ++seed)
      EXPECT_TRUE(search({.seed = seed, .cases = cases, .strategies = rows}).failure) << seed;
    EXPECT_TRUE(search({.cases = 4 * cases}).failure) << "beside all the others";
  }

  void give_the_solution_a_source(std::string_view source) {
    write("mine.txt", source);
    solution.program.sources = {path("mine.txt")};
  }

  static constexpr const char* three_numbers = "x in 1..1e9, y in 1..1e9, z in 1..1e9";
};

TEST_F(StressStrategy, SmallestFirstReachesTheOneWrongInput) {
  set_shape("a in 1..1e9, b in 1..1e9");
  plant([](auto& v) { return v[0] == 13 && v[1] == 11; });
  expect_found_only_with(stress::smallest_first, 1500, 1);
}

TEST_F(StressStrategy, OwnWordsSpellsTheWordsOfTheSource) {
  set_shape("s[1..200] in \"A-Z\"");
  give_the_solution_a_source(R"(if (strstr(s, "WUBWUB")) puts("1");)");
  host.programs["mine"] = [](const std::string& input, judge::Start) {
    return FakeRun{input.find("WUBWUB") == std::string::npos ? "0" : "1"};
  };
  expect_found_only_with(stress::own_words, 750);
}

TEST_F(StressStrategy, OwnNumbersUsesTheNumbersOfTheSource) {
  set_shape(three_numbers);
  give_the_solution_a_source("if (y - 1 == 86028121) ++sum;");
  plant([](auto& v) { return v[1] - 1 == 86028121; });
  expect_found_only_with(stress::own_numbers, 750);
}

TEST_F(StressStrategy, BisectionClosesInOnAThreshold) {
  constexpr std::int64_t threshold = 7919LL * 104729 * 54321;
  set_shape("n in 1..1e15");
  plant([](auto& v) { return v[0] == threshold; }, [](auto& v) { return v[0] >= threshold; });
  expect_found_only_with(stress::bisection, 5000);
}

TEST_F(StressStrategy, UsualTrapsTriesLargeCubes) {
  set_shape("n in 1..1e18");
  plant([](auto& v) {
    const std::int64_t root = std::llround(std::cbrt(static_cast<double>(v[0])));
    return root * root * root == v[0] && root > 3000 && root % 2 != 0 && root % 5 != 0;
  });
  expect_found_only_with(stress::usual_traps, 1500);
}

TEST_F(StressStrategy, UsualTrapsTriesValuesThatFollowFromOthers) {
  set_shape(three_numbers);
  plant([](auto& v) { return v[1] * v[1] == 4 * v[0] * v[2] && v[1] > 1 << 20 && v[0] != v[2]; });
  expect_found_only_with(stress::usual_traps, 15'000);
}

TEST_F(StressStrategy, MutationStartsFromTheTests) {
  set_shape(three_numbers);
  add_test("1", "714288 5 5\n", "0");
  plant([](auto& v) { return v[0] == 714288 && v[1] > v[2]; });
  expect_found_only_with(stress::mutation, 500);
}

TEST_F(StressStrategy, MediumDrawsPutHundredsOfTinyTestsInOneInput) {
  set_shape("t in 1..1000\nrepeat t {\nn in 1..9\na[n] in 1..9\n}");
  plant([](auto& v) { return v[0] >= 200; });
  expect_found_only_with(stress::medium_draws, 300);
}

TEST_F(StressStrategy, FullSizeDrawsOverflowACountOfPairs) {
  set_shape("n in 1..1e4, k in 1..100\na[n] in 1..1e9");
  plant([](const InputNumbers& v) {
    std::map<std::int64_t, std::int64_t> seen;
    std::int64_t pairs = 0;
    for (std::size_t i = 2; i < v.size(); ++seen[v[i++] % v[1]])
      pairs += seen[(v[1] - v[i] % v[1]) % v[1]];
    return pairs > 40'000'000;
  });
  expect_found_only_with(stress::full_size_draws, 500, 1);
}

TEST_F(StressStrategy, FullSizeDrawsPutOneHugeTestAmongMany) {
  set_shape("t in 1..1000\nrepeat t {\nn in 1..2e4\na[n] in 1..9\n}\nrequire sum(n) <= 2e4");
  plant([](auto& v) { return v[0] >= 500 && std::ranges::max(v) >= 10'000; });
  expect_found_only_with(stress::full_size_draws, 500, 1);
}

TEST_F(StressStrategy, FullSizeDrawsFillOneBucketOfAHashTable) {
  set_shape("n in 1..2e4\na[n] in 1..1e9");
  plant([](const InputNumbers& v) {
    constexpr std::int64_t buckets = 20'753;
    int same = 0;
    for (std::size_t i = 2; i < v.size(); ++i)
      same += v[i] % buckets == v[1] % buckets && v[i] > v[i - 1] ? 1 : 0;
    return same > 15'000;
  });
  expect_found_only_with(stress::full_size_draws, 500, 1);
}

}  // namespace
}  // namespace clove::test
