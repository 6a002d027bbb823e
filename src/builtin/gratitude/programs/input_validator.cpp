#include "builtin/programs/validator.hpp"

int main() {
  Validator input;
  const int N = input.number("N", 2, 1000, ' ');
  const int M = input.number("M", 1, 1000, '\n');
  for (int i = 1; i <= M; ++i) input.number("a press", 1, N, i < M ? ' ' : '\n');
  return input.finish();
}
