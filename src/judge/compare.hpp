// Comparing an output with an answer.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace clove::judge {

enum class CompareBy {
  tokens,
  lines,       // tokens, line breaks and the spaces that start a line
  exact,       // all but the kind of line end, and the last one
  first_line,  // its tokens
  any_order,   // the words of each line
  yes_no,      // only the words yes, no, impossible and -1
};

// As --compare has them, in the same order.
inline constexpr std::array compare_names{"tokens",     "lines",     "exact",
                                          "first-line", "any-order", "yes-no"};

struct Comparison {
  bool case_sensitive = true;
  bool space_sensitive = false;
  // With either, the answer's numbers are compared as numbers. Meeting one of them is enough.
  std::optional<double> absolute_tolerance = {};
  std::optional<double> relative_tolerance = {};
  // Hears of two different integers that only the tolerance makes agree, which is rarely meant.
  std::function<void(std::string_view found, std::string_view expected)> on_loose_integer = {};
  CompareBy by = CompareBy::tokens;
};

// The first difference, in its context.
std::optional<std::string> first_difference(std::string_view output, std::string_view answer,
                                            const Comparison& comparison = {});

}  // namespace clove::judge
