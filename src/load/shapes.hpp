// A problem's shape, as its source of inputs.
#pragma once

#include "guess/guess.hpp"
#include "judge/inputs.hpp"

namespace clove::load {

judge::Inputs read_shape(const Path& file, const std::string& shown_as);

// For a folder that has no shape.
judge::Inputs guess_shape(const Path& location, const std::vector<guess::Sample>& samples);

}  // namespace clove::load
