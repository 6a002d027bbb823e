// Holding a package to what it claims.
#pragma once

#include "package/examples.hpp"
#include "package/jury.hpp"

namespace clove::package {

enum class Status { ok, failed, skipped };

struct ValidatorResult {
  std::string name;
  Status status = Status::ok;
  std::string remark;
};

// The input validators on every input, and the package's own tests of its validators.
std::vector<ValidatorResult> verify_validators(const Jury& jury, int jobs);

struct ExampleResult {
  std::string name;
  Status status = Status::ok;
  std::string remark = {};
  std::optional<judge::Verdict> verdict = {};
  double slowest = 0;
};

struct Verification {
  std::vector<ExampleResult> examples;
  std::optional<double> derived_limit;  // nothing if no submission that bounds it could be run
  double time_limit = 0;                // the one used
};

// Hears the name of each submission as its turn comes.
using OnExample = std::function<void(const std::string& name)>;

// `time_limit` is the stated one, if there is one.
Verification verify_examples(const Jury& jury, std::optional<double> time_limit, int jobs,
                             const OnExample& on_example);

// Runs only the submissions that bound the limit from below.
std::optional<double> derive_time_limit(const Jury& jury, int jobs, const OnExample& on_example);

}  // namespace clove::package
