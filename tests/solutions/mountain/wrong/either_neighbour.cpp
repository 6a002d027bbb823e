#include "../solver.hpp"

struct Mistaken : Rules {
  static bool may_lower(int left, int peak, int right) {
    return peak - 1 > left || peak - 1 > right;
  }
};

int main() { solve<Mistaken>(); }
