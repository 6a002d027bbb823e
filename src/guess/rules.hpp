// What holds in every sample, and how much evidence there is that it is not chance. Each bit halves
// the odds that it is.
//
// A rule that is left out lets invalid inputs in, which raise false alarms. A rule that is only
// chance keeps valid ones out, which may hide a bug. So all are listed, and a search gives them up
// in the order of their evidence.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clove::guess {

struct Column;
struct Part;
class Outline;

namespace bits {
inline constexpr double greatest_value = -2;  // samples are nearly always smaller than the limits
inline constexpr double least_value = -1;
inline constexpr double likely = 6;  // enough for the shape that is printed
inline constexpr double sure = 16;   // never given up
}  // namespace bits

struct Rule {
  enum class Kind : std::uint8_t {
    least,     // no value is below the samples' least
    most,      // or above their greatest
    at_least,  // `other`; where that is the column itself, its value of the turn before
    at_most,   // `other`
    alphabet,  // `code`
    as_long_as,
    parents,  // of the vertices from 2 to `other`, each less than its child
    graph,    // on `other` vertices, with the edges that `column` starts; `code` is the statement
    distinct,
    sorted,
    balanced,
    condition  // `code`, as a statement after `part`
  };

  Kind kind = Kind::condition;
  const Column* column = nullptr;
  const Column* other = nullptr;
  double bits = 0;
  std::string claim = {};  // for people. Here and in `code`, {0} and {1} stand for the two columns
  std::string code = {};
  bool is_strict = false;
  const Part* part = nullptr;

  [[nodiscard]] std::string with_names(std::string_view form) const;
  // As k < n does k <= n. The tighter rule is listed later, and has no more evidence.
  [[nodiscard]] bool tightens(const Rule& earlier) const {
    return kind != Kind::condition && kind == earlier.kind && column == earlier.column &&
           other == earlier.other;
  }
};

// The rules that one shape keeps.
class RuleSet {
 public:
  RuleSet() = default;
  explicit RuleSet(std::span<const Rule> rules, double least_bits = bits::greatest_value);

  [[nodiscard]] const std::vector<const Rule*>& all() const { return rules_; }
  [[nodiscard]] std::vector<const Rule*> all(Rule::Kind kind, const Column& column) const;
  [[nodiscard]] const Rule* find(Rule::Kind kind, const Column& column) const;

 private:
  std::vector<const Rule*> rules_;
};

// These add to the outline's rules, and each builds on those before it.
void find_word_rules(Outline& outline);  // and settles each column's type
void find_graph_rules(Outline& outline);
void find_bound_rules(Outline& outline);
void find_range_rules(Outline& outline);
void find_order_rules(Outline& outline);

}  // namespace clove::guess
