// Between a list of words and the way a shell writes it. No shell is ever run.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clove::run {

// Splits at whitespace, minding quotes and backslashes. Nothing is expanded.
std::vector<std::string> split_words(std::string_view line);

// A command that can be pasted into a shell.
std::string quoted_command(const std::vector<std::string>& words);

}  // namespace clove::run
