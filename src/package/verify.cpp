#include "package/verify.hpp"

#include <algorithm>

#include "os/interrupt.hpp"
#include "package/package_problem.hpp"
#include "package/repeated_inputs.hpp"
#include "package/submissions.hpp"
#include "package/verify_submissions.hpp"

namespace clove::package {
namespace {

void verify_parts(const Package& package, const judge::Problem& problem,
                  Verification& verification) {
  if (!problem.tests.back().name.starts_with("secret/"))
    verification.validators.push_back({"data/secret", Status::failed, "it holds no tests"});
  if (package.statement_files().empty())
    verification.unchecked.emplace_back("the statement (there is none)");
  if (fs::exists(package.root() / "static_validator"))
    verification.unchecked.emplace_back("static validation");
  verification.warnings = repeated_inputs(problem);
}

}  // namespace

Verification verify_package(const VerifyRequest& request, const text::Observer& observer) {
  const auto package = std::make_shared<const Package>(request.location, observer.warn);
  const judge::Problem problem = problem_of(package);
  const Submissions submissions = chosen(submissions_of(*package, problem), request.names);
  Verification verification;
  verification.scoring = problem.scoring.has_value();
  verification.stated_limit =
      request.time_limit ? request.time_limit : package->metadata().time_limit;
  verify_parts(*package, problem, verification);
  try {
    verify_validators(*package, problem, request.jobs, verification);
    verify_submissions(submissions, problem, request.jobs, observer, verification);
    if (std::ranges::count(submissions.all, Submission::Merit::accepted, &Submission::merit) == 0) {
      verification.submissions.push_back(
          {"accepted/", Status::failed, "the package has no accepted submission"});
    }
  } catch (const os::Interrupted&) {
    verification.interrupted = true;
  }
  return verification;
}

}  // namespace clove::package
