// The longest run of numbers in which each is greater than the one before it.
#include <algorithm>
#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  int previous = 0;
  int run = 0;
  int longest = 0;
  for (int value = 0; count-- > 0 && std::cin >> value; previous = value) {
    run = value >= previous ? run + 1 : 1;
    longest = std::max(longest, run);
  }
  std::cout << longest << '\n';
}
