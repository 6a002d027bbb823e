#include "fuzz/targets.hpp"
#include "judge/compare.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

void fuzz_comparison(std::string_view bytes) {
  const auto [output, answer] = halves_of(bytes);
  const bool same = text::words_of(output) == text::words_of(answer);
  const std::optional<std::string> difference = judge::first_difference(output, answer);
  require(same == !difference, "tokens are compared wrongly");
  require(same || text::printable(*difference, "\n") == *difference, "a message has control codes");
  require(!judge::first_difference(output, answer, {false, false, 1e-6, 1e-6}) || !same,
          "a tolerance is stricter");
  require(judge::first_difference(output, answer, {.space_sensitive = true}).has_value() ==
              (output != answer),
          "spaces are compared wrongly");
}

const FuzzTarget comparison_target("comparison", fuzz_comparison);

}  // namespace
}  // namespace clove::test
