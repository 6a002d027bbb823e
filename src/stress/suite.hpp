// The suite builder's former place.
#pragma once

#include "choice/suite.hpp"

namespace clove::stress {

using choice::suite_inputs;
using choice::SuiteInput;

}  // namespace clove::stress
