// The reference for max_subarray.cpp: it tries every stretch.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
  int tests = 0;
  std::cin >> tests;
  for (int n = 0; std::cin >> n;) {
    std::vector<long long> values(n);
    for (long long& value : values) std::cin >> value;
    long long best = values[0];
    for (auto first = values.begin(); first != values.end(); ++first) {
      for (auto last = first; last != values.end(); ++last) {
        best = std::max(best, std::accumulate(first, last + 1, 0LL));
      }
    }
    std::cout << best << '\n';
  }
}
