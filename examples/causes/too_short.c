// Wrong, though it may pass: there is no room for the value 100.
#include <stdio.h>

int last_test[100];

int main(void) {
  int tests = 0;
  scanf("%d", &tests);
  for (int test = 1, n = 0; test <= tests && scanf("%d", &n) == 1; ++test) {
    int count = 0;
    for (int value = 0; n-- > 0 && scanf("%d", &value) == 1;) {
      count += last_test[value] != test;
      last_test[value] = test;
    }
    printf("%d\n", count);
  }
}
