#include "../solver.hpp"

struct Mistaken : Rules {
  static auto tie_order(bool is_first, int contribution, int club) {
    return std::tuple(is_first, contribution, club);
  }
};

int main() { solve<Mistaken>(); }
