#include "../solver.hpp"

struct Mistaken : Rules {
  static constexpr int rounds_to_settle = 0;
};

int main() { solve<Mistaken>(); }
