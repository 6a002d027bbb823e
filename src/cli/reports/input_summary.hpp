// A long input in one line.
#pragma once

#include <string>
#include <string_view>

namespace clove::cli {

// Such as `"200000", and then 200,000 numbers, all equal to 1`. Safe for a terminal.
std::string summary_of_input(std::string_view input);

}  // namespace clove::cli
