// The likely spelling of what a shape got wrong, or probably does not mean.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clove::shape {

// Each of these two gives `; write ...`, or nothing.
std::string hint_for_sign(std::string_view sign);
std::string hint_for_number(std::string_view token);

// For a line such as `1 <= n <= 100`, the same as a range; or nothing.
std::string as_range(std::string_view line);

// A warning about an alphabet as it was written, or nothing. `literals` are the quoted texts that
// fill the rest of its line.
std::string doubt_about_alphabet(std::string_view written,
                                 const std::vector<std::string>& literals);

}  // namespace clove::shape
