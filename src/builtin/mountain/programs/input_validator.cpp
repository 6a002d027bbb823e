#include "builtin/mountain/format.hpp"
#include "builtin/validator.hpp"

int main() {
  using namespace clove::builtin;
  return validate_input([](clove::numbers::TokenReader& reader) {
    mountain::read_input(reader, mountain::contest_limits);
  });
}
