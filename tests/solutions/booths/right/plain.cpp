#include "../solver.hpp"

int main() { solve<Rules>(); }
