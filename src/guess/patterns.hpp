// Alphabets and patterns that cover a set of words, and how a shape spells them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clove::guess {

using Words = std::vector<std::string_view>;

// The characters of the words, in order. Letters or digits that look like a random few of their
// kind are joined by the rest of it.
std::string alphabet_of(const Words& words);

// For a few keywords, clock times, words made of like parts such as "e2-e4", and long numbers.
std::optional<std::string> special_pattern(const Words& words, std::int64_t longest);

// Such as [a-z]{1,10}.
std::string pattern_of(std::string_view alphabet, std::int64_t shortest, std::int64_t longest);

// In quotes, such as "0-9a-f".
std::string quoted_alphabet(std::string_view alphabet);
std::string quoted_text(std::string_view text);

}  // namespace clove::guess
