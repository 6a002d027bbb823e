#include "stress/strategies/constants.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "building/family.hpp"
#include "os/files.hpp"
#include "text/parse.hpp"
#include "text/split.hpp"

namespace clove::stress {
namespace {

constexpr std::size_t largest_source = 1 << 20;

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

void add_tokens(Constants& constants, std::string_view source, building::Syntax syntax) {
  using Kind = building::Token::Kind;
  const auto add_number = [&constants](std::string_view text) {
    if (const auto number = number_of_literal(std::string(text)))
      constants.numbers.push_back(*number);
  };
  std::string spelt;  // s[i] == 'W' && s[i + 1] == 'U' spells a word too, if it is on one line
  const char* last_letter = source.data();
  for (const building::Token& token : building::tokens_of(source, syntax)) {
    if (token.kind == Kind::number) add_number(token.text);
    if (token.kind == Kind::directive && token.text.find("define") != std::string_view::npos)
      add_tokens(constants, token.text.substr(1 + token.text.find("define")), syntax);
    if (token.kind != Kind::literal) continue;
    if (std::find(last_letter, token.text.data(), '\n') != token.text.data() && !spelt.empty())
      constants.words.push_back(std::exchange(spelt, {}));
    last_letter = token.text.data();
    for (const std::string& word : words_of_literal(token.contents())) {
      if (word.size() == 1) spelt += word;
      add_number(word);
      constants.words.push_back(word);
    }
  }
  if (!spelt.empty()) constants.words.push_back(spelt);
}

}  // namespace

void Constants::add_from_source(std::string_view source, building::Syntax syntax) {
  add_tokens(*this, source, syntax);
  sort_without_repeats(numbers);
  sort_without_repeats(words);
}

void Constants::add_from(const run::Program& program) {
  for (const Path& file : program.sources) {
    try {
      const std::string source = os::read_file(file, largest_source);
      if (source.find('\0') != std::string::npos) continue;
      add_from_source(source, source.starts_with("#!") ? building::Syntax::script
                                                       : building::family_of(file).traits().syntax);
    } catch (const text::Error&) {
      // The search does without the constants of a file that is huge or cannot be read.
    }
  }
}

}  // namespace clove::stress
