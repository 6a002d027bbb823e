#include "../solver.hpp"

struct Mistaken : Rules {
  using Bid = int;
};

int main() { solve<Mistaken>(); }
