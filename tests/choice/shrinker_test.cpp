// Bugs are planted as conditions on an input, and the shrinker must reach their known minimum.
#include "choice/shrinker.hpp"

#include <bit>
#include <numeric>
#include <set>
#include <sstream>

#include "shape/shape.hpp"
#include "support/sources.hpp"

namespace clove::test {
namespace {

#ifdef CLOVE_SANITIZED
constexpr int starts_wanted = 2;
#else
constexpr int starts_wanted = 12;
#endif

using Numbers = std::vector<std::int64_t>;
using Bug = std::function<bool(const std::string& input)>;

Numbers numbers_in(const std::string& input) {
  Numbers numbers;
  std::istringstream stream(input);
  for (std::int64_t number = 0; stream >> number;) numbers.push_back(number);
  return numbers;
}

Bug on_numbers(std::function<bool(const Numbers&)> fails) {
  return [fails = std::move(fails)](const std::string& input) { return fails(numbers_in(input)); };
}

struct Shrunk {
  std::string input;
  int candidates = 0;
};

Shrunk shrunk(const shape::Shape& shape, const std::string& input, const Bug& fails) {
  Shrunk best{input};
  EXPECT_TRUE(fails(input));
  choice::shrink(shape, choice::flat_record(values_in(shape, input)),
                 {[&](const std::string& candidate) {
                    if (!fails(candidate)) return false;
                    best.input = candidate;
                    return true;
                  },
                  [&] { ++best.candidates; }});
  values_in(shape, best.input);
  return best;
}

std::string shrunk_from(std::string_view shape, const std::string& input, const Bug& fails) {
  return shrunk(shape::Shape("a.shape", shape), input, fails).input;
}

void expect_from_many_seeds(std::string_view text, const Bug& fails, std::string_view minimum) {
  SCOPED_TRACE(text);
  const shape::Shape shape("a.shape", text);
  std::set<std::string> starts;
  for (std::uint64_t seed = 0; seed < 20'000 && std::ssize(starts) < starts_wanted; ++seed) {
    const std::string input = shape.generate_from(seed, {30});
    if (fails(input) && starts.insert(input).second) {
      EXPECT_EQ(shrunk(shape, input, fails).input, minimum) << "from " << input;
    }
  }
  EXPECT_EQ(std::ssize(starts), starts_wanted);
}

TEST(Shrinker, CountsUpToTheLeastOfScatteredFailures) {
  expect_from_many_seeds("n in 1..10000", on_numbers([](auto& v) { return v[0] % 36 == 35; }),
                         "35\n");
  expect_from_many_seeds("n in 1..1e18", on_numbers([](auto& v) { return v[0] % 97 == 60; }),
                         "60\n");
  expect_from_many_seeds("a in 1..1e9, b in 1..1e9",
                         on_numbers([](auto& v) { return v[0] % 7 == 5 && v[1] % 11 == 9; }),
                         "5 9\n");
}

TEST(Shrinker, BisectsToAThreshold) {
  expect_from_many_seeds("n in -1e18..1e18", on_numbers([](auto& v) { return v[0] < -123456789; }),
                         "-123456790\n");
  expect_from_many_seeds("n in 1..1e9", on_numbers([](auto& v) { return v[0] * v[0] > INT32_MAX; }),
                         "46341\n");
}

TEST(Shrinker, DividesOutACommonFactorAndNarrowsTheGap) {
  const Bug one_is_a_halving_of_another = on_numbers([](const Numbers& v) {
    for (std::size_t i = 1; i < v.size(); ++i) {
      for (std::size_t j = 1; j < v.size(); ++j) {
        if (v.size() > 3 && v[i] > v[j] && v[i] % v[j] == 0 && v[j] > v.back() &&
            std::has_single_bit(static_cast<std::uint64_t>(v[i] / v[j])) && v[j] % v.back() == 0)
          return true;
      }
    }
    return false;
  });
  EXPECT_EQ(shrunk_from("n in 1..9\na[n] in 1..1e9", "3\n1835008 114688 7\n",
                        one_is_a_halving_of_another),
            "3\n2 4 1\n");
  EXPECT_EQ(shrunk_from("a in 1..1e9, b in 1..1e9", "370370367 864197523\n",
                        on_numbers([](auto& v) { return 7 * v[0] == 3 * v[1]; })),
            "3 7\n");
}

TEST(Shrinker, KeepsTiesSumsAndDigits) {
  expect_from_many_seeds("n in 1..1e5\na[n] in 1..1e9",
                         on_numbers([](auto& v) { return v.size() > 3 && v[1] == v.back(); }),
                         "3\n1 1 1\n");
  expect_from_many_seeds("n in 1..1e5\na[n] in 1..1e9", on_numbers([](const Numbers& v) {
                           return std::reduce(v.begin() + 1, v.end()) > 1'500'000'000;
                         }),
                         "2\n500000001 1000000000\n");
  EXPECT_EQ(shrunk_from("n in 1..1e18", "912747831200477\n",
                        [](auto& input) { return input.find("7478") != std::string::npos; }),
            "7478\n");
}

TEST(Shrinker, RaisesValuesToReachASumWithFewer) {
  const std::string thousand_items =
      fmt::format("1000\n{}\n", fmt::join(Numbers(1000, 3'000'000), " "));
  EXPECT_EQ(
      shrunk_from("n in 1..1e5\na[n] in 1..1e9", thousand_items, on_numbers([](const Numbers& v) {
                    return std::reduce(v.begin() + 1, v.end()) > INT32_MAX;
                  })),
      "3\n147483648 1000000000 1000000000\n");
}

TEST(Shrinker, KeepsOnlyTheTestAndTheLettersThatMatter) {
  expect_from_many_seeds(
      "t in 1..100\nrepeat t { s[1..50] in \"a-c\" }",
      [](auto& input) { return input.find("cab") != std::string::npos; }, "1\ncab\n");
}

Bug on_text(const char* part) {
  return [part](const std::string& input) { return input.find(part) != std::string::npos; };
}

TEST(Shrinker, KnowsDecimalsAndPatterns) {
  expect_from_many_seeds(
      "x in -100..100 decimals 2", [](auto& input) { return std::stod(input) > 2.5; }, "2.51\n");
  expect_from_many_seeds("s in /[1-9][0-9]{0,99}/", on_text("07"), "107\n");
  expect_from_many_seeds("n in 1..99\nw[n] in /YES|NO/", on_text("NO YES"), "2\nNO YES\n");
  expect_from_many_seeds("n in 1..99\nb[2*n] in \"()\" balanced", on_text("))("), "3\n(())()\n");
}

TEST(Shrinker, KnowsUncountedRepeatsAndState) {
  expect_from_many_seeds("repeat 1..20 { n in 1..99 }\n\"0\"",
                         on_numbers([](auto& v) { return v.size() > 2 && v[0] > v[1]; }),
                         "2\n1\n0\n");
  expect_from_many_seeds("n in 1..99\nrepeat n { t in prev(t, 0)+1..1e9 }",
                         on_numbers([](auto& v) { return v.size() > 3 && v.back() - v[1] >= 50; }),
                         "3\n1\n2\n51\n");
  expect_from_many_seeds(R"(q in 1..99
      let size = 0
      repeat q { one of {
        {
          "push", x in 1..9
          size = size + 1
        }
        {
          require size > 0
          "pop"
          size = size - 1
        }
      } })",
                         on_text("pop\npop"), "4\npush 1\npush 1\npop\npop\n");
  expect_from_many_seeds("q in 1..99\nif q > 9 { z in 1..q } else { \"none\" }",
                         on_numbers([](auto& v) { return v.size() == 2 && v[1] >= 3; }), "10\n3\n");
}

TEST(Shrinker, CutsALargeConnectedGraphToItsThresholdInFewRuns) {
  const shape::Shape shape("a.shape", "n in 1..800, m in 0..1600\ngraph n m connected");
  for (const auto& [column, header] : {std::pair(0U, "444 443\n"), {1U, " 444\n"}}) {
    const Shrunk best = shrunk(shape, shape.generate_from(3, {choice::Scale::unlimited}),
                               [column = column](const std::string& input) {
                                 return numbers_in(input.substr(0, 12))[column] >= 444;
                               });
    EXPECT_TRUE(best.input.substr(0, best.input.find('\n') + 1).ends_with(header))
        << best.input.substr(0, 20);
    EXPECT_LT(best.candidates, 1500);
  }
}

}  // namespace
}  // namespace clove::test
