#include "../solver.hpp"

struct Mistaken : Rules {
  using Bid = float;
};

int main() { solve<Mistaken>(); }
