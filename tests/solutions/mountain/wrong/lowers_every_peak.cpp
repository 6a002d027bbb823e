#include "../solver.hpp"

struct Mistaken : Rules {
  static bool goes_on(int /*left_to_lower*/) { return true; }
};

int main() { solve<Mistaken>(); }
