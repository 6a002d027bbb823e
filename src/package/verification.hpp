// What `verify` is asked, and what it finds, in a package of any format.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/solution.hpp"
#include "judge/verdict.hpp"
#include "os/files.hpp"
#include "stress/many/search_many.hpp"

namespace clove::package {

struct VerifyRequest {
  Path location;
  std::optional<double> time_limit = {};  // overrules the package's
  std::vector<std::string> names = {};    // of the submissions to check; none for all
  int jobs = 1;
};

enum class Status { ok, failed, skipped };

// Of one program, or one folder of tests.
struct CheckResult {
  std::string name;
  Status status = Status::ok;
  std::string remark = {};

  // Of a submission that was built.
  std::optional<judge::Verdict> verdict = {};  // that of its first test to fail
  std::optional<double> slowest = {};
  std::optional<double> score = {};
  std::optional<judge::Solution> passing = {};  // itself, if it passed every test
};

// Failed, with the first of the complaints, if there are any.
CheckResult summed_up(std::string name, const std::vector<std::string>& complaints,
                      std::string success);

enum class Conclusion { verified, verified_in_part, not_verified, nothing_checked, interrupted };

struct Verification {
  std::vector<CheckResult> validators;
  std::vector<CheckResult> submissions;
  std::vector<std::string> warnings;
  std::vector<std::string> unchecked;  // what a whole check would also cover, in words
  std::optional<stress::ManyResult> search;
  bool scoring = false;
  bool interrupted = false;

  std::optional<double> stated_limit;
  std::optional<double> derived_limit;  // nothing if no submission that bounds it could be run

  [[nodiscard]] double time_limit() const {
    return stated_limit.value_or(derived_limit.value_or(run::Limits{}.seconds));
  }
  [[nodiscard]] std::vector<std::string> names_with(Status status) const;
  [[nodiscard]] Conclusion conclusion() const;
};

}  // namespace clove::package
