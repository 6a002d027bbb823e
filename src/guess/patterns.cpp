#include "guess/patterns.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "guess/inputs.hpp"
#include "text/strings.hpp"

namespace clove::guess {
namespace {

constexpr std::size_t most_keywords = 6;
constexpr std::size_t most_pieces = 9;

struct Class {
  char first;
  char last;
  int enough;  // with so many different members seen, the rest are taken to be allowed
};

constexpr std::array<Class, 3> classes{{{'0', '9', 4}, {'A', 'Z', 8}, {'a', 'z', 5}}};

// The first member of its class. Punctuation is a class of its own.
char class_of(char byte) {
  for (const Class kind : classes) {
    if (byte >= kind.first && byte <= kind.last) return kind.first;
  }
  return byte;
}

bool is_letter(char byte) { return class_of(byte) == 'a' || class_of(byte) == 'A'; }

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char byte : text) {
    if (special.find(byte) != std::string_view::npos) result += '\\';
    result += byte;
  }
  return result;
}

// Runs of three or more become ranges. A "-" goes last, where it stands for itself.
std::string with_ranges(std::string_view alphabet, std::string_view special) {
  std::string result;
  for (std::size_t first = 0, end = 0; first < alphabet.size(); first = end) {
    end = first + 1;
    while (end < alphabet.size() && alphabet[end] == alphabet[end - 1] + 1 &&
           class_of(alphabet[end]) == class_of(alphabet[first])) {
      ++end;
    }
    if (end - first > 2) {
      result += {alphabet[first], '-', alphabet[end - 1]};
    } else if (alphabet[first] != '-') {
      result += escaped(alphabet.substr(first, end - first), special);
    }
  }
  return alphabet.find('-') == std::string_view::npos ? result : result + '-';
}

std::optional<std::string> keywords_of(const TokenTexts& words) {
  std::set<std::string_view> keywords;
  std::set<char> letters;
  for (const std::string_view word : words) {
    if (!keywords.insert(word).second) continue;
    if (keywords.size() > most_keywords || word.size() < 2 || word.size() > 12 ||
        !std::ranges::all_of(word, is_letter)) {
      return std::nullopt;
    }
    letters.insert(word.begin(), word.end());
  }
  // Short words over a few letters repeat by chance.
  if (2 * words.size() < 3 * keywords.size() || letters.size() < 5) return std::nullopt;
  return fmt::format("{}", fmt::join(keywords, "|"));
}

std::optional<std::string> clock_of(const TokenTexts& words) {
  const auto is_time = [](std::string_view word) {
    return word.size() == 5 && word[2] == ':' && std::ranges::count_if(word, text::is_digit) == 4 &&
           word.substr(0, 2) < "24" && word[3] < '6';
  };
  if (!std::ranges::all_of(words, is_time)) return std::nullopt;
  return "([01][0-9]|2[0-3]):[0-5][0-9]";
}

// A class holds only ASCII, so each other character is an alternative of its own.
std::optional<std::string> other_script_of(const TokenTexts& words, std::int64_t longest) {
  if (std::ranges::all_of(words, is_ascii)) return std::nullopt;
  std::set<std::string> alternatives;
  std::string ascii;
  for (std::string_view word : words) {
    while (!word.empty()) {
      const std::size_t size = text::first_character(word).size;
      if (size == 1) ascii += word[0];
      if (size > 1) alternatives.emplace(word.substr(0, size));
      word.remove_prefix(size);
    }
  }
  if (!ascii.empty()) alternatives.insert(pattern_of(alphabet_of({ascii}), 1, 1));
  return fmt::format("({}){{1,{}}}", fmt::join(alternatives, "|"), longest);
}

// Cuts each word where its class of character changes, or after every character. The result has the
// first pieces of all the words, then the second ones, and so on; or nothing if they do not match.
std::vector<TokenTexts> pieces_of(const TokenTexts& words, bool by_class) {
  std::vector<TokenTexts> pieces;
  for (std::string_view word : words) {
    const bool is_first = pieces.empty();
    std::size_t index = 0;
    for (; !word.empty(); ++index) {
      std::size_t size = 1;
      while (by_class && size < word.size() && class_of(word[size]) == class_of(word[0])) ++size;
      if (is_first && index < most_pieces) pieces.emplace_back();
      if (index == pieces.size()) return {};
      if (by_class && !is_first && class_of(pieces[index][0][0]) != class_of(word[0])) return {};
      pieces[index].push_back(word.substr(0, size));
      word.remove_prefix(size);
    }
    if (index != pieces.size()) return {};
  }
  return pieces;
}

std::optional<std::string> like_parts_of(const TokenTexts& words) {
  std::vector<TokenTexts> pieces = pieces_of(words, /*by_class=*/true);
  if (pieces.size() < 2) {  // perhaps cards such as "7H" and "QS"
    pieces = pieces_of(words, /*by_class=*/false);
    if (pieces.size() != 2 ||
        alphabet_of(pieces[0]).find_first_of(alphabet_of(pieces[1])) != std::string::npos ||
        alphabet_of(words).find_first_of("0123456789") == std::string::npos) {
      return std::nullopt;
    }
  }
  // A row of a maze has runs of walls, but no letters or digits to speak of.
  const auto is_punctuation = [](char byte) { return !is_letter(byte) && !text::is_digit(byte); };
  if (words.size() < 2 || std::ranges::all_of(words[0], is_punctuation)) return std::nullopt;
  std::string pattern;
  for (const TokenTexts& piece : pieces) {
    const auto [shortest, longest] = std::ranges::minmax(piece, {}, &std::string_view::size);
    pattern += pattern_of(alphabet_of(piece), std::ssize(shortest), std::ssize(longest));
  }
  return pattern;
}

}  // namespace

std::string characters_of(const TokenTexts& words) {
  std::set<char> characters;
  for (const std::string_view word : words) characters.insert(word.begin(), word.end());
  return {characters.begin(), characters.end()};
}

std::string alphabet_of(const TokenTexts& words) {
  std::array<std::size_t, 128> counts{};
  bool has_long_word = false;
  for (const std::string_view word : words) {
    for (const char byte : word) ++counts.at(static_cast<unsigned char>(byte));
    has_long_word |= word.size() > 1;
  }
  for (const auto [first, last, enough] : classes) {
    const auto members = std::span(counts.begin() + first, counts.begin() + last + 1);
    const auto seen = std::ranges::count_if(members, [](std::size_t count) { return count > 0; });
    // A member that was seen only once suggests that others were not seen at all.
    const bool has_rare = std::ranges::count(members, 1) > 0 || seen > 2 * enough;
    if (seen >= enough && has_rare && (has_long_word || seen > 2 * enough))
      std::ranges::fill(members, 1);
  }
  std::string alphabet;
  for (std::size_t byte = 0; byte < counts.size(); ++byte) {
    if (counts[byte] > 0) alphabet += static_cast<char>(byte);
  }
  return alphabet;
}

std::optional<std::string> special_pattern(const TokenTexts& words, std::int64_t longest) {
  if (auto pattern = other_script_of(words, longest)) return pattern;
  if (auto pattern = keywords_of(words)) return pattern;
  if (auto pattern = clock_of(words)) return pattern;
  return like_parts_of(words);
}

bool are_long_numbers(const TokenTexts& words) {
  const std::string digits = alphabet_of(words);
  return (digits == "0123456789" || (digits == "01" && words.size() >= 3)) &&
         std::ranges::none_of(words, [](std::string_view word) { return word[0] == '0'; });
}

std::string long_number_pattern(std::string_view digits, std::int64_t shortest,
                                std::int64_t longest) {
  return pattern_of(digits.substr(digits[0] == '0' ? 1 : 0), 1, 1) +
         pattern_of(digits, shortest - 1, longest - 1);
}

std::string pattern_of(std::string_view alphabet, std::int64_t shortest, std::int64_t longest) {
  std::string one = alphabet.size() == 1 ? escaped(alphabet, R"(\/[](){}|?*+.^$)")
                                         : fmt::format("[{}]", with_ranges(alphabet, R"(\/[]^)"));
  if (longest == 1 && shortest == 1) return one;
  return shortest == longest ? fmt::format("{}{{{}}}", one, longest)
                             : fmt::format("{}{{{},{}}}", one, shortest, longest);
}

std::string quoted_alphabet(std::string_view alphabet) {
  return fmt::format(R"("{}")", with_ranges(alphabet, R"("\)"));
}

std::string quoted_text(std::string_view text) {
  return fmt::format(R"("{}")", escaped(text, R"("\)"));
}

std::string spelled(std::int64_t number) {
  std::string digits = std::to_string(number);
  const std::size_t kept = digits.find_last_not_of('0') + 1;
  if (digits.size() - kept < 4) return digits;
  return fmt::format("{}e{}", digits.substr(0, kept), digits.size() - kept);
}

}  // namespace clove::guess
