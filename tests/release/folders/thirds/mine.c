#include <stdio.h>

#include "divisor.h"

int main(void) {
  int n = 0;
  if (scanf("%d", &n) == 1) printf("ABOUT %.*f\n", DECIMALS, n / DIVISOR);
}
