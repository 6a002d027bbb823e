// Saying what a search that found nothing has covered.
#pragma once

#include "stress/stress.hpp"

namespace clove::cli {

// A few indented lines.
std::string coverage_lines(const judge::Problem& problem, const stress::Report& report);

}  // namespace clove::cli
