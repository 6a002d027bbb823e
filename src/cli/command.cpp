#include "cli/command.hpp"

#include <algorithm>
#include <charconv>

#include "text/error.hpp"
#include "text/suggest.hpp"

namespace clove::cli {
namespace {

[[noreturn]] void refuse(const std::string& name, const std::string& expected,
                         const std::string& found) {
  throw text::Error(
      fmt::format("{}: expected {}, found {}", name, expected, text::in_quotes(found)));
}

template <class Number>
std::string plain(Number number) {
  std::string digits(32, ' ');
  const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  return {digits.c_str(), end};
}

template <class Number>
Number parse(const std::string& name, const std::string& typed, const char* kind, Number low,
             Number high) {
  Number value{};
  const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), value);
  const bool in_range = value >= low && value <= high;  // false for NaN
  if (error != std::errc() || end != typed.data() + typed.size() || !in_range) {
    refuse(name, fmt::format("{} from {} to {}", kind, plain(low), plain(high)), typed);
  }
  return value;
}

}  // namespace

std::string Arguments::text(const std::string& name, std::string_view fallback) const {
  return has(name) ? values_.at(name) : std::string(fallback);
}

std::optional<std::uint64_t> Arguments::integer(const std::string& name, std::uint64_t low,
                                                std::uint64_t high) const {
  if (!has(name)) return std::nullopt;
  return parse(name, text(name), "an integer", low, high);
}

std::optional<double> Arguments::real(const std::string& name, double low, double high) const {
  if (!has(name)) return std::nullopt;
  return parse(name, text(name), "a number", low, high);
}

std::string Arguments::one_of(const std::string& name,
                              const std::vector<std::string>& words) const {
  std::string word = text(name, words.front());
  if (std::ranges::find(words, word) == words.end()) refuse(name, text::listed(words, "or"), word);
  return word;
}

}  // namespace clove::cli
