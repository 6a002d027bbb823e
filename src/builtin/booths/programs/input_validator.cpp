#include "builtin/booths/format.hpp"
#include "builtin/validator.hpp"

int main() {
  using namespace clove::builtin;
  return validate_input([](clove::numbers::TokenReader& reader) {
    booths::read_input(reader, booths::contest_limits);
  });
}
