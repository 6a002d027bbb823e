#include "stress/strategies/strategy.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <bit>

#include "text/strings.hpp"

namespace clove::stress {
namespace {

// Short words and small numbers are cases of their own: YES, -1, 0. Others count by their length.
std::uint64_t kind_of_token(std::string_view token) {
  const std::size_t whole = std::min(token.find_first_not_of("-0123456789"), token.size());
  if (whole == 0) return token.size() <= 12 ? hash_of(token) : 1;
  const std::size_t sign = token[0] == '-' ? 1 : 0;
  return hash_of(token.substr(0, whole == sign + 1 ? whole : sign)) + whole;
}

}  // namespace

std::uint64_t hash_of(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

Answer answer_of(std::string_view output) {
  Answer answer{hash_of(output)};
  std::size_t tokens = 0;
  output = output.substr(0, 1024);
  for (auto start = output.begin(); start != output.end();) {
    const auto end = std::find_if(start, output.end(), text::is_space);
    // Later tokens would make every long answer a kind of its own.
    if (end != start && ++tokens <= 2)
      answer.kind = choice::Random::mix(answer.kind + kind_of_token({start, end}));
    start = std::find_if_not(end, output.end(), text::is_space);
  }
  answer.kind += static_cast<std::uint64_t>(std::bit_width(tokens));
  return answer;
}

}  // namespace clove::stress
