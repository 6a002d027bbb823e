#include "builtin/programs/validator.hpp"

int main() {
  Validator input;
  const int n = input.number("n", 1, 100, ' ');
  const int k = input.number("k", 1, n, '\n');
  int left = input.number("a height", 0, 99, ' ');
  int lowerable = 0;
  for (int i = 1; i <= n; ++i) {
    const int peak = input.number("a peak", left + 1, 100, ' ');
    const int right = input.number("the height after a peak", 0, peak - 1, i < n ? ' ' : '\n');
    lowerable += peak - 1 > left && peak - 1 > right;
    left = right;
  }
  input.require(lowerable >= k, "no answer exists: fewer than k peaks can be lowered");
  return input.finish();
}
