#include "builtin/programs/validator.hpp"

int main() {
  Validator input;
  const int T = input.number("T", 1, 100'000, ' ');
  input.number("H", 1, 1'000'000'000, '\n');
  for (int i = 1; i <= T; ++i) input.number("a contribution", 1, 1'000'000'000, i < T ? ' ' : '\n');
  return input.finish();
}
