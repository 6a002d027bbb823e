#include "../solver.hpp"

struct Mistaken : Rules {
  static int next(int sender, int /*people*/) { return sender + 1; }
};

int main() { solve<Mistaken>(); }
