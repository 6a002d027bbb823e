// Why a solution fails, as far as an experiment has proved it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace clove::stress {

struct Cause {
  std::string_view kind;                 // a literal such as "leftover-state"; these are a contract
  std::string message;                   // safe for a terminal
  std::optional<std::size_t> line = {};  // of the solution's source
  std::optional<std::string> input = {};  // only of a warning: the solution passes on it
  std::optional<double> exponent = {};    // only of growth
  bool is_a_contradiction = false;        // a warning that the solution gives `input` two answers
  bool explains_all = false;              // so no further experiment is made
};

}  // namespace clove::stress
