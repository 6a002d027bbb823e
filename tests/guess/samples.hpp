// In the tests of guessing, "/" ends a line of a sample, and "; " a line of a shape.
#pragma once

#include <string>
#include <vector>

#include "guess/guess.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::test {

using Texts = std::vector<std::string>;

inline std::string with_line_ends(std::string_view text) {
  return text::replaced(text, "/", "\n") + '\n';
}

inline std::vector<guess::Sample> samples_of(const Texts& texts) {
  std::vector<guess::Sample> samples;
  for (const std::string& text : texts)
    samples.push_back({fmt::format("{}.in", samples.size() + 1), with_line_ends(text)});
  return samples;
}

inline std::string without_comments(const std::string& shape) {
  Texts lines;
  for (const std::string_view line : text::lines_of(shape)) {
    if (line[0] != '#') lines.emplace_back(text::trimmed(line.substr(0, line.find("  # a guess"))));
  }
  return fmt::to_string(fmt::join(lines, "; "));
}

}  // namespace clove::test
