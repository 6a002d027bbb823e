// Wrong: the prefix sums overflow 32 bits.
#include <iostream>
#include <vector>

int main() {
  int n = 0;
  int queries = 0;
  std::cin >> n >> queries;
  std::vector<int> prefix(n + 1);
  for (int i = 1, value = 0; i <= n && std::cin >> value; ++i) prefix[i] = prefix[i - 1] + value;
  for (int l = 0, r = 0; std::cin >> l >> r;) std::cout << prefix[r] - prefix[l - 1] << '\n';
}
