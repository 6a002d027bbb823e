#include <stdio.h>

long long read_number(void);

int main(void) {
  long long total = 0;
  for (long long count = read_number(); count > 0; --count) total += read_number();
  printf("%lld\n", total);
}
