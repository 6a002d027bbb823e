#include "../solver.hpp"

struct Mistaken : Rules {
  static void hear(int& heard_from, int sender) {
    if (heard_from == 0) heard_from = sender;
  }
};

int main() { solve<Mistaken>(); }
