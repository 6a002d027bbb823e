#include <gtest/gtest.h>

#include <clove/booths.hpp>
#include <queue>
#include <random>

#include "support/every_list.hpp"

namespace clove::test {
namespace {

using booths::allocate;
__extension__ using Wide = unsigned __int128;

// The statement, word for word: one slot at a time, comparing fractions by cross-multiplying.
List literal(const List& contributions, std::uint64_t slots) {
  List won(contributions.size());
  const auto loses_to = [&](std::size_t a, std::size_t b) {
    const std::uint64_t common = std::min(won[a], won[b]);
    const Wide bid_a = Wide{contributions[a]} << (won[b] - common);
    const Wide bid_b = Wide{contributions[b]} << (won[a] - common);
    if (bid_a != bid_b) return bid_a < bid_b;
    if ((won[a] == 0) != (won[b] == 0)) return won[b] == 0;
    if (contributions[a] != contributions[b]) return contributions[a] < contributions[b];
    return a > b;
  };
  std::priority_queue<std::size_t, std::vector<std::size_t>, decltype(loses_to)> queue(loses_to);
  for (std::size_t club = 0; club < won.size(); ++club) queue.push(club);
  while (slots-- > 0) {
    const std::size_t club = queue.top();
    queue.pop();
    ++won[club];
    queue.push(club);
  }
  return won;
}

TEST(Booths, MatchesTheRuleOnEverySmallCase) {
  for (std::size_t clubs = 1; clubs <= 4; ++clubs) {
    for_every_list(clubs, 1, 9, [clubs](const List& contributions) {
      for (std::uint64_t slots = 1; slots <= 5 * clubs + 1; ++slots) {
        const List expected = literal(contributions, slots);
        ASSERT_EQ(allocate(contributions, slots), expected)
            << slots << " slots for " << testing::PrintToString(contributions);
        ASSERT_EQ(allocate(std::vector<int>(contributions.begin(), contributions.end()), slots),
                  expected);
      }
    });
  }
}

TEST(Booths, MatchesTheRuleOnLargeCasesOfEveryKind) {
  std::mt19937_64 random(1);
  constexpr std::uint64_t most = booths::max_contribution;
  const std::vector<std::function<std::uint64_t()>> kinds{
      [&] { return random() % most + 1; },
      [&] { return (random() % most >> random() % 60) + 1; },
      [&] { return most; },
      [&] { return most - random() % 50; },
      [&] { return std::uint64_t{1} << random() % 60; },
      [&] { return (std::uint64_t{3} << random() % 58) + random() % 3 - 1; },
      [&] { return (std::uint64_t{1} << 59) + (std::uint64_t{1} << random() % 58); },
  };
  for (const auto& kind : kinds) {
    for (const std::size_t clubs : {7U, 40U, 300U, 1500U, 70'000U}) {
      for (int round = 0; round < (clubs < 1000 ? 20 : 1); ++round) {
        List contributions(clubs);
        std::generate(contributions.begin(), contributions.end(), kind);
        const std::uint64_t slots = 1 + random() % std::min<std::uint64_t>(clubs * 64, 150'000);
        ASSERT_EQ(allocate(contributions, slots), literal(contributions, slots))
            << clubs << ' ' << slots;
      }
    }
  }
}

// Narrow types have keys of their own width.
TEST(Booths, MatchesTheRuleOnValuesOfThirtyTwoBits) {
  std::mt19937 random(2);
  const std::vector<std::function<std::uint64_t()>> kinds{
      [&] { return random() | 1; },
      [&] { return (random() >> random() % 32) | 1; },
      [&] { return UINT32_MAX - random() % 50; },
      [&] { return (std::uint64_t{3} << random() % 31) + random() % 3 - 1; },
      [&] { return (std::uint64_t{1} << 31) + (std::uint64_t{1} << random() % 31); },
  };
  for (const auto& kind : kinds) {
    for (const std::size_t clubs : {7U, 300U, 20'000U}) {
      for (int round = 0; round < (clubs < 1000 ? 20 : 1); ++round) {
        List wide(clubs);
        std::generate(wide.begin(), wide.end(), kind);
        const std::uint64_t slots = 1 + random() % std::min<std::uint64_t>(clubs * 40, 60'000);
        ASSERT_EQ(allocate(std::vector<std::uint32_t>(wide.begin(), wide.end()), slots),
                  literal(wide, slots))
            << clubs << ' ' << slots;
      }
    }
  }
}

// A float holds 24 bits, so a longer run of ones is where a count by its exponent could slip.
TEST(Booths, CountsLeadingZerosWhateverBitsFollow) {
  for (std::uint32_t zeros = 0; zeros < 32; ++zeros) {
    for (int ones = 1; ones <= 32; ++ones) {
      const std::uint32_t run = UINT32_MAX << (32 - ones);
      for (const std::uint32_t word : {run, run | 0x2AAAAAAA, run | 0x3FFFFFFF})
        EXPECT_EQ(booths::detail::leading_zeros(word >> zeros), zeros) << word;
    }
  }
}

TEST(Booths, RoundsArePeriodicOnlyAfterTheLastNewcomer) {
  EXPECT_EQ(allocate({1, 2}, 2), (List{1, 1}));
  EXPECT_EQ(allocate({1, 2}, 4), (List{1, 3}));
}

TEST(Booths, EachFurtherRoundGivesEveryClubOneSlot) {
  const List contributions{1, booths::max_contribution, 12, 3, 6};
  const std::uint64_t rounds = (booths::max_slots - 300) / 5;
  for (std::uint64_t slots = 296; slots <= 300; ++slots) {
    List expected = literal(contributions, slots);
    for (std::uint64_t& won : expected) won += rounds;
    EXPECT_EQ(allocate(contributions, slots + 5 * rounds), expected);
  }
}

TEST(Booths, TakesAnyIntegerType) {
  EXPECT_EQ(allocate(std::vector<int>{2, 1, 4, 3}, 7), (List{1, 1, 3, 2}));
  EXPECT_EQ(allocate(std::vector<std::uint32_t>{UINT32_MAX, 1U << 31}, 3), (List{2, 1}));
}

TEST(Booths, RefusesArgumentsPastTheLimits) {
  EXPECT_THROW(allocate({}, 1), std::invalid_argument);
  EXPECT_THROW(allocate({1}, 0), std::invalid_argument);
  EXPECT_THROW(allocate({1}, booths::max_slots + 1), std::invalid_argument);
  EXPECT_THROW(allocate({1, 0}, 1), std::invalid_argument);
  EXPECT_THROW(allocate({booths::max_contribution + 1}, 1), std::invalid_argument);
  EXPECT_THROW(allocate(std::vector<int>{-1}, 1), std::invalid_argument);
  const int one = 1;
  EXPECT_THROW(allocate(&one, booths::max_clubs + 1, 1, [](auto) { FAIL(); }),
               std::invalid_argument);
}

}  // namespace
}  // namespace clove::test
