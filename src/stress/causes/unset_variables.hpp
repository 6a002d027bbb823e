// Finding the local variables that a C or C++ source declares without a value.
//
// This reads tokens, not the language. It misses what a macro declares and what a constructor
// leaves unset, so it can only nominate variables for an experiment.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clove::stress {

struct UnsetVariable {
  std::string name;
  std::size_t line = 0;
  std::size_t declaration_end = 0;  // the offset after its semicolon
};

// In the order of the source.
std::vector<UnsetVariable> unset_variables_in(std::string_view source);

// The source with programs/fill.h, which numbers the variables from 1. A compiler sees its lines
// under their old numbers, in a file called `name`.
std::string with_fillings(std::string_view source, const std::string& name,
                          const std::vector<UnsetVariable>& variables);

}  // namespace clove::stress
