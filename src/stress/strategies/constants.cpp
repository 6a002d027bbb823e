#include "stress/strategies/constants.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

#include "os/files.hpp"
#include "text/parse.hpp"
#include "text/split.hpp"

namespace clove::stress {
namespace {

constexpr std::size_t largest_source = 1 << 20;

bool is_in_token(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || byte == '.';
}

// Such as 42, 1e9, 0x3f, 1'000'000 or 5LL. Of a fraction, the whole part.
std::optional<std::int64_t> number_of_literal(std::string token) {
  std::erase_if(token, [](char byte) { return byte == '_' || byte == '\''; });
  const bool is_hex = token.starts_with("0x") || token.starts_with("0X");
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(token.data() + (is_hex ? 2 : 0),
                                            token.data() + token.size(), number, is_hex ? 16 : 10);
  if (error != std::errc()) return std::nullopt;
  if (*end != '.' && *end != 'e' && *end != 'E') return number;
  const std::optional<long double> real = text::real_number(token);
  return real && *real < 9e18L ? std::llround(std::floor(*real)) : number;
}

// The runs of a string between its spaces, escapes and printf conversions.
std::vector<std::string> words_of_literal(std::string_view literal) {
  std::string plain;
  for (std::size_t at = 0; at < literal.size(); ++at) {
    const bool is_conversion = literal[at] == '%' && at + 1 < literal.size();
    plain += is_conversion || literal[at] == '\\' ? ' ' : literal[at];
    if (literal[at] == '\\') ++at;
    if (is_conversion) at = std::min(literal.find_first_of("cdfgisux%", at + 1), literal.size());
  }
  return text::words_of(plain);
}

template <class Value>
void sort_without_repeats(std::vector<Value>& values) {
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

// Gives the place of the quote that ends the literal which starts at `open`.
std::size_t end_of_literal(std::string_view line, std::size_t open) {
  std::size_t at = open + 1;
  while (at < line.size() && line[at] != line[open]) at += line[at] == '\\' ? 2U : 1U;
  return at;
}

void add_from_line(Constants& constants, std::string_view line) {
  std::string spelt;  // s[i] == 'W' && s[i + 1] == 'U' spells a word too
  for (std::size_t at = 0, end = 0; at < line.size(); at = end) {
    end = at + 1;
    if (is_in_token(line[at])) {
      const bool is_number = text::is_digit(line[at]);
      while (end < line.size() && (is_in_token(line[end]) || (is_number && line[end] == '\'')))
        ++end;
      if (const auto number = number_of_literal(std::string(line.substr(at, end - at))))
        constants.numbers.push_back(*number);
    } else if ((line[at] == '"' || line[at] == '\'') && end_of_literal(line, at) < line.size()) {
      end = end_of_literal(line, at) + 1;
      for (const std::string& word : words_of_literal(line.substr(at + 1, end - at - 2))) {
        if (word.size() == 1) spelt += word;
        if (const auto number = number_of_literal(word)) constants.numbers.push_back(*number);
        constants.words.push_back(word);
      }
    }
  }
  if (!spelt.empty()) constants.words.push_back(spelt);
}

}  // namespace

void Constants::add_from_source(std::string_view source) {
  for (const std::string_view line : text::lines_of(source)) add_from_line(*this, line);
  sort_without_repeats(numbers);
  sort_without_repeats(words);
}

void Constants::add_from(const run::Program& program) {
  std::error_code missing;
  if (!fs::is_regular_file(program.name, missing) ||
      fs::file_size(program.name, missing) > largest_source)
    return;
  try {
    const std::string source = os::read_file(program.name);
    if (source.find('\0') == std::string::npos) add_from_source(source);
  } catch (const text::Error&) {
    // A program may be executable and yet not readable.
  }
}

}  // namespace clove::stress
