#include "../solver.hpp"

struct Mistaken : Rules {
  static int step(bool lowered) { return lowered ? 0 : 2; }
};

int main() { solve<Mistaken>(); }
