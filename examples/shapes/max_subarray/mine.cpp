// Wrong: it allows the empty stretch.
#include <algorithm>
#include <iostream>

int main() {
  int tests = 0;
  std::cin >> tests;
  for (int n = 0; std::cin >> n;) {
    long long best = 0;
    for (long long ending_here = 0, value = 0; n-- > 0 && std::cin >> value;) {
      ending_here = std::max(ending_here + value, value);
      best = std::max(best, ending_here);
    }
    std::cout << best << '\n';
  }
}
