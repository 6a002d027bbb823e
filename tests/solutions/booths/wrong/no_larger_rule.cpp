#include "../solver.hpp"

struct Mistaken : Rules {
  static auto tie_order(bool is_first, int /*contribution*/, int club) {
    return std::tuple(is_first, 0, -club);
  }
};

int main() { solve<Mistaken>(); }
