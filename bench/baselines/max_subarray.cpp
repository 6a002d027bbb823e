// A small right solution, for timing what starts it.
#include <algorithm>
#include <iostream>

int main() {
  int tests = 0;
  std::cin >> tests;
  for (int n = 0; std::cin >> n;) {
    long long best = -1e18;
    for (long long ending_here = 0, value = 0; n-- > 0 && std::cin >> value;) {
      ending_here = std::max(ending_here + value, value);
      best = std::max(best, ending_here);
    }
    std::cout << best << '\n';
  }
}
