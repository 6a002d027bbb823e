// The formulas of a Markdown text. The Markdown library knows none and would escape them, so it
// gets a plain word in place of each.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clove::setter {

class Formulas {
 public:
  // With a word for each formula between dollar signs, and for each symbol such as "≤".
  std::string hide(std::string_view markdown) { return hidden(markdown, true); }
  // The same for plain text, in which a dollar sign is just that.
  std::string hide_symbols(std::string_view text) { return hidden(text, false); }

  // These put them back, in any text that holds such words.
  [[nodiscard]] std::string as_written(std::string_view text) const;
  [[nodiscard]] std::string as_latex(std::string_view text) const;

 private:
  struct Formula {
    std::string written;
    std::string latex;
  };

  std::string hidden(std::string_view text, bool is_markdown);
  [[nodiscard]] std::string restored(std::string_view text, std::string Formula::*form) const;

  std::vector<Formula> formulas_;
};

}  // namespace clove::setter
