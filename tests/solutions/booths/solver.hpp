// A right solution, with a heap. Each wrong one overrides one part of Rules.
#pragma once

#include <cstdio>
#include <queue>
#include <tuple>
#include <vector>

struct Rules {
  using Bid = double;
  using Count = int;
  static constexpr int capacity = 100'000;
  static constexpr int rounds_to_settle = 1;  // after the last club's first slot
  static auto tie_order(bool is_first, int contribution, int club) {
    return std::tuple(is_first, contribution, -club);
  }
};

template <class R>
void solve() {
  int clubs = 0;
  int slots = 0;
  if (std::scanf("%d %d", &clubs, &slots) != 2) return;
  std::vector<int> contributions(R::capacity);
  std::vector<typename R::Count> won(clubs);
  std::priority_queue<std::tuple<typename R::Bid, std::tuple<bool, int, int>, int>> bids;
  for (int club = 0; club < clubs && std::scanf("%d", &contributions.at(club)) == 1; ++club) {
    bids.emplace(contributions[club], R::tie_order(true, contributions[club], club), club);
  }
  int rounds = 0;
  for (int empty = clubs, settling = clubs * R::rounds_to_settle; slots > 0; --slots) {
    if (empty == 0 && settling-- == 0) {
      rounds = (slots - 1) / clubs;
      slots -= rounds * clubs;
    }
    const auto [bid, order, club] = bids.top();
    bids.pop();
    empty -= won[club]++ == 0;
    bids.emplace(bid / 2, R::tie_order(false, contributions[club], club), club);
  }
  for (const auto count : won) std::printf("%d ", static_cast<typename R::Count>(count + rounds));
}
