#include "../solver.hpp"

struct Mistaken : Rules {
  static bool may_lower(int left, int peak, int right) {
    return peak - 2 > left && peak - 2 > right;
  }
};

int main() { solve<Mistaken>(); }
