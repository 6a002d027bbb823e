#include "problems/booths/format.hpp"
#include "problems/validator.hpp"

int main() {
  using namespace clove::problems;
  return validate_input(
      [](clove::text::TokenReader& reader) { booths::read_input(reader, booths::contest_limits); });
}
