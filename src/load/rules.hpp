// The user's say in how a run is judged, which overrules the problem's own.
#pragma once

#include "load/helpers.hpp"

namespace clove::load {

// Builds the checker and the interactor that the settings name, and sets the comparison.
void apply_to_rules(const Settings& settings, const HelperBuilder& helpers,
                    judge::Problem& problem);

}  // namespace clove::load
