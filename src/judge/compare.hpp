// Comparing an output with an answer, token by token.
#pragma once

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
};

// The first difference, in its context.
std::optional<std::string> first_difference(std::string_view output, std::string_view answer,
                                            const Comparison& comparison = {});

}  // namespace clove::judge
