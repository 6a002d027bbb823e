#include "builtin/gratitude/format.hpp"
#include "builtin/validator.hpp"

int main() {
  using namespace clove::builtin;
  return validate_input([](clove::numbers::TokenReader& reader) {
    gratitude::read_input(reader, gratitude::contest_limits);
  });
}
