#include "../solver.hpp"

struct Mistaken : Rules {
  static constexpr int capacity = 200;
};

int main() { solve<Mistaken>(); }
