#include "cli/command.hpp"

#include <algorithm>

#include "text/error.hpp"
#include "text/parse.hpp"
#include "text/suggest.hpp"

namespace clove::cli {
namespace {

template <class Number>
std::optional<Number> number_of(const Arguments& arguments, const std::string& name,
                                Number (*parse)(std::string_view, Number, Number), Number low,
                                Number high) {
  if (!arguments.has(name)) return std::nullopt;
  try {
    return parse(arguments.text(name), low, high);
  } catch (const text::Error& error) {
    throw text::Error(fmt::format("{}: {}", name, error.what()));
  }
}

}  // namespace

std::string Arguments::text(const std::string& name, std::string_view fallback) const {
  return has(name) ? values_.at(name).back() : std::string(fallback);
}

std::vector<std::string> Arguments::texts(const std::string& name) const {
  return has(name) ? values_.at(name) : std::vector<std::string>();
}

std::optional<std::uint64_t> Arguments::integer(const std::string& name, std::uint64_t low,
                                                std::uint64_t high) const {
  return number_of(*this, name, text::integer_within, low, high);
}

std::optional<double> Arguments::real(const std::string& name, double low, double high) const {
  return number_of(*this, name, text::number_within, low, high);
}

std::string Arguments::one_of(const std::string& name,
                              const std::vector<std::string>& words) const {
  std::string word = text(name, words.front());
  if (std::ranges::find(words, word) != words.end()) return word;
  throw text::Error(fmt::format("{}: expected {}, found {}", name, text::listed(words, "or"),
                                text::in_quotes(word)));
}

}  // namespace clove::cli
