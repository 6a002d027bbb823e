// Inputs that hold several tests.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "choice/input_source.hpp"

namespace clove::stress {

// For each item of an outer list, the input with no other item in that list. Empty unless the list
// has a few items. `which` counts the lists that are inside no other.
std::vector<std::string> items_alone(const choice::InputSource& source,
                                     const choice::Record& record, std::size_t which);

// Whether `together` is the `parts` in a row, each of which may call itself "Case #1".
bool is_joined_from(std::string_view together, const std::vector<std::string>& parts);

}  // namespace clove::stress
