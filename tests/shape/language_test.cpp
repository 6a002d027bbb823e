#include <gtest/gtest.h>

#include <map>
#include <numeric>
#include <set>

#include "choice/shrinker.hpp"
#include "shape/kinds.hpp"
#include "shape/shape.hpp"
#include "support/shell.hpp"
#include "support/sources.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

using shape::Shape;
constexpr choice::Scale largest{choice::Scale::unlimited};

template <class Work>
std::string error_of(Work work) {
  try {
    work();
  } catch (const text::Error& error) {
    return std::string(text::lines_of(error.what())[0]);
  }
  return "no error";
}

class KindOfProblem : public testing::TestWithParam<Kind> {};

TEST_P(KindOfProblem, IsGeneratedAndValidated) {
  const Shape shape("in.shape", GetParam().shape);
  EXPECT_EQ(shape.warnings(), std::vector<std::string>());
  EXPECT_NO_THROW(values_in(shape, GetParam().valid));
  EXPECT_EQ(error_of([&] { values_in(shape, GetParam().invalid); }),
            fmt::format("in:{}", GetParam().complaint));
  expect_sound(shape, 60);

  // What an editor on Windows makes of an input has the same values.
  const std::string saved = text::replaced(GetParam().valid, "\n", " \r\n");
  numbers::TokenReader reader("in", text::source_of(saved), numbers::Spacing::any);
  EXPECT_EQ(shape.recognise(reader), values_in(shape, GetParam().valid));
}

TEST_P(KindOfProblem, ReachesItsFullSize) {
  const Shape shape("in.shape", GetParam().shape);
  choice::Choices choices(1, largest);
  const std::string big = shape.generate(choices);
  EXPECT_GT(big.size(), 400U);
  EXPECT_EQ(choices.shortfall.size, "");
  EXPECT_NO_THROW(values_in(shape, big));
}

TEST_P(KindOfProblem, ShrinksToItsSmallestInputIfAllFail) {
  const Shape shape("in.shape", GetParam().shape);
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    std::string best = shape.generate_from(seed, {30});
    choice::shrink(shape, choice::flat_record(values_in(shape, best)),
                   {[&](const std::string& input) {
                     values_in(shape, best = input);
                     return true;
                   }});
    EXPECT_EQ(best, GetParam().smallest) << "seed " << seed;
  }
}

INSTANTIATE_TEST_SUITE_P(Shapes, KindOfProblem, testing::ValuesIn(kinds),
                         [](const auto& kind) { return kind.param.name; });

TEST(Shape, PointsAtItsMistakes) {
  const std::vector<std::array<std::string, 2>> cases{
      {"", "1:1: the shape is empty; `clove show shapes` has one to start from"},
      {"n 1..5", "1:3: expected \"in\", found \"1\""},
      {"n in 1..5 m", "1:11: expected the end of the line, found \"m\""},
      {"tree in 1..5", "1:6: expected a number or a name, found the reserved word \"in\""},
      {"size in 1..5\na[szie] in 1..2", "2:3: unknown name \"szie\"; did you mean \"size\"?"},
      {"repeat 2 { n in 1..5 }\nm in 1..n",
       "2:9: unknown name \"n\": its block has ended, so only sum() and distinct() can use it"},
      {"n in 1..5, n in 1..5", "1:12: the name \"n\" is already in use"},
      {"repeat 2 {\nn in 1..5", "1:10: this { is not closed"},
      {"n in 5..1", "1:6: the range 5..1 is empty"},
      {"n in 1..1, k in 1..n-1", "1:17: the range 1..0 is empty when n = 1"},
      {"n in 1..1e19", "1:9: 10000000000000000000 overflows 64 bits"},
      {"n in 1..1.25e1",
       "1:9: expected an integer, found a real number; after the range, write `decimals 2` or so"},
      {"n in 4..4, m in 1..n*4e18", "1:21: 16000000000000000000 overflows 64 bits when n = 4"},
      {"n in 0..0, m in 1..9/n", "1:21: division by zero"},
      {"n in -1..-1\na[n] in 1..2", "2:3: the count -1 is negative when n = -1"},
      {"a[2] in 1..2\nx in 1..a[3]", "2:9: there is no a[3]: the list has 2 values, from index 1"},
      {"a[6] in 1..5 distinct", "1:1: 6 distinct values are wanted, but the range has only 5"},
      {"n in 1..9\nrequire n > 9",
       "2:11: this `require` almost never holds; narrow the ranges instead"},
      {"a[50] in 1..1e9\nrequire sum(a) % 999999937 == 7",
       "2:28: this `require` almost never holds; narrow the ranges instead"},
      {"n in 1..9\nrequire n < 2 || n > 5",
       "2:15: expected the end of the line, found \"||\"; write `or`"},
      {"n in 1..9\nrequire n > 2 && n < 5",
       "2:15: expected the end of the line, found \"&&\"; write `and`"},
      {"n in 1..9, a in 1..n\nb = n-a",
       "2:1: write `b in n-a..n-a` to print b, or `let b = n-a` to name it without printing"},
      {"1 <= n <= 100", "1:1: a condition cannot stand alone; write `n in 1..100`"},
      {"n in 1..9\n2 <= n <= 5",
       "2:1: a condition cannot stand alone; write `require 2 <= n <= 5`"},
      {"s in /(a/", "1:7: this ( is not closed"},
      {"s in /a**/", "1:9: this repeats a repetition; put the first in brackets"},
      {"s in /a{5,2}/", "1:9: no count is in this range"},
      {"s in /((a{999}){999}){999}/",
       "1:1: a word would be longer than the limit of 20000000 letters"},
      {"s in /a?/, n in 1..2", "1:1: a word that may be empty must be last on its line"},
      {"s[3] in \"()\" balanced", "1:1: a balanced word needs an even length"},
      {"s[3] in \"ab\"\nx in 1..s",
       "2:9: this is a word, not a number; len() gives its length, and == and != compare it with "
       "another word"},
      {"s[3] in \"ab\"\nrequire s[1] == 0",
       "2:17: expected a word, found a number; put it in quotes"},
      {"x in 0..1 decimals 1, y in 0..x/2 decimals 1",
       "1:31: expected an integer, found a real number; multiply instead, as in x*0.5"},
      {"x in prev(x, 0)..9",
       "1:11: prev() needs a value that each turn draws, but no `repeat` round it draws one called "
       "\"x\""},
      {"repeat 3 { x in 1..2 }\nrequire distinct(x)",
       "2:18: there are too few values for these to be distinct"},
      {"let x = 2\nrepeat 99 { x = x * x }", "2:19: this number has 1000 digits or more"},
      {"repeat 1..9 { let x = 1 }", "1:1: these turns print nothing, so they cannot be counted"},
      {"n in 1..9\nrequire n",
       "2:10: expected a comparison such as <= or ==, found the end of the shape"},
      {"graph 3 4", "1:1: no such graph has 3 vertices and 4 edges"},
      {"n in 3..3, m in 4..4\ngraph n m", "2:1: these ranges almost never allow such a graph"},
      {"a[1..3] in 1..2, n in 1..2",
       "1:1: a list whose length is not printed must be last on its line"},
      {"n in 1..9, x from n", "1:19: n is not a list or a collection"},
      {"a[2] in 1..9\nput 1 in a", "2:10: a is not a collection; one starts as `let bag = []`"},
      {"a[2] in 1..9\nb[2] from a",
       "2:6: expected \"in\", since `from` gives one value, found \"from\""},
      {"let b = [1]", "1:10: expected \"]\", since a collection starts empty, found \"1\""},
      {"let b = []\nx from b", "2:1: b is almost always empty here"},
      {"let b = []\ntake 1 from b", "2:1: b almost never holds this value; draw it as `x from b`"},
      {"let b = []\nx in 1..sum(b)",
       "2:13: b is a collection: write len(b), count(b, x), min(b) or max(b)"},
      {"let b = []\nx in 1..max(b)", "2:9: b is empty, so it has no min or max"},
      {"let b = []\nput 0.5 in b",
       "2:5: this has more decimals than b; end its `let` with `decimals 1`"},
      {"let b = []\nput 1 in b\nput \"a\" in b",
       "2:5: expected a word, found a number; put it in quotes"},
      {"let b = []\nput \"a b\" in b",
       "2:5: a word in a collection cannot be empty, or hold a space"},
      {"s in /[я]/", "1:8: a class or an escape must be ASCII; for other letters, write (а|б|в)"},
      {"s in /a\u00A0/", "1:8: a pattern must be printable, and its spaces plain"},
      {"n in 5", "1:7: expected \"..\", found the end of the shape"},
      {"n in 1 | 9..3", "1:10: the range 9..3 is empty"},
      {"k in 0..0, n in 1..k | 5..k", "1:17: the range 1..0 is empty when k = 0"},
      {"a[3] in 1 | 9 distinct", "1:1: 3 distinct values are wanted, but the range has only 2"},
      {"n in " + text::replaced(std::string(200, 'x'), "x", "1|") + "1",
       "1:206: a value has more than 100 alternatives"},
      {R"(w in "YES" | "NO")",
       "1:6: quotes hold an alphabet here; for one of several words, write a pattern such as "
       "/YES|NO/"},
      {R"(tree 2 with s[3] in "a ")",
       "1:13: with a space in its alphabet, a word must be alone on its line; a pattern such as "
       "/[a-z ]{1,80}/ need not be"},
      {"s[3] in \"z-a\"", "1:9: the range z-a is empty"},
      {"a[1e18] in 1..2",
       "1:3: the input would be larger than the limit of 20000000 values and lines"},
      {"n in " + std::string(5000, '('), "1:206: an expression has more than 200 parts"},
      {text::replaced(std::string(40, 'x'), "x", "repeat 1 {\n"),
       "33:8: blocks are nested more than 32 deep"},
  };
  for (const auto& row : cases) {
    EXPECT_EQ(error_of([&] { return Shape("s", row[0]).generate_from(1, {}); }), "s:" + row[1]);
  }
}

TEST(Shape, WarnsOfWhatIsProbablyNotMeant) {
  const std::vector<std::array<std::string, 2>> cases{
      {R"(s[5] in "+-/*")", R"(for a minus sign, write "-+/*")"},
      {R"(w[2] in "YES","NO")", "for one of these words, write /YES|NO/"},
      {R"(s[5] in "[a-z]")", R"(without them, write "a-z")"},
      {R"(w in "L R")", "for one of these words, write /L|R/"},
      {"w[3] in /a+/\nrequire sum(len(w)) < 9", "write sum(len(w[i]))"},
      {"s in /1.5/", R"(for a full stop, write \.)"},
      {"a[2] in 1..9\nb[2] in 1..9\nrequire sum(a*b) > 0", "not taken side by side"}};
  for (const auto& [text, advice] : cases) {
    const std::vector<std::string> warnings = Shape("s", text).warnings();
    ASSERT_EQ(warnings.size(), 1U) << text;
    EXPECT_TRUE(contains(warnings[0], advice));
  }
}

TEST(Shape, EvaluatesAsCppDoes) {
  const Shape shape("s", R"(len in 7..7, from in -len/2..-3, b in -7%3..-1, c in 2+3*4-2^3^0..12
      d in min(5, len, 9)..max(1, 2.5e1/5), e in -2^2..-4
      require not len < 7 and (b == 0 or c != 0) or 1/(len-7) == 0)");
  EXPECT_EQ(shape.generate_from(1, {}), "7 -3 -1 12\n5 -4\n");
}

TEST(Shape, NewerWordsAreStillNames) {
  const Shape shape(
      "s", "rising in 2..2, exactly in 1..1\ngraph rising exactly rising\ntree rising rising");
  EXPECT_EQ(shape.generate_from(1, {}), "2 1\n1 2\n1 2\n");
  const Shape bags("s", R"(let bag = []
      put in 3..3, from in 4..4
      put put in bag
      put from in bag
      take from from bag
      take from bag)");
  EXPECT_EQ(bags.generate_from(1, {}), "3 4\n3\n");
}

TEST(Shape, EachAlternativeComesOften) {
  const Shape shape("s", "x in 1..1e9 | 2e9\na[4] in 1..1e9 | 3e9 | 4e9");
  std::map<std::string, int> inputs_with;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const std::string input = shape.generate_from(seed, {});
    for (const char* const rare : {"2000000000", "3000000000", "4000000000"})
      inputs_with[rare] += contains(input, rare) ? 1 : 0;
  }
  for (const auto& [rare, inputs] : inputs_with) {
    EXPECT_GT(inputs, 15) << rare;
    EXPECT_LT(inputs, 85) << rare;
  }
}

TEST(Shape, ReadsTheSameHoweverItIsSaved) {
  const std::string plain =
      Shape("s", "n in 1..9\nrepeat n { s[2] in \"#.\" }\n").generate_from(3, {});
  EXPECT_EQ(
      Shape("s",
            "\uFEFF# caf\xE9\r\n\tn\u00A0in 1..9\r\n\r\nrepeat n\r\n{\ts[2] in \"#.\" # row\r\n}")
          .generate_from(3, {}),
      plain);
}

TEST(Shape, TheLargestInputUsesUpALimitOnASum) {
  const Shape shape("s",
                    "t in 1..1e3\nrepeat t { n in 1..2e4\n a[n] in 0..0 }\nrequire sum(n) <= 2e4");
  std::set<std::int64_t> test_counts;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const std::vector<std::int64_t> values = values_in(shape, shape.generate_from(seed, largest));
    EXPECT_EQ(std::accumulate(values.begin() + 1, values.end(), std::int64_t{0}), 20'000);
    test_counts.insert(values[0]);
  }
  EXPECT_EQ(test_counts, (std::set<std::int64_t>{1, 1000}));
}

TEST(Shape, SmallCasesIncludeWhatFindsBugs) {
  const Shape shape("s", "a[6] in -1e9..1e9\ns[8] in \"a-z\"\ntree 6");
  std::set<std::string> seen;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const std::vector<std::int64_t> values = values_in(shape, shape.generate_from(seed, {}));
    const auto list = std::span(values).first(6);
    const std::set different(list.begin(), list.end());
    if (different.size() == 1) seen.insert("repeats");
    if (different.size() == 6 && std::ranges::is_sorted(list)) seen.insert("sorted");
    if (different.size() == 6 && std::ranges::is_sorted(list, std::greater()))
      seen.insert("reversed");
    if (different == std::set<std::int64_t>{-1'000'000'000, 1'000'000'000}) seen.insert("extremes");
    if (std::set(values.begin() + 6, values.begin() + 14).size() == 2) seen.insert("two letters");
    std::array<int, 7> degrees{};
    for (const std::int64_t end : std::span(values).last(10))
      ++degrees[static_cast<std::size_t>(end)];
    if (std::ranges::max(degrees) == 2) seen.insert("path");
    if (std::ranges::max(degrees) == 5) seen.insert(degrees[1] == 5 ? "star" : "relabelled star");
  }
  EXPECT_EQ(seen.size(), 8U) << testing::PrintToString(seen);
}

// Shrinks from large failing inputs, with no process in between.
void expect_minimum(const char* shape_text,
                    const std::function<bool(const std::vector<std::int64_t>&)>& fails,
                    std::size_t fewest) {
  const Shape shape("s", shape_text);
  for (std::uint64_t seed = 0, found = 0; found < 10; ++seed) {
    std::string best = shape.generate_from(seed, {300});
    if (!fails(values_in(shape, best))) continue;
    ++found;
    choice::ShrinkHooks hooks{[&](const std::string& input) {
      return fails(values_in(shape, input)) && !(best = input).empty();
    }};
    hooks.random_tries = 0;
    choice::shrink(shape, choice::flat_record(values_in(shape, best)), hooks);
    EXPECT_EQ(values_in(shape, best).size(), fewest) << best;
  }
}

TEST(Shrinking, RenumbersVerticesParentsAndPermutations) {
  const auto some_value_thrice = [](std::ptrdiff_t skipped) {
    return [skipped](const auto& values) {
      const std::multiset counts(values.begin() + skipped, values.end());
      return std::ranges::any_of(counts, [&](auto value) { return counts.count(value) >= 3; });
    };
  };
  expect_minimum("n in 1..1e5\ntree n", some_value_thrice(1), 7);
  expect_minimum("n in 1..1e5, m in 0..1e5\ngraph n m", some_value_thrice(2), 8);
  expect_minimum("n in 1..1e5, m in 0..1e5\ngraph n m connected", some_value_thrice(2), 8);
  expect_minimum("n in 1..1e5\ntree n rising", some_value_thrice(1), 7);
  expect_minimum("n in 1..1e5\np[i in 2..n] in 1..i-1", some_value_thrice(1), 4);
  expect_minimum(
      "n in 1..1e5\np[n] in 1..n distinct",
      [](const auto& values) {
        for (std::size_t i = 3; i < values.size(); ++i) {
          if (values[i - 2] > values[i] && values[i] > values[i - 1]) return true;
        }
        return false;
      },
      4);
}

// The planted bug takes every copy of a value, as multiset::erase(value) does.
TEST(Shrinking, KeepsWhatIsTakenFromACollectionValid) {
  const auto takes_a_copy = [](const std::vector<std::int64_t>& values) {
    std::multiset<std::int64_t> held;
    for (std::size_t i = 1; i < values.size(); i += 2) {
      if (values[i] == 0) held.insert(values[i + 1]);
      if (values[i] == 1 && held.erase(values[i + 1]) > 1) return true;
    }
    return false;
  };
  expect_minimum(R"(q in 1..1e5
      let bag = []
      repeat q { one of {
        { "add", x in 1..1e6
          put x in bag }
        { "remove", x from bag
          take x from bag }
      } })",
                 takes_a_copy, 7);
}

TEST(Shrinking, KeepsBothEndsOfAList) {
  expect_minimum(
      "n in 1..1e5, h in 1..1e9\na[n] in 1..1e9",
      [](const auto& values) { return values[2] > values.back() + 100; }, 4);
}

}  // namespace
}  // namespace clove::test
