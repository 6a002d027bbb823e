#include <stdio.h>

int main(void) {
  unsigned a = 0;
  unsigned b = 0;
  if (scanf("%u %u", &a, &b) == 2) printf("%u\n", a * b);
}
