// A package's rules for points. The format has had two systems: graders in the legacy version, and
// aggregation since.
#pragma once

#include "judge/scoring.hpp"
#include "package/test_data.hpp"

namespace clove::package {

// The settings of a group that belong to each.
inline constexpr std::string_view grader_keys =
    "on_reject grading grader_flags accept_score reject_score range";
inline constexpr std::string_view aggregation_keys =
    "max_score score_aggregation require_pass static_validation_score scoring";

// Nothing for a pass-fail problem. Builds a custom grader, if there is one.
std::optional<judge::Scoring> scoring_of(const std::shared_ptr<const Package>& package,
                                         const DataFolder& top);

judge::Scoring scoring_by_graders(const std::shared_ptr<const Package>& package,
                                  const DataFolder& top);
judge::Scoring scoring_by_aggregation(const std::shared_ptr<const Package>& package,
                                      const DataFolder& top);

// AC if all have passed.
judge::Verdict first_failure_of(const std::vector<judge::Grade>& grades);

// `mode` is sum, avg, min or max. There is at least one grade.
double combined_score(std::string_view mode, const std::vector<judge::Grade>& grades);

}  // namespace clove::package
