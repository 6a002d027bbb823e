// Why a solution fails, as far as an experiment has proved it.
#pragma once

#include <optional>
#include <string>

namespace clove::stress {

struct Cause {
  enum class Kind {
    undefined_behaviour,
    overflow,
    uninitialised,
    exception,
    leftover_state,
    output_format,
    output_file,
    several_answers
  };

  Kind kind;
  std::string message;                    // safe for a terminal
  std::optional<std::size_t> line = {};   // of the solution's source
  std::optional<std::string> input = {};  // only of a warning: the solution passes on it
};

// Such as "leftover-state". These names are a contract.
const char* name_of(Cause::Kind kind);

}  // namespace clove::stress
