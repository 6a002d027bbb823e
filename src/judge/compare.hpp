// Comparing an output with an answer, token by token.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace clove::judge {

struct Comparison {
  bool case_sensitive = true;
  bool space_sensitive = false;
  // With either, the answer's numbers are compared as numbers. Meeting one of them is enough.
  std::optional<double> absolute_tolerance = {};
  std::optional<double> relative_tolerance = {};
  // Hears of two different integers that only the tolerance makes agree, which is rarely meant.
  std::function<void(std::string_view found, std::string_view expected)> on_loose_integer = {};
};

// The first difference, in its context.
std::optional<std::string> first_difference(std::string_view output, std::string_view answer,
                                            const Comparison& comparison = {});

}  // namespace clove::judge
