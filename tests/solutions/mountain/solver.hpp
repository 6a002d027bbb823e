// A right solution that lowers the leftmost peaks. Each wrong one overrides one part of Rules.
#pragma once

#include <cstdio>
#include <vector>

struct Rules {
  static constexpr int capacity = 201;
  static bool may_lower(int left, int peak, int right) {
    return peak - 1 > left && peak - 1 > right;
  }
  static int last_peak(int peaks) { return 2 * peaks - 1; }
  static int step(bool /*lowered*/) { return 2; }
  static bool goes_on(int left_to_lower) { return left_to_lower > 0; }
};

template <class R>
void solve() {
  int peaks = 0;
  int raised = 0;
  if (std::scanf("%d %d", &peaks, &raised) != 2) return;
  std::vector<int> heights(R::capacity);
  for (int i = 0; i <= 2 * peaks && std::scanf("%d", &heights.at(i)) == 1;) ++i;
  for (int i = 1; i <= R::last_peak(peaks) && R::goes_on(raised);) {
    const bool lowered = R::may_lower(heights[i - 1], heights[i], heights[i + 1]);
    if (lowered) --heights[i], --raised;
    i += R::step(lowered);
  }
  for (int i = 0; i <= 2 * peaks; ++i) std::printf("%d\n", heights[i]);
}
