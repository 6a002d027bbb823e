#include <iostream>
#include <numeric>
#include <vector>

int main() {
  int n = 0;
  int queries = 0;
  std::cin >> n >> queries;
  std::vector<int> a(n);
  for (int& value : a) std::cin >> value;
  for (int l = 0, r = 0; std::cin >> l >> r;) {
    std::cout << std::accumulate(a.begin() + l - 1, a.begin() + r, 0LL) << '\n';
  }
}
