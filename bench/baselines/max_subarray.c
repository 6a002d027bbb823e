// max_subarray.cpp in C, which compiles so quickly that the cost of grading shows.
#include <stdio.h>

// NOLINTBEGIN(*UnsafeBufferHandling): scanf reads only numbers here
int main(void) {
  int n = 0;
  if (scanf("%d", &n) != 1) return 1;
  while (scanf("%d", &n) == 1) {
    long long best = -1e18;
    for (long long ending_here = 0, value = 0; n-- > 0 && scanf("%lld", &value) == 1;) {
      ending_here = ending_here > 0 ? ending_here + value : value;
      if (ending_here > best) best = ending_here;
    }
    printf("%lld\n", best);
  }
}
// NOLINTEND(*UnsafeBufferHandling)
