// Terms that are a constant plus multiples of fields.
#pragma once

#include <map>
#include <optional>

#include "statement/term.hpp"

namespace clove::statement {

struct Linear {
  Number constant = 0;
  std::map<std::size_t, Number> weights = {};  // by field; none is 0

  // Adds `factor` times `other`.
  Linear& add(const Linear& other, Number factor);
};

std::optional<Linear> linear_of(const Term& term);
Term term_of(const Linear& linear);

// `first` minus `second`, with like terms cancelled if both are linear.
Term difference(const Term& first, const Term& second);

}  // namespace clove::statement
