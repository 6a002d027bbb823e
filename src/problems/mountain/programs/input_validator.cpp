#include "problems/mountain/format.hpp"
#include "problems/validator.hpp"

int main() {
  using namespace clove::problems;
  return validate_input([](clove::text::TokenReader& reader) {
    mountain::read_input(reader, mountain::contest_limits);
  });
}
