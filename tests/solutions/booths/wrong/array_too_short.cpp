#include "../solver.hpp"

struct Mistaken : Rules {
  static constexpr int capacity = 10'000;
};

int main() { solve<Mistaken>(); }
