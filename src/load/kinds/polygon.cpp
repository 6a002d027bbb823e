// A Polygon package.
#include "judge/checker_trial.hpp"
#include "load/kinds/package_search.hpp"
#include "polygon/polygon_problem.hpp"
#include "polygon/validator.hpp"

namespace clove::load {
namespace {

judge::Problem judged_polygon(const std::shared_ptr<const polygon::Package>& package,
                              const Settings& settings, const Request& request) {
  judge::Problem problem = polygon::problem_of(package,
                                               request.needs.tests == Tests::all
                                                   ? polygon::WhichTests::all
                                                   : polygon::WhichTests::with_stored_inputs,
                                               request.jobs, request.observer);
  judge::Rules& rules = problem.rules;
  if (!rules.checker || !keeps_own_checker(settings)) return problem;
  const Path checker = package->root() / package->xml().checker->source.path;
  if (settings.ignore_case) package->note(checker, "decides alone, so --ignore-case does nothing");
  // After an interactor it reads that one's file, and not what a solution wrote.
  if (!rules.interactor) {
    rules.checker = judge::tried_checker(rules.checker, "the checker " + package->shown(checker),
                                         problem.tests);
  }
  return problem;
}

std::optional<run::Program> polygon_reference(const polygon::Package& package) {
  const std::optional<polygon::Source> main = package.main_solution();
  if (!main) return std::nullopt;
  return package.as_solution(package.build_needed(*main, "main solution"));
}

Loaded load_polygon(const Request& request) {
  const auto package =
      std::make_shared<const polygon::Package>(request.name, request.observer.warn);
  Settings stated;
  stated.input_file = package->xml().input_file;
  stated.output_file = package->xml().output_file;
  Loaded loaded{settings_of(request.given, stated)};
  if (request.needs.verdicts) loaded.problem = judged_polygon(package, loaded.settings, request);
  add_search_parts(*package,
                   {.validator = [&] { return polygon::input_validation(*package); },
                    .statement = [&] { return package->statement(); },
                    .reference = [&] { return polygon_reference(*package); }},
                   request, loaded);
  return loaded;
}

}  // namespace

const Kind polygon_kind{
    .description = "a Polygon package",
    .commands = commands_for_packages,
    .recognises = [](const std::string& name) { return polygon::is_package(name); },
    .serves = package_serves,
    .load = load_polygon};

}  // namespace clove::load
