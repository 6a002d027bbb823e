#pragma once

#include "choice/choices.hpp"
#include "shape/syntax.hpp"

namespace clove::shape {

// See InputSource::generate. Throws ShapeError, also for replayed choices that lead nowhere.
std::string generate(const Syntax& syntax, choice::Choices& choices);

}  // namespace clove::shape
