// Saying what a search that found nothing has covered.
#pragma once

#include "stress/stress.hpp"

namespace clove::cli {

// Why the cases of a generator are few. Empty unless most of its runs were repeats.
std::string repeats_note(const stress::SearchResult& search);

// A few indented lines.
std::string coverage_lines(const judge::Problem& problem, const stress::StressResult& result);

}  // namespace clove::cli
