// Between a list of words and the way a shell writes it. No shell is ever run.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace clove::run {

using Words = std::vector<std::string>;

inline Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

// Splits at whitespace, minding quotes and backslashes. Nothing is expanded.
std::vector<std::string> split_words(std::string_view line);

// A command that can be pasted into a shell.
std::string quoted_command(const std::vector<std::string>& words);

// Those such as "{out}": small letters in braces, with no $ before them.
Words placeholders_in(std::string_view word);

// A word that is a placeholder gives way to all of its values, and one inside a word to the first.
// Placeholders that are not among `values` stay.
Words filled_in(const Words& pattern, const std::map<std::string, Words>& values);

}  // namespace clove::run
