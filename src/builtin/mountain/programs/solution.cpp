// Mountain, in O(n) time.
//
// A peak can be lowered if it is then still higher than both neighbours. Only peaks move, and no
// two are neighbours, so lowering one changes nothing for another: any k such peaks will do.
#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::size_t n = 0;
  std::size_t k = 0;
  std::cin >> n >> k;
  std::vector<long long> heights(2 * n + 1);
  for (long long& height : heights) std::cin >> height;

  // Counted from 0, the peaks are at the odd positions. The samples lower the rightmost ones.
  for (std::size_t peak = n; peak > 0 && k > 0; --peak) {
    const std::size_t i = 2 * peak - 1;
    if (heights[i] - 1 > heights[i - 1] && heights[i] - 1 > heights[i + 1]) {
      --heights[i];
      --k;
    }
  }

  for (std::size_t i = 0; i <= 2 * n; ++i) std::cout << heights[i] << (i < 2 * n ? ' ' : '\n');
}
