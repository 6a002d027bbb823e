#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "choice/shrinker.hpp"
#include "shape/shape.hpp"
#include "support/shell.hpp"
#include "support/sources.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

using shape::Shape;
constexpr choice::Scale largest{choice::Scale::unlimited};

// A well-known kind of problem, with an input that its statement allows and one that it does not.
struct Kind {
  const char* name;
  const char* shape;
  const char* valid;
  const char* invalid;
  const char* complaint;
};

const std::vector<Kind> kinds{
    {"array", "n in 1..2e5\na[n] in -1e9..1e9", "2\n-5 5\n", "2\n-5\n",
     "2:3: a 2 of 2: expected a space and an integer, found the end of the line"},
    {"range_queries", "n in 1..10^5, q in 1..10^5\na[n] in 0..9\nrepeat q { l in 1..n, r in l..n }",
     "2 1\n0 9\n1 2\n", "2 1\n0 9\n2 1\n", "3:3: r: expected 2 to 2, found 1"},
    {"two_kinds_of_query",
     "n in 1..1e5, q in 1..1e5\nrepeat q {\none of {\n\"1\", i in 1..n, x in 1..1e9\n\"2\", l in "
     "1..n, r in l..n\n}\n}",
     "3 2\n1 3 99\n2 1 3\n", "3 1\n2 1 4\n", "2:5: r: expected 1 to 3, found 4"},
    {"commands",
     "q in 1..1e5\nrepeat q { one of {\n\"pop\"\n\"push back\", x in 1..9\nx in 0..5\n} }\nrequire "
     "sum(x) <= 5e5",
     "3\npop\npush back 3\n0\n", "1\npush it 3\n",
     "2:6: fixed text: expected \"back\", found \"it\""},
    {"word", "s[1..1e5] in \"a-z0-9\"", "a9z\n", "aB\n",
     "1:2: s: expected one of \"abcdefghijklmnopqrstuvwxyz0123456789\", found \"B\""},
    {"words_of_bounded_total_length",
     "t in 1..1e4\nrepeat t { s[1..2e5] in \"()\" }\nrequire sum(len(s)) <= 2e5", "2\n(\n))\n",
     "1\n\n", "2:1: s: expected a word, found an empty line"},
    {"moves", "n in 1..100\nrepeat n { c in \"LR\", steps in 1..9 }", "1\nL 4\n", "1\nLR 4\n",
     "2:1: len(c): expected 1, found more"},
    {"grid", "h in 1..1e5, w in 1..1e5\nrequire h * w <= 1e5\nrepeat h { row[w] in \".#\" }",
     "2 2\n.#\n##\n", "2 2\n.#\n#\n", "3:1: len(row): expected 2, found 1"},
    {"matrices",
     "t in 1..1000\nrepeat t {\nn in 1..500, m in 1..500\nrepeat n { a[m] in 0..1 }\n}\nrequire "
     "sum(n*m) <= 250000",
     "1\n2 1\n0\n1\n", "1\n1 1\n2\n", "3:1: a 1 of 1: expected 0 to 1, found 2"},
    {"intervals", "n in 1..1e5\nrepeat n { l in 0..1e9-1, r in l+1..1e9 }", "1\n4 5\n", "1\n4 4\n",
     "2:3: r: expected 5 to 1000000000, found 4"},
    {"permutation", "n in 1..2e5\np[n] in 1..n distinct", "3\n2 3 1\n", "3\n2 3 2\n",
     "2:5: p 3 of 3: is a repeat, but they must be distinct"},
    {"increasing", "n in 1..1e5\nx[n] in 0..1e9 sorted distinct", "2\n0 7\n", "2\n7 0\n",
     "2:3: x 2 of 2: is less than the one before it, but they must be sorted"},
    {"parent_array", "n in 1..2e5\np[i in 2..n] in 1..i-1", "1\n\n", "3\n1 3\n",
     "2:3: p 2 of 2: expected 1 to 2, found 3"},
    {"dependent_lines", "n in 1..1e5\na[n] in 0..99\nrepeat i in 1..n { b in 0..a[i] }",
     "2\n0 5\n0\n5\n", "2\n0 5\n1\n5\n", "3:1: b: expected 0 to 0, found 1"},
    {"weighted_tree", "n in 1..1e5\ncolour[n] in 1..n\ntree n with w in 1..1e9",
     "3\n1 1 3\n3 1 7\n2 3 1\n", "3\n1 1 3\n3 1 7\n1 3 1\n",
     "4:1: edge 2 of 2: this edge closes a cycle, so this is no tree"},
    {"connected_graph", "n in 1..1e5, m in 0..2e5\ngraph n m connected from 0", "3 2\n0 2\n2 1\n",
     "4 3\n0 1\n1 2\n2 0\n", "4:3: the graph is not connected"},
    {"directed_graph", "n in 2..300, m in 0..1e5\ngraph n m directed with c in -9..9",
     "2 2\n1 2 0\n2 1 0\n", "2 2\n1 2 0\n1 2 0\n", "3:1: edge 2 of 2: this edge is a repeat"},
    {"acyclic_graph", "n in 1..1e5, m in 0..1e5\ngraph n m acyclic", "3 2\n3 1\n1 2\n",
     "3 3\n3 1\n1 2\n2 3\n", "4:3: the graph has a cycle"},
    {"pairs",
     "n in 2..1e5, q in 1..1e5\nrequire n % 2 == 0\nrepeat q {\nu in 1..n, v in 1..n\nrequire u != "
     "v\n}",
     "2 1\n2 1\n", "2 1\n2 2\n",
     "2:3: the `require` at in.shape:5 does not hold when u = 2, v = 2"},
    {"partition", "n in 1..1e4, total in n..1e9\na[n] in 1..1e9\nrequire sum(a) == total",
     "2 5\n1 4\n", "2 5\n1 5\n", "2:3: the `require` at in.shape:3 does not hold when total = 5"},
    {"triangle", "n in 1..500\nrepeat i in 1..n { row[i] in 0..99 }", "2\n1\n2 3\n", "2\n1 1\n",
     "2:2: expected the end of the line, found a space and \"1\""},
    {"list_to_the_end_of_the_line", "a[0..1e4] in 1..9\n\"0 0\"", "3 1 4\n0 0\n", "3 10\n0 0\n",
     "1:3: a 2 of 2: expected 1 to 9, found 10"},
    {"everything", R"(t in 1..1e4
        repeat t {
          n in 1..2e4, k in 0..n-1
          a[n] in -1e9..1e9
          p[n] in 1..n distinct
          s[n] in "a-z"
          repeat k { l in 1..n, r in l..n }
          tree n
          graph n k
          require k <= n*(n-1)/2
        }
        require sum(n) <= 2e4)",
     "1\n1 0\n0\n1\nz\n", "1\n2 1\n0 0\n1 2\nzz\n1 1\n1 2\n2 2\n",
     "8:1: edge 1 of 1: this edge is a loop"},
};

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

TEST_P(KindOfProblem, IsGeneratedValidatedAndShrunk) {
  const Shape shape("in.shape", GetParam().shape);
  EXPECT_NO_THROW(values_in(shape, GetParam().valid));
  EXPECT_EQ(error_of([&] { values_in(shape, GetParam().invalid); }),
            fmt::format("in:{}", GetParam().complaint));
  expect_sound(shape, 100);
  const std::string big = shape.generate_from(1, largest);
  EXPECT_GT(big.size(), 400U);
  EXPECT_NO_THROW(values_in(shape, big));

  // If every input fails, all starts must end at one of the same, least size.
  std::set<std::size_t> sizes;
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    std::string best = shape.generate_from(seed, {30});
    choice::shrink(shape, choice::flat_record(values_in(shape, best)),
                   {[&](const std::string& input) {
                     values_in(shape, best = input);
                     return true;
                   }});
    sizes.insert(values_in(shape, best).size());
  }
  EXPECT_LE(*sizes.rbegin(), values_in(shape, GetParam().valid).size());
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
       "2:9: unknown name \"n\": its block has ended, so only sum() can use it"},
      {"n in 1..5, n in 1..5", "1:12: the name \"n\" is already in use"},
      {"repeat 2 {\nn in 1..5", "1:10: this { is not closed"},
      {"n in 5..1", "1:6: the range 5..1 is empty"},
      {"n in 1..1, k in 1..n-1", "1:17: the range 1..0 is empty when n = 1"},
      {"n in 1..1e19", "1:9: 1e19 overflows 64 bits"},
      {"n in 1..1.25e1", "1:9: expected an integer, found \"1.25e1\""},
      {"n in 4..4, m in 1..n*4e18", "1:21: 4 * 4000000000000000000 overflows 64 bits"},
      {"n in 0..0, m in 1..9/n", "1:21: division by zero"},
      {"n in -1..-1\na[n] in 1..2", "2:3: the count -1 is negative when n = -1"},
      {"a[2] in 1..2\nx in 1..a[3]", "2:9: there is no a[3]: the list has 2 values, from index 1"},
      {"a[6] in 1..5 distinct", "1:1: 6 distinct values are wanted, but the range has only 5"},
      {"n in 1..9\nrequire n > 9",
       "2:11: this `require` almost never holds; narrow the ranges instead"},
      {"a[50] in 1..1e9\nrequire sum(a) % 999999937 == 7",
       "2:1: this `require` almost never holds; narrow the ranges instead"},
      {"n in 1..9\nrequire 1 < n < 5", "2:15: comparisons do not chain: write a < b and b < c"},
      {"n in 1..9\nrequire n",
       "2:10: expected a comparison such as <= or ==, found the end of the shape"},
      {"graph 3 4", "1:1: no such graph has 3 vertices and 4 edges"},
      {"n in 3..3, m in 4..4\ngraph n m", "2:1: these ranges almost never allow such a graph"},
      {"s[1..3] in \"ab\", n in 1..2",
       "1:1: a list or word whose length is not printed must be last on its line"},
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

TEST(Shape, EvaluatesAsCppDoes) {
  const Shape shape("s", R"(len in 7..7, from in -len/2..-3, b in -7%3..-1, c in 2+3*4-2^3^0..12
      d in min(5, len, 9)..max(1, 2.5e1/5), e in -2^2..-4
      require not len < 7 and (b == 0 or c != 0) or 1/(len-7) == 0)");
  EXPECT_EQ(shape.generate_from(1, {}), "7 -3 -1 12\n5 -4\n");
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
                    "t in 1..1e4\nrepeat t { n in 1..2e5\n a[n] in 0..0 }\nrequire sum(n) <= 2e5");
  std::set<std::int64_t> test_counts;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const std::vector<std::int64_t> values = values_in(shape, shape.generate_from(seed, largest));
    EXPECT_EQ(std::accumulate(values.begin() + 1, values.end(), std::int64_t{0}), 200'000);
    test_counts.insert(values[0]);
  }
  EXPECT_EQ(test_counts, (std::set<std::int64_t>{1, 10'000}));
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

TEST(Shrinking, KeepsBothEndsOfAList) {
  expect_minimum(
      "n in 1..1e5, h in 1..1e9\na[n] in 1..1e9",
      [](const auto& values) { return values[2] > values.back() + 100; }, 4);
}

}  // namespace
}  // namespace clove::test
