#pragma once

#include "choice/choices.hpp"
#include "shape/analysis/analysis.hpp"

namespace clove::shape {

// See InputSource::generate. Throws ShapeError, also for replayed choices that lead nowhere.
std::string generate(const Analysis& analysis, choice::Choices& choices);

}  // namespace clove::shape
