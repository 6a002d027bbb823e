#include "problems/gratitude/format.hpp"
#include "problems/validator.hpp"

int main() {
  using namespace clove::problems;
  return validate_input([](clove::text::TokenReader& reader) {
    gratitude::read_input(reader, gratitude::contest_limits);
  });
}
