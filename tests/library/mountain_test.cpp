#include <gtest/gtest.h>

#include <bit>
#include <clove/mountain.hpp>
#include <optional>
#include <random>

#include "support/every_list.hpp"

namespace clove::test {
namespace {

bool is_skyline(const List& heights) {
  for (std::size_t i = 1; i < heights.size(); i += 2) {
    if (heights[i] <= heights[i - 1] || heights[i] <= heights[i + 1]) return false;
  }
  return true;
}

// Tries every set of peaks, those furthest right first.
std::optional<List> literal(const List& heights, int raised) {
  for (unsigned chosen = 1U << heights.size() / 2; is_skyline(heights) && chosen-- > 0;) {
    List before = heights;
    for (std::size_t i = 1; i < heights.size(); i += 2) before[i] -= chosen >> i / 2 & 1;
    if (std::popcount(chosen) == raised && is_skyline(before)) return before;
  }
  return std::nullopt;
}

std::optional<List> restored(const List& heights, std::uint64_t raised) {
  try {
    return mountain::restore(heights, raised);
  } catch (const std::invalid_argument&) {
    return std::nullopt;
  }
}

TEST(Mountain, MatchesTheRuleOnEverySmallCase) {
  for (int peaks = 1; peaks <= 3; ++peaks) {
    for_every_list(static_cast<std::size_t>(peaks) * 2 + 1, 0, 3, [peaks](const List& heights) {
      for (int raised = 1; raised <= peaks; ++raised) {
        ASSERT_EQ(restored(heights, static_cast<std::uint64_t>(raised)), literal(heights, raised));
      }
    });
  }
}

TEST(Mountain, UndoesTheRaisingOfALargeSkyline) {
  std::mt19937_64 random(1);
  for (const std::uint64_t floor : {std::uint64_t{0}, mountain::max_height - 10}) {
    List before(200'001);
    for (std::uint64_t& height : before) height = floor + random() % 5;
    List after = before;
    std::uint64_t raised = 0;
    for (std::size_t i = 1; i < before.size(); i += 2) {  // only the raised peaks have room
      before[i] = std::max(before[i - 1], before[i + 1]) + 1;
      after[i] = before[i] + random() % 2;
      raised += after[i] - before[i];
    }
    EXPECT_EQ(restored(after, raised), before);
    EXPECT_EQ(restored(after, raised + 1), std::nullopt);
  }
}

TEST(Mountain, RefusesArgumentsPastTheLimits) {
  for (const List& heights :
       {List{}, List{0}, List{0, 2, 0, 2}, List{0, mountain::max_height + 1, 0}}) {
    EXPECT_EQ(restored(heights, 1), std::nullopt);
  }
  EXPECT_EQ(restored({0, 2, 0}, 0), std::nullopt);
  EXPECT_THROW(mountain::restore(std::vector<int>{-1, 2, 0}, 1), std::invalid_argument);
}

}  // namespace
}  // namespace clove::test
