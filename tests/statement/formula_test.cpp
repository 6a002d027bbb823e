#include "statement/formula.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "statement/pasted.hpp"

namespace clove::test {
namespace {

// The chains of the formula that `text` starts with, as in "1 <= n,m <= 9; a != b".
std::string parsed_chains(std::string_view text) {
  std::vector<std::string> chains;
  const auto tokens = statement::tokens_of(statement::in_plain_characters(text), false);
  for (const statement::Chain& chain : statement::first_formula(tokens).chains) {
    std::string& shown = chains.emplace_back();
    for (std::size_t i = 0; i < chain.lists.size(); ++i) {
      if (i > 0) shown += ' ' + chain.relations[i - 1] + ' ';
      for (const statement::Term& term : chain.lists[i])
        shown += (&term == chain.lists[i].data() ? "" : ",") + statement::spelled(term);
    }
  }
  return fmt::format("{}", fmt::join(chains, "; "));
}

TEST(Formula, EveryNotationReadsAlike) {
  for (const char* text :
       {R"($1 \le l_i \le r_i \le 2 \cdot 10^5$)", R"(\(1\leq l_{i}\leq r_{i}\leq 200\,000\))",
        R"($$$1 \leqslant l_i \leqslant r_i \leqslant 2 \times 10^{5}$$$)", "1 ≤ lᵢ ≤ rᵢ ≤ 2·10⁵",
        "1 <= l[i] <= r[i] <= 2e5", "1 ≤ li ≤ ri ≤ 200,000", "1 ≦ 𝑙_𝑖 ≦ 𝑟_𝑖 ≦ 200 000",
        R"(1 \le l\_i \le r\_i \le 2{,}000 * 100)",
        "1 &le; l<sub>i</sub> &le; r<sub>i</sub> &le; 2&times;10<sup>5</sup>"}) {
    EXPECT_EQ(parsed_chains(text), "1 <= li <= ri <= 2e5") << text;
  }
}

TEST(Formula, ACommaPartsNamesOrChains) {
  EXPECT_EQ(parsed_chains("1 ≤ n, m ≤ 100"), "1 <= n,m <= 100");
  EXPECT_EQ(parsed_chains("1 ≤ n ≤ 100, 1 ≤ m ≤ 9"), "1 <= n <= 100; 1 <= m <= 9");
  EXPECT_EQ(parsed_chains("1≤n≤100,100≤m≤900"), "1 <= n <= 100; 100 <= m <= 900");
  EXPECT_EQ(parsed_chains("1 ≤ k ≤ n, 0 ≤ m"), "1 <= k <= n; 0 <= m");
  EXPECT_EQ(parsed_chains("1 ≤ u, v ≤ n, u ≠ v"), "1 <= u,v <= n; u != v");
  EXPECT_EQ(parsed_chains("1 ≤ l ≤ n, l ≤ r ≤ n"), "1 <= l <= n; l <= r <= n");
  EXPECT_EQ(parsed_chains("n ≤ 5, m ≤ 7"), "n <= 5; m <= 7");
  EXPECT_EQ(parsed_chains("1 ≤ h, w"), "1 <= h,w");
}

TEST(Formula, Arithmetic) {
  EXPECT_EQ(parsed_chains("$x < 2^{30}$"), "x < 1073741824");
  EXPECT_EQ(parsed_chains("$x < 10^{18} + 7$"), "x < 1000000000000000007");
  EXPECT_EQ(parsed_chains(R"($-10^9 \le x \le 2.5 \cdot 10^5$)"), "-1e9 <= x <= 25e4");
  EXPECT_EQ(parsed_chains(R"($m \le \min\left(\dfrac{n(n-1)}{2},\ 9\right)$)"),
            "m <= min(n*(n-1)/2, 9)");
  EXPECT_EQ(parsed_chains(R"($k \le \lceil n / 3 \rceil$)"), "k <= (n+2)/3");
  EXPECT_EQ(parsed_chains(R"($|s| + |t| \le 2n$)"), "abs(s)+abs(t) <= 2*n");
  EXPECT_EQ(parsed_chains(R"($\sum_{i=1}^{n} a_i \le n - (m - 1)$)"), "sum(ai) <= n-(m-1)");
}

TEST(Formula, NestingIsBounded) {
  const std::string deep = std::string(50'000, '(') + "n" + std::string(50'000, ')');
  EXPECT_EQ(parsed_chains("1 ≤ " + deep), "1");
}

TEST(Pasted, DoubledFormulasAreKeptOnce) {
  EXPECT_EQ(statement::without_doubles(R"(has KK (3≤K≤993 \leq K \leq 99) and BjB_j too)"),
            R"(has $K$ ($3 \leq K \leq 99$) and $B_j$ too)");
  EXPECT_EQ(statement::without_doubles(R"((k≤104k \le 10^4k≤104))"), R"(($k \le 10^4$))");
  EXPECT_EQ(statement::without_doubles("1 ≤ n ≤ 11, or 1010"), "1 ≤ n ≤ 11, or 1010");
}

}  // namespace
}  // namespace clove::test
