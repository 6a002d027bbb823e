#include <gtest/gtest.h>

#include <algorithm>
#include <clove/gratitude.hpp>
#include <random>

#include "support/every_list.hpp"

namespace clove::test {
namespace {

using gratitude::count_messages;

// Looks through all earlier messages for each press.
List literal(std::uint64_t people, const List& presses) {
  List recipients;
  List received(people);
  for (const std::uint64_t sender : presses) {
    std::uint64_t to = sender % people + 1;
    for (std::size_t earlier = 0; earlier < recipients.size(); ++earlier) {
      if (recipients[earlier] == sender) to = presses[earlier];
    }
    recipients.push_back(to);
    ++received[to - 1];
  }
  return received;
}

TEST(Gratitude, MatchesTheRuleOnEverySmallCase) {
  for (std::uint64_t people = 2; people <= 4; ++people) {
    for (std::size_t count = 1; count <= 7; ++count) {
      for_every_list(count, 1, people, [people](const List& presses) {
        ASSERT_EQ(count_messages(people, presses), literal(people, presses));
      });
    }
  }
}

TEST(Gratitude, MatchesTheRuleOnLargeCases) {
  std::mt19937_64 random(1);
  for (const std::uint64_t people : {2U, 50U, 3000U, 100'000U}) {
    List presses(5000);
    std::generate(presses.begin(), presses.end(), [&] { return random() % people + 1; });
    EXPECT_EQ(count_messages(people, presses), literal(people, presses));
  }
}

TEST(Gratitude, SendsTheMessagesOfTheThirdSample) {
  List messages;
  const std::vector<int> presses{1, 2, 3, 1};
  gratitude::trace(3, presses.data(), presses.size(),
                   [&](auto sender, auto to, bool) { messages.push_back(sender * 10 + to); });
  EXPECT_EQ(messages, (List{12, 21, 31, 13}));
}

TEST(Gratitude, RefusesArgumentsPastTheLimits) {
  EXPECT_THROW(count_messages(1, {1}), std::invalid_argument);
  EXPECT_THROW(count_messages(UINT64_MAX, {1}), std::invalid_argument);
  EXPECT_THROW(count_messages(2, {}), std::invalid_argument);
  EXPECT_THROW(count_messages(2, {0}), std::invalid_argument);
  EXPECT_THROW(count_messages(2, {(std::uint64_t{1} << 32) + 1}), std::invalid_argument);
}

}  // namespace
}  // namespace clove::test
