// Baseline: the generator of the usual shell loop.
#include <iostream>
#include <random>
#include <string>

int main(int /*argc*/, char** argv) {
  std::mt19937 random(std::stoi(argv[1]));
  const int n = random() % 3 + 6;
  std::cout << "1\n" << n << '\n';
  for (int i = 1; i <= n; ++i)
    std::cout << static_cast<int>(random() % 1999) - 999 << " \n"[i == n];
}
