#include <stdio.h>

int main(void) {
  int count = 0;
  unsigned total = 0;
  scanf("%d", &count);
  for (int value = 0; count > 0 && scanf("%d", &value) == 1; --count) total += (unsigned)value;
  printf("%u\n", total);
}
