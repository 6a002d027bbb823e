// The arithmetic of a formula, as a tree.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "statement/tokens.hpp"

namespace clove::statement {

struct Term {
  enum class Kind {
    number,
    name,  // its operands are its subscripts
    run,   // a_1, ..., a_n: its operands are the first name and the last
    ellipsis,
    operation,  // + - * / % ^, floor, abs, min, max, gcd, sum, item, tuple, set or interval
    field       // a name that is bound to a field of the input
  };

  Kind kind = Kind::number;
  std::string text = {};
  std::vector<Term> operands = {};
  Number value = 0;
  std::size_t index = 0;  // of a field; or of the part of the input that a sum goes over

  bool operator==(const Term&) const = default;

  [[nodiscard]] bool is(std::string_view operation) const {
    return kind == Kind::operation && text == operation;
  }
  [[nodiscard]] bool is_number() const { return kind == Kind::number; }
  [[nodiscard]] bool is_name() const { return kind == Kind::name || kind == Kind::run; }
  [[nodiscard]] bool is_field() const { return kind == Kind::field; }

  // Calls `visit` for itself and all below it, but not for subscripts.
  void for_each(const std::function<void(const Term&)>& visit) const;
  [[nodiscard]] bool has(const std::function<bool(const Term&)>& test) const;
};

inline Term number(Number value) { return {.value = value}; }
inline Term field_term(std::size_t index) { return {.kind = Term::Kind::field, .index = index}; }

// Worked out if its operands are numbers, unless the result would not fit in 64 bits.
Term operation(std::string text, std::vector<Term> operands);

// As a shape writes it. `name_of` spells each field.
std::string spelled(const Term& term, const std::function<std::string(std::size_t)>& name_of = {});

}  // namespace clove::statement
