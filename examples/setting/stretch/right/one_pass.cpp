#include <algorithm>
#include <climits>
#include <cstdio>

int main() {
  int n = 0;
  std::scanf("%d", &n);
  long long best = LLONG_MIN;
  for (long long ending_here = 0, value = 0; n-- > 0 && std::scanf("%lld", &value) == 1;) {
    ending_here = std::max(ending_here + value, value);
    best = std::max(best, ending_here);
  }
  std::printf("%lld\n", best);
}
