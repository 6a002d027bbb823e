// The names, expressions and patterns of a shape, in C++.
#pragma once

#include <set>

#include "shape/analysis/analysis.hpp"
#include "shape/walking/state.hpp"

namespace clove::shape {

// A string literal.
std::string in_cpp_quotes(std::string_view text);

// It notes what the code that it has spelled needs.
class Spelling {
 public:
  explicit Spelling(const Analysis& analysis);

  [[nodiscard]] const std::string& variable(Id id) const { return variables_[id]; }
  [[nodiscard]] std::string letters(Id word) const { return variables_[word] + "_letters"; }
  [[nodiscard]] static std::string sum(Id id) { return fmt::format("sum{}", id + 1); }
  [[nodiscard]] static std::string latest(Id slot) { return fmt::format("latest{}", slot + 1); }
  [[nodiscard]] static std::string previous(Id slot) { return fmt::format("previous{}", slot + 1); }

  std::string value(const Expression& expression) { return spell(expression, Binding::loosest); }
  std::string condition(const Expression& expression) {
    return truth(expression, Binding::loosest);
  }
  std::string pattern(const Pattern& pattern);
  [[nodiscard]] Interval extremes_of(const Expression& expression) const;

  std::set<std::string> helpers;
  std::set<std::string> used;  // the names that are read
  bool needs_exact = false;    // something may pass 64 bits

 private:
  enum class Binding { loosest, comparison, addition, multiplication, tightest };

  std::string spell(const Expression& expression, Binding needed);
  std::string truth(const Expression& expression, Binding needed);
  std::string leaf(const Expression& expression);
  std::string call(const Expression& expression);
  std::string number(const Exact& value);
  std::string use(const std::string& name) { return *used.insert(name).first; }

  const Syntax& syntax_;
  const Extremes& extremes_;
  State nothing_drawn_;
  std::vector<std::string> variables_;
  std::map<Id, Id> list_of_length_;
};

}  // namespace clove::shape
