// What a statement says of how an output is judged.
#pragma once

#include <optional>
#include <string>

#include "statement/document.hpp"

namespace clove::statement {

struct OutputRules {
  bool ignores_case = false;
  std::optional<double> tolerance;
  std::string several_answers;  // the sentence that allows them
};

OutputRules output_rules_of(const Document& document);

}  // namespace clove::statement
