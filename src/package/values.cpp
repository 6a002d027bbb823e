#include "package/values.hpp"

#include <algorithm>
#include <cmath>

#include "text/parse.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"
#include "text/suggest.hpp"

namespace clove::package {
namespace {

double finite_number(const text::Yaml& value, const std::string& word) {
  const std::optional<long double> number = text::real_number(word);
  if (!number || std::abs(*number) > 1e300L)
    value.fail("expected a number, found " + text::in_quotes(word));
  return static_cast<double>(*number);
}

}  // namespace

std::string one_of(const text::Yaml& value, const std::vector<std::string>& words) {
  std::string word = text::lower_case(value.text(words[0]));
  if (std::ranges::count(words, word) == 0) {
    value.fail(fmt::format("expected {}, found {}", text::listed(words, "or"),
                           text::in_quotes(value.text())));
  }
  return word;
}

double number_of(const text::Yaml& value) { return finite_number(value, value.text()); }

bool ScoreRange::holds(double score) const {
  const double slack = 1e-6 + 1e-12 * std::abs(score);
  return low - slack <= score && score <= high + slack;
}

std::string ScoreRange::text() const {
  return low == high ? fmt::format("{}", low) : fmt::format("{} to {}", low, high);
}

ScoreRange range_of(const text::Yaml& value) {
  const std::vector<std::string> words = value.words();
  if (words.empty() || words.size() > 2) value.fail("expected the lowest and the highest score");
  const auto end_of = [&value](const std::string& word) {
    if (word == "inf" || word == "+inf") return HUGE_VAL;
    return word == "-inf" ? -HUGE_VAL : finite_number(value, word);
  };
  const ScoreRange range{end_of(words.front()), end_of(words.back())};
  if (range.low > range.high) value.fail("the lowest score must come first");
  return range;
}

}  // namespace clove::package
