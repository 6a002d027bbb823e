#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "shape/shape.hpp"
#include "statement/statement.hpp"
#include "support/shell.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

// The shape for an input section, without its first line. In a sample, / ends a line.
std::string stated_shape(const std::string& input, std::initializer_list<const char*> inputs) {
  std::vector<guess::Sample> samples;
  for (const char* sample : inputs)
    samples.push_back(
        {fmt::format("{}.in", samples.size() + 1), text::replaced(sample, "/", "\n") + '\n'});
  const std::string text = statement::shape_of("Input\n" + input, samples).text;
  return text.substr(text.find('\n') + 1);
}

TEST(StatedRules, TestsListsAndSums) {
  EXPECT_EQ(
      stated_shape(R"(The first line contains $t$ ($1 \le t \le 10^4$), the number of test cases.
Each has a line with two integers $n$ and $k$ ($1 \le k < n \le 2 \cdot 10^5$).
Its second line contains $n$ integers $w_1, w_2, \dots, w_n$ ($|w_i| \le 10^9$).
It is guaranteed that the sum of $n$ over all test cases doesn't exceed $3 \cdot 10^5$.)",
                   {"2/3 1/5 -2 7/2 1/4 4"}),
      R"(t in 1..1e4
repeat t {
  n in 2..2e5, k in 1..n-1
  w[n] in -1e9..1e9
}
require sum(n) <= 3e5
)");
}

TEST(StatedRules, TheStatementChoosesWhatCounts) {
  const char* sample = "2 2/7 8/1 2/2 2";
  EXPECT_EQ(stated_shape(R"(The first line contains integers q and n (1 ≤ q, n ≤ 50).
The next line contains n integers a_1, ..., a_n (0 ≤ a_i ≤ 9).
Each of the next q lines contains two integers l_j and r_j (1 ≤ l_j ≤ r_j ≤ n).)",
                         {sample}),
            "q in 1..50, n in 1..50\na[n] in 0..9\nrepeat q { l in 1..n, r in l..n }\n");
}

TEST(StatedRules, AFormatBlockWithConstraints) {
  EXPECT_EQ(stated_shape(R"(```
H W K
X_1 Y_1
X_2 Y_2
\vdots
X_K Y_K
```
## Constraints
* 1 \leq H, W
* H \times W \leq 10^6
* 1 \leq K \leq 500
* 1 \leq X\_i \leq H
* 1 \leq Y\_i \leq W
* (X\_i, Y\_i) \neq (X\_j, Y\_j) if i \neq j
* All values are integers.
* Some marked cell has no marked neighbour.)",
                         {"3 4 2/1 4/3 1", "5 2 3/1 1/2 2/5 1"}),
            R"(H in 1..1e6, W in 1..1e6, K in 1..500
require H*W <= 1e6
repeat K { X in 1..H, Y in 1..W }
require distinct(X, Y)
# not understood: Some marked cell has no marked neighbour.
)");
}

TEST(StatedRules, QueriesOfSeveralKinds) {
  EXPECT_EQ(stated_shape(R"(The first line contains integers $n$ and $q$ ($2 \le n, q \le 99$).
Each of the next $q$ lines holds a query:
* `1 p x` ($1 \le p \le n$, $0 \le x < 2^{10}$)
* `2 c` ($1 \le c \le 5$))",
                         {"7 5/1 3 900/2 4/1 7 0/2 1/1 1 33"}),
            R"(n in 2..99, q in 2..99
repeat q {
  one of {
    "1", p in 1..n, x in 0..1023
    "2", c in 1..5
  }
}
)");
}

TEST(StatedRules, OrderAndValues) {
  const auto list = [](const std::string& words, const char* sample) {
    const std::string head = "The first line contains n (1 ≤ n ≤ 9). The second line contains ";
    return text::replaced(stated_shape(head + words, {sample}), "n in 1..9\n", "");
  };
  EXPECT_EQ(list("a permutation p_1, ..., p_n.", "3/2 3 1"), "p[n] in 1..n distinct\n");
  EXPECT_EQ(list("n integers (0 ≤ a_1 < a_2 < ... < a_n ≤ 50).", "3/2 3 9"),
            "a[n] in 0..50 distinct sorted\n");
  EXPECT_EQ(list("n integers a_i (1 ≤ a_i ≤ 50) in non-decreasing order.", "3/2 2 9"),
            "a[n] in 1..50 sorted\n");
  EXPECT_EQ(list("n integers a_i (1 ≤ a_i ≤ 50), not necessarily distinct.", "3/2 3 9"),
            "a[n] in 1..50\n");
  EXPECT_EQ(list("n positive integers, not exceeding 10^6.", "3/2 3 9"), "a[n] in 1..1e6\n");
  EXPECT_EQ(list("n integers a_i (a_i = -1 or 1 ≤ a_i ≤ n).", "3/2 -1 3"), "a[n] in -1 | 1..n\n");
  EXPECT_EQ(list(R"(n integers $a_i$ ($a_i \in \{2, 5\}$).)", "3/2 2 5"), "a[n] in 2 | 5\n");
  EXPECT_EQ(list("integers p_2, ..., p_n (1 ≤ p_i < i).", "4/1 1 3"), "p[i in 2..n] in 1..i-1\n");
}

TEST(StatedRules, Words) {
  EXPECT_EQ(
      stated_shape("The line contains a string s (2 ≤ |s| ≤ 70) of lowercase letters.", {"abca"}),
      "s[2..70] in \"a-z\"\n");
  EXPECT_EQ(stated_shape("The first line contains n (1 ≤ n ≤ 40). "
                         "The second line contains a binary string b of length n.",
                         {"3/101"}),
            "n in 1..40\nb[n] in \"01\"\n");
  EXPECT_EQ(stated_shape("The first line contains h and w (1 ≤ h, w ≤ 40). "
                         "Each of the next h lines contains w characters, '.', '#' or 'E'.",
                         {"2 3/..#/#.."}),
            "h in 1..40, w in 1..40\nrepeat h { s[w] in \"#.E\" }\n");
  EXPECT_EQ(stated_shape("The line contains an integer n (1 ≤ n < 10^{50}).", {"17"}),
            "n in /[1-9][0-9]{0,49}/\n");
}

TEST(StatedRules, Graphs) {
  const auto edges = [](const std::string& promise) {
    const std::string head =
        "The first line contains n and m (2 ≤ n, m ≤ 90). "
        "Each of the next m lines contains integers u and v (1 ≤ u, v ≤ n). ";
    return text::replaced(stated_shape(head + promise, {"4 5/1 2/2 3/1 3/3 4/1 4", "3 2/1 2/3 2"}),
                          "n in 2..90, m in 2..90\n", "");
  };
  EXPECT_EQ(edges("The graph may have loops."), "repeat m { u in 1..n, v in 1..n }\n");
  EXPECT_EQ(edges("There are no self-loops or multiple edges."), "graph n m\n");
  EXPECT_EQ(edges("The graph is connected, and has no multiple edges and no loops."),
            "graph n m connected\n");
  EXPECT_EQ(edges("The graph is not necessarily connected, and has no loops."),
            "repeat m {\n  u in 1..n, v in 1..n\n  require u != v\n}\n");
  EXPECT_TRUE(contains(edges("The graph is connected."), "though the statement may allow them"));
  EXPECT_EQ(
      stated_shape("The first line contains n (1 ≤ n ≤ 90). Each of the next n-1 lines "
                   "contains integers a, b and c (1 ≤ a, b ≤ n; 0 ≤ c ≤ 7). They form a tree.",
                   {"4/1 2 5/2 3 0/2 4 7"}),
      "n in 1..90\ntree n with c in 0..7\n");
}

TEST(StatedRules, ARuleThatASampleBreaksIsDroppedAndReported) {
  EXPECT_EQ(
      stated_shape("The line contains integers a and b (1 ≤ a, b ≤ 50; a < b).", {"2 7", "5 5"}),
      "a in 1..50, b in 1..50\n# left out, as 2.in breaks it: a < b\n");
}

TEST(StatedRules, WhatIsNotUnderstoodIsADoubt) {
  const auto doubt = [](const std::string& more) {
    const std::string head = "The line contains integers a and b (1 ≤ a, b ≤ 50). ";
    return text::replaced(stated_shape(head + more, {"2 7"}), "a in 1..50, b in 1..50\n", "");
  };
  for (const std::string rule : {"It is guaranteed that an answer exists.", "Here b is prime.",
                                 "a < z", "It is guaranteed that a < 51 and the game ends."}) {
    EXPECT_EQ(doubt(rule), "# not understood: " + rule + '\n');
  }
  EXPECT_EQ(doubt(R"(Also $a \oplus b \le 9$.)"), "# not understood: Also a \\oplus b <= 9.\n");
  EXPECT_EQ(doubt("If a = 1, then b < 9."), "# not understood: b < 9\n");
  EXPECT_EQ(doubt("They are separated by a space."), "");
  EXPECT_EQ(stated_shape("The line contains an integer x.", {"7"}),
            "x in 1..100\n# guessed from the samples: the limits of x\n");
}

TEST(StatedRules, FormulasWorkInAnyLanguage) {
  EXPECT_EQ(stated_shape("В первой строке даны числа $n$ и $k$ ($1 \\le k \\le n \\le 500$).\n"
                         "Во второй строке даны $a_1, \\ldots, a_n$ ($0 \\le a_i \\le k$).",
                         {"3 2/0 2 1"}),
            "n in 1..500, k in 1..n\na[n] in 0..k\n"
            "# only the formulas were read, as the text is not English\n");
}

TEST(StatedRules, FormulasAsBrowsersCopyThem) {
  EXPECT_EQ(stated_shape("The first line contains an integer n\n (1≤n≤2⋅105\n).\n\n"
                         "The second line contains n\n integers a1,a2,…,an\n (1≤ai≤109\n).",
                         {"3/4 5 6"}),
            "n in 1..2e5\na[n] in 1..1e9\n# read as powers of ten: 105, 109\n");
  EXPECT_EQ(stated_shape("N\nA \n1\n\u200B\n  … A \nN\n\u200B\n \nConstraints\n1≤N≤10 \n5\n \n"
                         "0≤A \ni\n\u200B\n ≤10 \n9\n \n",
                         {"3/4 5 6"}),
            "N in 1..1e5\nA[N] in 0..1e9\n");
}

// Every chain of three names, in every order on the line, against the chain itself.
TEST(StatedRules, AShapeAcceptsJustWhatItsChainAllows) {
  std::string order = "xyz";
  do {
    for (unsigned strict = 0; strict < 8; strict += 3) {
      const auto sign = [strict](unsigned link) { return (strict >> link & 1U) != 0 ? "<" : "≤"; };
      const auto line = [&order](std::array<int, 3> xyz) {
        const auto value = [&](std::size_t at) {
          return xyz.at(static_cast<std::size_t>(order[at] - 'x'));
        };
        return fmt::format("{} {} {}", value(0), value(1), value(2));
      };
      const std::string text = stated_shape(
          fmt::format("The line contains integers {}, {} and {} (1 ≤ x {} y {} z {} 5).", order[0],
                      order[1], order[2], sign(0), sign(1), sign(2)),
          {line({1, 2, 4}).c_str()});
      ASSERT_EQ(text.find('#'), std::string::npos) << text;
      const shape::Shape shape("shape", text);
      for (int code = 0; code < 7 * 7 * 7; ++code) {
        const std::array xyz{code % 7, code / 7 % 7, code / 49};
        const auto gap = [strict](unsigned link) { return static_cast<int>(strict >> link & 1U); };
        const bool is_allowed = xyz[0] >= 1 && xyz[0] + gap(0) <= xyz[1] &&
                                xyz[1] + gap(1) <= xyz[2] && xyz[2] + gap(2) <= 5;
        const std::string input = line(xyz) + '\n';
        bool is_accepted = true;
        try {
          numbers::TokenReader reader("input", text::source_of(input), numbers::Spacing::any);
          shape.recognise(reader);
        } catch (const text::FormatError&) {
          is_accepted = false;
        }
        ASSERT_EQ(is_accepted, is_allowed) << text << input;
      }
    }
  } while (std::ranges::next_permutation(order).found);
}

}  // namespace
}  // namespace clove::test
