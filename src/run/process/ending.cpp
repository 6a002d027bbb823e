#include "run/process/ending.hpp"

#include <csignal>

namespace clove::run {
namespace {

// A request that the system refuses outright never shows as resident memory.
bool reports_no_memory(std::string_view errors) {
  for (const char* sign :
       {"std::bad_alloc", "MemoryError", "memory allocation of ", "runtime: out of memory",
        "JavaScript heap out of memory", "AddressSanitizer: allocation-size-too-big",
        "AddressSanitizer: out-of-memory"}) {
    if (errors.find(sign) != std::string_view::npos) return true;
  }
  return false;
}

}  // namespace

void apply_limits(const Program& program, const Limits& limits, std::optional<Ending> stopped,
                  Result& result) {
  if (result.ending == Ending::too_much_output ||
      (limits.output_is_shared && result.written_bytes > limits.output_bytes()) ||
      (result.ending == Ending::signalled && result.code == SIGXFSZ)) {
    result.ending = Ending::too_much_output;
  } else if (result.memory_kib > allowed_kib(program, limits) ||
             (result.code != 0 && !stopped && reports_no_memory(result.errors))) {
    result.ending = Ending::out_of_memory;
  } else if (result.seconds > limits.seconds) {
    result.ending = Ending::out_of_time;
  } else if (stopped && stopped != Ending::signalled) {
    result.ending = *stopped;
  }
}

}  // namespace clove::run
