#include "stress/causes/cause.hpp"

#include <array>

namespace clove::stress {

const char* name_of(Cause::Kind kind) {
  constexpr std::array names{"undefined-behaviour", "overflow",       "uninitialised",
                             "exception",           "leftover-state", "output-format",
                             "output-file",         "several-answers"};
  return names.at(static_cast<std::size_t>(kind));
}

}  // namespace clove::stress
