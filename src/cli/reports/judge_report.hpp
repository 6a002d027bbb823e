// Printing the results of `judge`.
#pragma once

#include "judge/judge.hpp"

namespace clove::cli {

void print_row(const judge::TestResult& test);

// The first failure, and a last line that sums up.
void print_summary(const judge::Problem& problem, const judge::Judgement& judgement,
                   const Path& solution);

// With the verdict CE, the failure's reason is the compiler's words.
void print_as_json(const judge::Judgement& judgement);

}  // namespace clove::cli
