// Holding what a submission did to what its package claims of it.
#pragma once

#include "judge/scorecard.hpp"
#include "package/submissions.hpp"

namespace clove::package {

// One for each of the problem's tests; nothing where it was not run.
using Outcomes = std::vector<std::optional<judge::Outcome>>;

// Both give the first claim that is broken, in words.
judge::Rejection broken_verdict_claim(const Submission& submission, const judge::Problem& problem,
                                      const Outcomes& outcomes);
// The card is complete.
judge::Rejection broken_score_claim(const Submission& submission, const judge::Scoring& scoring,
                                    const judge::Scorecard& card);

// False if the problem has no best score.
bool is_best(double score, const judge::Scoring& scoring);

}  // namespace clove::package
