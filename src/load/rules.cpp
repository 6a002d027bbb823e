#include "load/rules.hpp"

#include <mutex>

#include "judge/checker_trial.hpp"

namespace clove::load {
namespace {

using Convention = judge::JudgeProgram::Convention;

void allow_error(double tolerance, judge::Rules& rules) {
  if (tolerance >= 1) {
    rules.warn(fmt::format("a tolerance of {:g} lets nearly any number pass; did you mean {:g}?",
                           tolerance, tolerance > 1 ? 1 / tolerance : 1e-6));
  }
  rules.comparison.absolute_tolerance = rules.comparison.relative_tolerance = tolerance;
  rules.comparison.on_loose_integer = [warn = rules.warn,
                                       once = std::make_shared<std::once_flag>()](
                                          std::string_view found, std::string_view expected) {
    std::call_once(*once, warn,
                   fmt::format("the tolerance lets the integer {} pass for {}; leave it out if "
                               "integers must be exact",
                               text::shortened(found, 40), text::shortened(expected, 40)));
  };
}

void choose_interactor(const Settings& settings, const HelperBuilder& helpers,
                       judge::Problem& problem) {
  judge::Rules& rules = problem.rules;
  if (rules.interactor && (!settings.checker.empty() || settings.tolerance))
    throw text::Error(problem.origin.name +
                      ": only its own validator can judge an interactive problem");
  if (const auto interactor = helpers.build(settings.interactor, "interactor")) {
    rules.interactor = {Convention::testlib, *interactor, judge::helper_limits_beside(rules.limits),
                        "interactor"};
    rules.checker = nullptr;
    problem.origin.interactor = settings.interactor;
  }
  if (rules.interactor && !(settings.input_file + settings.output_file).empty())
    throw text::Error("an interactive problem has no --input-file or --output-file");
}

void choose_checker(const Settings& settings, const HelperBuilder& helpers,
                    judge::Problem& problem) {
  judge::Rules& rules = problem.rules;
  rules.comparison.case_sensitive = !settings.ignore_case;
  if (const auto checker = helpers.build(settings.checker, "checker")) {
    const judge::JudgeProgram program{settings.checker_style, *checker,
                                      judge::helper_limits_beside(rules.limits), "checker"};
    rules.checker = std::bind_front(&judge::JudgeProgram::check, program);
    // After an interactor it reads that one's file, of which an answer is no example.
    if (!rules.interactor) {
      rules.checker = judge::tried_checker(
          rules.checker, "the checker " + text::printable(checker->name), problem.tests);
    }
    problem.origin.checker = settings.checker;
    problem.origin.checker_style = settings.checker_style;
  } else if (settings.tolerance || settings.compare) {
    rules.checker = nullptr;
    rules.comparison.by = settings.compare.value_or(judge::CompareBy::tokens);
    if (settings.tolerance) allow_error(*settings.tolerance, rules);
  }
  if (settings.checker_style != Convention::testlib && settings.checker.empty())
    rules.warn("--checker-style is not used without --checker");
  if (settings.ignore_case && !settings.checker.empty())
    rules.warn("--ignore-case is not used: the checker decides alone");
  if (rules.interactor && (settings.ignore_case || settings.tolerance || settings.compare))
    rules.warn("--compare, --ignore-case and --tolerance are not used: the interactor decides");
}

}  // namespace

void apply_to_rules(const Settings& settings, const HelperBuilder& helpers,
                    judge::Problem& problem) {
  choose_interactor(settings, helpers, problem);
  choose_checker(settings, helpers, problem);
}

}  // namespace clove::load
