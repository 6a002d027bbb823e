// Guessing which name was meant.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clove::text {

// `; did you mean "booths"?`, or nothing if no name is near.
std::string suggestion(std::string_view typed, const std::vector<std::string>& names);

// "a, b or c", with `last` before the last one.
std::string listed(const std::vector<std::string>& names, std::string_view last);

}  // namespace clove::text
