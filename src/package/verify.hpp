// Holding a package to what it claims.
#pragma once

#include "judge/problem.hpp"
#include "package/package.hpp"

namespace clove::package {

enum class Status { ok, failed, skipped };

struct Finding {
  std::string name;
  Status status = Status::ok;
  std::string remark = {};

  // Of a submission that was built.
  std::optional<judge::Verdict> verdict = {};  // that of its first test to fail
  std::optional<double> slowest = {};
  std::optional<double> score = {};
};

struct Verification {
  std::vector<Finding> validators;
  std::vector<Finding> submissions;
  std::vector<std::string> unchecked;  // what a whole check would also cover, in words
  bool scoring = false;
  bool interrupted = false;

  std::optional<double> stated_limit;
  std::optional<double> derived_limit;  // nothing if no submission that bounds it could be run

  [[nodiscard]] double time_limit() const {
    return stated_limit.value_or(derived_limit.value_or(run::Limits{}.seconds));
  }
};

// `time_limit` overrules the package's. After Ctrl-C, gives what it has found so far.
Verification verify_package(const Path& location, std::optional<double> time_limit, int jobs,
                            const text::Observer& observer);

// Runs only the submissions that bound the limit from below.
std::optional<double> derive_time_limit(const Package& package, const judge::Problem& problem,
                                        int jobs, const text::Observer& observer);

// The two halves of verify_package. Each adds its findings as it goes.

// The input validators on every input, and the package's own tests of its validators.
void verify_validators(const Package& package, const judge::Problem& problem, int jobs,
                       Verification& verification);
void verify_submissions(const Package& package, const judge::Problem& problem, int jobs,
                        const text::Observer& observer, Verification& verification);

}  // namespace clove::package
