#include <stdio.h>

int main(void) {
  int count = 0;
  long long total = 0;
  scanf("%d", &count);
  for (int value = 0; scanf("%d", &value) == 1 && value != 0;) total += value;
  printf("%lld\n", total);
}
