// An ICPC package.
#include "load/kinds/package_search.hpp"
#include "package/checker_checks.hpp"
#include "package/new_cases.hpp"
#include "package/package_problem.hpp"
#include "package/submissions.hpp"
#include "package/verify_submissions.hpp"

namespace clove::load {
namespace {

double derived_time_limit(const package::Package& package, const judge::Problem& problem,
                          const Request& request) {
  const std::optional<double> derived = package::derive_time_limit(
      package::submissions_of(package, problem), problem, request.jobs, request.observer);
  const double seconds = derived.value_or(problem.rules.limits.seconds);
  request.observer.note(fmt::format("The time limit is {}{}", run::seconds_text(seconds),
                                    derived
                                        ? ", derived from the package's submissions."
                                        : ": the package states none, and none could be derived."));
  return seconds;
}

judge::Problem judged_package(const std::shared_ptr<const package::Package>& package,
                              const Settings& settings, const Request& request) {
  judge::Problem problem = package::problem_of(package, settings.ignore_case);
  if (request.needs.reference) package::admit_new_cases(*package, problem);
  if (keeps_own_checker(settings)) {
    if (const judge::Rejection flaw = package::checker_flaw(problem))
      package->fail(package->root(), "its output validator cannot be trusted: it " + *flaw);
  }
  if (!package->metadata().time_limit && !settings.time_limit)
    problem.rules.limits.seconds = derived_time_limit(*package, problem, request);
  return problem;
}

Loaded load_package(const Request& request) {
  const auto package =
      std::make_shared<const package::Package>(request.name, request.observer.warn);
  Loaded loaded{settings_of(request.given)};
  if (request.needs.verdicts) loaded.problem = judged_package(package, loaded.settings, request);
  add_search_parts(*package,
                   {.validator = [&] { return package::input_validation(package); },
                    .statement = [&] { return package::statement_of(*package); },
                    .reference = [&] { return package::reference_of(*package, loaded.problem); }},
                   request, loaded);
  return loaded;
}

}  // namespace

const Kind package_kind{
    .description = "an ICPC package",
    .commands = commands_for_packages,
    .recognises = [](const std::string& name) { return package::is_package(name); },
    .serves = package_serves,
    .load = load_package};

}  // namespace clove::load
