// Reading what a sanitizer or a language's runtime writes when it stops a program.
#pragma once

#include "os/files.hpp"
#include "stress/causes/cause.hpp"

namespace clove::stress {

// The fault that `errors` tells of, with the innermost line of `source` that it names.
std::optional<Cause> cause_in(std::string_view errors, const Path& source);

// The same, but only from a sanitizer or from the assertions of the C++ library.
std::optional<Cause> sanitizer_fault_in(std::string_view errors, const Path& source);

// Whether a sanitizer ran out of stack or memory, which proves little: it needs more of both.
bool tells_of_exhaustion(std::string_view errors);

// The cause in what a sanitized build wrote, unless that is exhaustion.
std::optional<Cause> fault_in(std::string_view errors, const Path& source);

}  // namespace clove::stress
