// Each family is held to what it is for, by the program that it should defeat where there is one.
#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <queue>
#include <set>

#include "shape/kinds.hpp"
#include "shape/shape.hpp"
#include "support/sources.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

using choice::Family;

std::vector<std::int64_t> hard_values(const char* text, Family family, std::uint64_t seed = 1) {
  const shape::Shape shape("s", text);
  return values_in(shape, shape.generate_from(seed, choice::FullSize{"", family}.scale()));
}

TEST(HardInputs, AreThoseThatTheShapeHasAPlaceFor) {
  const auto names = [](const char* text) {
    std::vector<std::string_view> all;
    for (const choice::FullSize& input : shape::Shape("s", text).hard_families())
      all.push_back(input.name);
    return all;
  };
  using Names = std::vector<std::string_view>;
  EXPECT_EQ(names("n in 1..9"), Names{});
  EXPECT_EQ(names("s[1..9] in \"ab\""), (Names{"thue-morse", "periodic"}));
  EXPECT_EQ(names("graph 9 9"), (Names{"path-with-shortcuts", "grid", "clique"}));
  EXPECT_EQ(names("repeat 9 { x in 0..9, y in 0..9 }"),
            (Names{"grid", "on-a-circle", "on-a-line", "one-lowest", "one-lowest"}));
}

TEST(HardInputs, TakeTurnsWithTheGeneralOnes) {
  const std::vector<choice::FullSize> own{{"a", Family::grid}, {"b", Family::circle}};
  std::vector<std::string_view> names;
  for (const choice::FullSize& input : choice::full_size_inputs_with(own))
    names.push_back(input.name);
  ASSERT_EQ(names.size(), choice::full_size_inputs().size() + 2);
  names.resize(6);
  EXPECT_EQ(names, (std::vector<std::string_view>{"all-highest", "a", "random", "b", "all-lowest",
                                                  "rising"}));
}

TEST(HardInputs, AreValidForEveryKindOfShape) {
  for (const Kind& kind : kinds) {
    const shape::Shape shape("s", kind.shape);
    for (const choice::FullSize& input : shape.hard_families()) {
      for (const std::int64_t length : {1, 3, 20}) {
        choice::Scale scale = input.scale();
        scale.length = length;
        EXPECT_NO_THROW(values_in(shape, shape.generate_from(1, scale)))
            << kind.name << ' ' << input.name;
      }
    }
  }
}

TEST(HardInputs, FitEverySmallGraph) {
  for (const char* const words : {"", "connected", "directed", "directed connected",
                                  "acyclic connected", "rising connected"}) {
    for (int n = 1; n <= 7; ++n) {
      for (int m = n - 1; m <= n * (n - 1) / 2; ++m) {
        const shape::Shape shape("s", fmt::format("graph {} {} {}", n, m, words));
        for (const choice::FullSize& input : shape.hard_families())
          EXPECT_NO_THROW(values_in(shape, shape.generate_from(1, input.scale())))
              << n << ' ' << m << ' ' << words << ' ' << input.name;
      }
    }
  }
}

// How many edges a search from vertex 1 looks at. `values` are n, m and the edges with weights.
// A queue is SPFA; a heap is Dijkstra's method without the test for an entry that is out of date.
std::int64_t edges_searched(const std::vector<std::int64_t>& values, bool uses_heap) {
  std::map<std::int64_t, std::vector<std::pair<std::int64_t, std::int64_t>>> edges;
  for (std::size_t i = 2; i < values.size(); i += 3) {
    edges[values[i]].emplace_back(values[i + 1], values[i + 2]);
    edges[values[i + 1]].emplace_back(values[i], values[i + 2]);
  }
  std::vector<std::int64_t> distance(static_cast<std::size_t>(values[0]) + 1, INT64_MAX);
  std::vector<bool> waits(distance.size());
  std::priority_queue<std::pair<std::int64_t, std::int64_t>> next;
  next.emplace(distance[1] = 0, 1);
  std::int64_t searched = 0;
  while (!next.empty()) {
    const auto from = static_cast<std::size_t>(next.top().second);
    next.pop();
    waits[from] = false;
    for (const auto& [target, weight] : edges[static_cast<std::int64_t>(from)]) {
      ++searched;
      const auto to = static_cast<std::size_t>(target);
      if (distance[from] + weight >= distance[to]) continue;
      distance[to] = distance[from] + weight;
      if (uses_heap || !waits[to]) next.emplace(uses_heap ? -distance[to] : -searched, target);
      waits[to] = true;
    }
  }
  return searched;
}

TEST(HardInputs, SlowDownShortestPaths) {
  for (const char* const text :
       {"n in 2..1500, m in 1..3000\ngraph n m connected with w in 1..1e9",
        "n in 2..1500, m in 1..3000\nrepeat m { u in 1..n, v in 1..n, w in 0..1e9 }"}) {
    const auto random = hard_values(text, Family::uniform);
    EXPECT_GT(edges_searched(hard_values(text, Family::grid), false),
              4 * edges_searched(random, false))
        << text;
    EXPECT_GT(edges_searched(hard_values(text, Family::shortcuts), true),
              30 * edges_searched(random, true))
        << text;
  }
}

TEST(HardInputs, PutTheEdgesOfACliqueOnFewVertices) {
  const auto ends = hard_values("graph 1000 45", Family::clique);
  EXPECT_EQ(std::set(ends.begin(), ends.end()).size(), 10U);
}

TEST(HardInputs, PutPointsOnALineAndOnACircle) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const auto line = hard_values("x[50] in -1e6..1e6\ny[50] in 0..1e5", Family::collinear, seed);
    ASSERT_TRUE(line[0] != line[1] || line[50] != line[51]);
    for (std::size_t i = 2; i < 50; ++i)
      EXPECT_EQ((line[1] - line[0]) * (line[50 + i] - line[50]),
                (line[i] - line[0]) * (line[51] - line[50]));
  }
  const auto circle = hard_values("repeat 99 { x in -1e9..1e9, y in -1e9..1e9 }", Family::circle);
  std::set<std::pair<bool, bool>> quadrants;
  for (std::size_t i = 0; i < circle.size(); i += 2) {
    EXPECT_NEAR(std::hypot(circle[i], circle[i + 1]), 1e9, 2);
    quadrants.emplace(circle[i] < 0, circle[i + 1] < 0);
  }
  EXPECT_EQ(quadrants.size(), 4U);
}

TEST(HardInputs, MakeAPolynomialHashCollide) {
  const auto letters = hard_values("s[4096] in \"a-z\"", Family::thue_morse);
  std::array<std::uint64_t, 2> hashes{};
  for (std::size_t i = 0; i < letters.size(); ++i)
    hashes.at(i / 2048) = hashes.at(i / 2048) * 131 + static_cast<std::uint64_t>(letters[i]);
  EXPECT_NE(letters[0], letters[2048]);
  EXPECT_EQ(hashes[0], hashes[1]);
}

TEST(HardInputs, HaveAPeriodOrANearMajority) {
  std::set<std::ptrdiff_t> periods;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const auto letters = hard_values("s[400] in \"a-z\"", Family::periodic, seed);
    std::ptrdiff_t period = 1;
    while (!std::equal(letters.begin() + period, letters.end() - 1, letters.begin())) ++period;
    periods.insert(period);

    std::map<std::int64_t, int> counts;
    int most = 0;
    for (const std::int64_t value : hard_values("a[400] in 1..1e9", Family::near_majority, seed))
      most = std::max(most, ++counts[value]);
    EXPECT_NEAR(most, 200, 40);
  }
  EXPECT_EQ(periods, (std::set<std::ptrdiff_t>{1, 2, 3, 5, 17}));
}

TEST(HardInputs, HaveEachLimitAtItsLeastWhileTheOthersAreAtTheirGreatest) {
  const shape::Shape shape("s", "n in 1..3, k in 2..1e9\na[n] in -5..7");
  std::vector<std::string> inputs;
  for (const choice::FullSize& input : shape.hard_families()) {
    if (input.family == Family::one_lowest) inputs.push_back(shape.generate_from(1, input.scale()));
  }
  EXPECT_EQ(inputs, (std::vector<std::string>{"1 1000000000\n7\n", "3 2\n7 7 7\n",
                                              "3 1000000000\n-5 -5 -5\n"}));
}

}  // namespace
}  // namespace clove::test
