// The kinds of value that several parts of a package have.
#pragma once

#include <string>
#include <vector>

#include "text/yaml.hpp"

namespace clove::package {

// In any letter case, as YAML's `False` is. The first of `words` if the value is absent.
std::string one_of(const text::Yaml& value, const std::vector<std::string>& words);

// Finite.
double number_of(const text::Yaml& value);

// Both ends belong to it, and either may be infinite.
struct ScoreRange {
  double low;
  double high;

  // Allows for the rounding of a sum.
  [[nodiscard]] bool holds(double score) const;
  // "40", or "40 to 60".
  [[nodiscard]] std::string text() const;
};

// Two numbers, or one that is both ends.
ScoreRange range_of(const text::Yaml& value);

}  // namespace clove::package
