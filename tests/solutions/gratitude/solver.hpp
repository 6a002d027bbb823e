// A right solution. Each wrong one overrides one part of Rules.
#pragma once

#include <cstdio>
#include <vector>

struct Rules {
  using Count = int;
  static constexpr int capacity = 1002;
  static int next(int sender, int people) { return sender % people + 1; }
  static void hear(int& heard_from, int sender) { heard_from = sender; }
};

template <class R>
void solve() {
  int people = 0;
  if (std::scanf("%d %*d", &people) != 1) return;
  std::vector<int> heard_from(R::capacity);
  std::vector<typename R::Count> received(R::capacity);
  for (int sender = 0; std::scanf("%d", &sender) == 1;) {
    const int to = heard_from.at(sender) != 0 ? heard_from[sender] : R::next(sender, people);
    R::hear(heard_from.at(to), sender);
    ++received[to];
  }
  for (int person = 1; person <= people; ++person) std::printf("%d ", received.at(person));
}
