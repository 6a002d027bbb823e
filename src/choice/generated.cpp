#include "choice/generated.hpp"

#include <algorithm>

namespace clove::choice {

Generated drawn(const InputSource& source, std::uint64_t seed, Scale scale) {
  using Recording = Choices::Recording;
  std::string too_large;
  for (;; scale.length = std::min<std::int64_t>(scale.length, 1 << 19) / 4) {
    try {
      const bool is_short = scale.length <= 64 && scale.tests != Tests::many_tiny;
      Choices choices(seed, scale, is_short ? Recording::on : Recording::off);
      std::string input = source.generate(choices);
      if (!too_large.empty()) choices.shortfall.size = too_large;
      return {std::move(input), choices.take_record(), choices.shortfall};
    } catch (const TooLarge& error) {
      if (scale.length <= Scale{}.length) throw;
      too_large = error.what();
      too_large.resize(std::min(too_large.find('\n'), too_large.size()));
    }
  }
}

std::optional<Generated> replayed(const InputSource& source, const Record& edited,
                                  std::uint64_t seed, std::size_t most_choices) {
  Choices choices(edited, seed);
  choices.improvise(most_choices);
  try {
    std::string input = source.generate(choices);
    return Generated{std::move(input), choices.take_record()};
  } catch (const DeadEnd&) {
    return std::nullopt;
  }
}

std::optional<Generated> recognised(const InputSource& source, std::string_view input) {
  try {
    numbers::TokenReader reader("input", text::source_of(input), numbers::Spacing::any);
    return replayed(source, flat_record(source.recognise(reader)), 0, SIZE_MAX);
  } catch (const text::Error&) {
    return std::nullopt;
  }
}

}  // namespace clove::choice
