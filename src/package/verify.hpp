// Holding a package to what it claims.
#pragma once

#include "judge/problem.hpp"
#include "package/submissions.hpp"

namespace clove::package {

enum class Status { ok, failed, skipped };

struct ValidatorResult {
  std::string name;
  Status status = Status::ok;
  std::string remark;
};

// The input validators on every input, and the package's own tests of its validators.
std::vector<ValidatorResult> verify_validators(const Package& package,
                                               const judge::Problem& problem, int jobs);

struct SubmissionResult {
  std::string name;
  Status status = Status::ok;
  std::string remark = {};
  std::optional<judge::Verdict> verdict = {};
  double slowest = 0;
};

struct Verification {
  std::vector<SubmissionResult> submissions;
  std::optional<double> derived_limit;  // nothing if no submission that bounds it could be run
  double time_limit = 0;                // the one used
};

// `time_limit` is the stated one, if there is one.
Verification verify_submissions(const Package& package, const judge::Problem& problem,
                                std::optional<double> time_limit, int jobs,
                                const text::Observer& observer);

// Runs only the submissions that bound the limit from below.
std::optional<double> derive_time_limit(const Package& package, const judge::Problem& problem,
                                        int jobs, const text::Observer& observer);

}  // namespace clove::package
