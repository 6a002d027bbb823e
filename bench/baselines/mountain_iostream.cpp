// Baseline: the usual accepted solution.
#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  int peaks = 0;
  int raised = 0;
  std::cin >> peaks >> raised;
  std::vector<int> heights(2 * peaks + 1);
  for (int& height : heights) std::cin >> height;
  for (int i = 2 * peaks - 1; i > 0 && raised > 0; i -= 2) {
    if (heights[i] - 1 > heights[i - 1] && heights[i] - 1 > heights[i + 1]) --heights[i], --raised;
  }
  for (int i = 0; i <= 2 * peaks; ++i) std::cout << heights[i] << " \n"[i == 2 * peaks];
}
