// Saying how far a result of `stress` or `shrink` rests on a guess.
#pragma once

#include "stress/stress.hpp"

namespace clove::cli {

// As JSON has it.
const char* name_of(judge::ShapeSource source);

// The guessed shape with its limits, and the doubts. Empty if the result owes nothing to a guess.
std::string guess_sections(const judge::Inputs& inputs, const stress::StressResult& result);

}  // namespace clove::cli
