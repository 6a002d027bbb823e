#include "stress/strategies/strategy.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <bit>

#include "choice/record_edits.hpp"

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

Candidate drawn(const choice::InputSource& source, std::uint64_t seed, choice::Scale scale) {
  using Recording = choice::Choices::Recording;
  std::string too_large;
  for (;; scale.length = std::min<std::int64_t>(scale.length, 1 << 19) / 4) {
    try {
      const bool is_short = scale.length <= 64 && scale.tests != choice::Tests::many_tiny;
      choice::Choices choices(seed, scale, is_short ? Recording::on : Recording::off);
      std::string input = source.generate(choices);
      if (!too_large.empty()) choices.shortfall.size = too_large;
      return {std::move(input), choices.take_record(), choices.shortfall};
    } catch (const choice::TooLarge& error) {
      if (scale.length <= choice::Scale{}.length) throw;
      too_large = error.what();
      too_large.resize(std::min(too_large.find('\n'), too_large.size()));
    }
  }
}

bool holds_several_tests(const choice::InputSource& source) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const std::vector<choice::List> lists = choice::lists_in(drawn(source, seed, {4}).record);
    for (const choice::List& inner : lists) {
      if (inner.length > lists[0].bounds.front() && inner.length < lists[0].bounds.back())
        return true;
    }
  }
  return false;
}

std::optional<Candidate> replayed(const choice::InputSource& source, const choice::Record& script,
                                  std::uint64_t seed, std::size_t most_steps) {
  choice::Choices choices(script, seed);
  choices.improvise(most_steps);
  try {
    std::string input = source.generate(choices);
    return Candidate{std::move(input), choices.take_record()};
  } catch (const choice::DeadEnd&) {
    return std::nullopt;
  }
}

std::optional<Candidate> recognised(const choice::InputSource& source, std::string_view input) {
  try {
    numbers::TokenReader reader("input", text::source_of(input), numbers::Spacing::any);
    return replayed(source, choice::flat_record(source.recognise(reader)), 0, SIZE_MAX);
  } catch (const text::Error&) {
    return std::nullopt;
  }
}

}  // namespace clove::stress
