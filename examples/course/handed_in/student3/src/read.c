#include <stdio.h>

long long read_number(void) {
  long long number = 0;
  return scanf("%lld", &number) == 1 ? number : 0;
}
