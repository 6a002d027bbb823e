#include "../solver.hpp"

struct Mistaken : Rules {
  static constexpr int capacity = 1000;
};

int main() { solve<Mistaken>(); }
