#include "../solver.hpp"

struct Mistaken : Rules {
  static int last_peak(int peaks) { return peaks; }
};

int main() { solve<Mistaken>(); }
