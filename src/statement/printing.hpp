#pragma once

#include <string>
#include <vector>

#include "statement/rules.hpp"

namespace clove::statement {

struct Printed {
  std::string shape;
  std::vector<std::string> doubts;  // about what had to be taken from the samples
};

// Throws text::Error if the rules ask for what a shape cannot say.
Printed printed(const Form& form, std::vector<Rule> rules);

}  // namespace clove::statement
