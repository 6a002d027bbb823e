// An ICPC package.
#include "load/kinds/kinds.hpp"
#include "package/checker_checks.hpp"
#include "package/package_problem.hpp"
#include "package/submissions.hpp"
#include "package/verify_submissions.hpp"

namespace clove::load {
namespace {

Loaded load_package(const Request& request) {
  const Settings settings = settings_of(request.given);
  const auto package =
      std::make_shared<const package::Package>(request.name, request.observer.warn);
  judge::Problem problem = package::problem_of(package, settings.ignore_case);
  if (settings.checker.empty() && !settings.tolerance) {
    if (const judge::Rejection flaw = package::checker_flaw(problem))
      package->fail(package->root(), "its output validator cannot be trusted: it " + *flaw);
  }
  if (package->metadata().time_limit || settings.time_limit) return {problem, settings};
  const std::optional<double> derived = package::derive_time_limit(
      package::submissions_of(*package, problem), problem, request.jobs, request.observer);
  double& seconds = problem.rules.limits.seconds;
  seconds = derived.value_or(seconds);
  request.observer.note(fmt::format("The time limit is {}{}", run::seconds_text(seconds),
                                    derived
                                        ? ", derived from the package's submissions."
                                        : ": the package states none, and none could be derived."));
  return {problem, settings};
}

}  // namespace

const Kind package_kind{
    .description = "an ICPC package",
    .commands = "`judge`, `grade` and `verify`",
    .recognises = [](const std::string& name) { return package::is_package(name); },
    .serves =
        [](Purpose purpose) { return purpose == Purpose::judge || purpose == Purpose::grade; },
    .load = load_package};

}  // namespace clove::load
