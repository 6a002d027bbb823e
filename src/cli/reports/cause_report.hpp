// Showing what `stress` and `shrink` know of a failure, and of its causes.
#pragma once

#include "cli/reports/json.hpp"
#include "stress/causes/cause.hpp"
#include "stress/stress.hpp"

namespace clove::cli {

// To follow the headline. Empty if shrinking had little to do.
std::string shrinking_sentence(const stress::StressResult& result);

// The input, what the solution made of it, and how far that can be trusted.
std::string found_failure_sections(const judge::Problem& problem,
                                   const stress::StressResult& result, const Path& solution);

// A section for each cause or warning, with its line of the source.
std::string cause_sections(const std::vector<stress::Cause>& causes, const Path& solution);

Json causes_json(const std::vector<stress::Cause>& causes);

}  // namespace clove::cli
