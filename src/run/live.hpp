// One run that somebody watches: input and output pass through as they come.
#pragma once

#include <functional>
#include <string_view>

#include "run/program.hpp"

namespace clove::run {

struct LiveIo {
  Path input;  // "-" is standard input
  std::function<void(std::string_view)> on_output;
  std::function<void(std::string_view)> on_errors;
  bool is_at_terminal = false;  // on_output writes to one
};

// The functions are called on this thread. Of what they get, the result keeps only the end of the
// errors. While the program waits for whoever watches, it uses up no wall time.
Result run_live(const Program& program, const Limits& limits, const LiveIo& io);

}  // namespace clove::run
