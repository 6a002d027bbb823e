#include "../solver.hpp"

struct Mistaken : Rules {
  using Count = unsigned char;
};

int main() { solve<Mistaken>(); }
