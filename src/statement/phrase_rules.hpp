// The rules that stock phrases give, each for the field that its sentence is about.
#pragma once

#include <span>

#include "statement/rules.hpp"

namespace clove::statement {

// After the formulas, since a limit without a name is for the fields that have none yet.
void read_phrases(Reading& reading);

// A legend often is the only place that says what kind of graph is given.
void read_legend(Reading& reading, std::span<const Sentence> legend);

}  // namespace clove::statement
