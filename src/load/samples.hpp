// A folder's inputs, to guess a shape from.
#pragma once

#include "guess/guess.hpp"
#include "os/files.hpp"
#include "text/observer.hpp"

namespace clove::load {

// Those in a folder or a zip, whether or not they have answers.
std::vector<guess::Sample> samples_in(const Path& location, const text::Observer& observer);

}  // namespace clove::load
