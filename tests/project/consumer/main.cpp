#include <clove/booths.hpp>
#include <clove/gratitude.hpp>
#include <clove/mountain.hpp>
#include <iostream>

int main() {
  std::cout << clove::booths::allocate({2, 1, 4, 3}, 7)[2] << ' '
            << clove::mountain::restore({0, 2, 0}, 1)[1] << ' '
            << clove::gratitude::count_messages(4, {1, 2, 3, 2})[0] << '\n';
}
