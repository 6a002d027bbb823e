// Inputs for the tests of a problem, of the kinds that the search tries first.
#pragma once

#include <functional>

#include "choice/input_source.hpp"

namespace clove::stress {

struct SuiteInput {
  std::string name;  // such as "small/07" or "large/all-equal"
  std::function<std::string()> make;
};

// All different, the small ones first, and always the same. The source must outlive them.
std::vector<SuiteInput> suite_inputs(const choice::InputSource& source);

}  // namespace clove::stress
