#include "../solver.hpp"

struct Mistaken : Rules {
  using Count = short;
};

int main() { solve<Mistaken>(); }
