#include "judge/helper_crash.hpp"

#include <algorithm>
#include <array>
#include <csignal>

namespace clove::judge {
namespace {

// What runtimes print for an error that nobody caught.
constexpr std::array uncaught_errors{"Traceback (most recent call last):",  // Python
                                     "\nSyntaxError: ",
                                     "Exception in thread \"",  // Java and Kotlin
                                     "\nNode.js v",             // JavaScript
                                     "panic: runtime error",    // Go
                                     "terminate called after",  // C++
                                     "*** stack smashing",      // glibc
                                     "free(): ",
                                     "malloc(): ",
                                     "index out of bounds: ",  // Rust, whose assertions panic too
                                     "::unwrap()` on ",
                                     "ERROR: AddressSanitizer"};

}  // namespace

bool has_crashed(const run::Result& result) {
  const auto says = [&result](std::string_view words) {
    return result.errors.find(words) != std::string::npos;
  };
  if (result.ending == run::Ending::signalled) {
    if (result.code != SIGABRT) return true;
  } else if (result.ending != run::Ending::exited || result.code >= 126) {
    // A shell exits so for a command that is missing or killed. 255 is exit(-1).
    return !result.exited_with(128 + SIGABRT) && !result.exited_with(255);
  }
  return !result.exited_with(0) && std::ranges::any_of(uncaught_errors, says) &&
         !says("AssertionError");
}

}  // namespace clove::judge
