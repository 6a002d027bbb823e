// An input together with the choices that made it, and the three ways to come by one.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "choice/input_source.hpp"

namespace clove::choice {

struct Generated {
  std::string input = {};
  Record record = {};  // empty for a large input
  Choices::Shortfall shortfall = {};
};

struct DrawSettings {
  std::uint64_t seed;
  Scale scale;
};

// A fresh input. If the scale is more than the source will generate, a shorter one.
Generated drawn(const InputSource& source, std::uint64_t seed, Scale scale);

// The input that an edited record makes, if there is one within `most_choices`.
std::optional<Generated> replayed(const InputSource& source, const Record& edited,
                                  std::uint64_t seed, std::size_t most_choices);

// Somebody else's input, spaced as the source would space it. Nothing if it is not valid.
std::optional<Generated> recognised(const InputSource& source, std::string_view input);

}  // namespace clove::choice
