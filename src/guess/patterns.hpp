// Alphabets and patterns that cover a set of words, and how a shape spells them and its numbers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clove::guess {

using TokenTexts = std::vector<std::string_view>;

// The characters of the words, in order. The words are ASCII.
std::string characters_of(const TokenTexts& words);
// Likewise, but letters or digits that look like a random few of their kind bring the rest of it.
std::string alphabet_of(const TokenTexts& words);

// For words in other scripts, a few keywords, clock times, and words of like parts such as "e2-e4".
std::optional<std::string> special_pattern(const TokenTexts& words, std::int64_t longest);

// Digits without a leading zero: numbers too long for 64 bits, or in binary.
bool are_long_numbers(const TokenTexts& words);
std::string long_number_pattern(std::string_view digits, std::int64_t shortest,
                                std::int64_t longest);

// Such as [a-z]{1,10}.
std::string pattern_of(std::string_view alphabet, std::int64_t shortest, std::int64_t longest);

// In quotes, such as "0-9a-f".
std::string quoted_alphabet(std::string_view alphabet);
std::string quoted_text(std::string_view text);

// As a statement writes it: 2e5 for 200000.
std::string spelled(std::int64_t number);

}  // namespace clove::guess
