#include "load/open_problem.hpp"

#include <mutex>
#include <set>

#include "judge/validation.hpp"
#include "load/kinds/kinds.hpp"
#include "load/rules.hpp"
#include "text/suggest.hpp"

namespace clove::load {
namespace {

[[noreturn]] void refuse_problem(const std::string& name, Purpose purpose) {
  const std::string hint = text::suggestion(name, builtin::problem_names());
  throw text::Error(fmt::format("unknown problem {}{}", text::in_quotes(name),
                                hint.empty() ? ": expected " + problems_for(purpose) : hint));
}

text::Observer::Message each_once(const text::Observer::Message& say) {
  struct Said {
    std::mutex mutex;
    std::set<std::string> messages;
  };
  return [say, said = std::make_shared<Said>()](std::string_view message) {
    const std::lock_guard lock(said->mutex);
    if (said->messages.emplace(message).second) say(message);
  };
}

const Kind& kind_of(const std::string& name, Purpose purpose) {
  for (const Kind* kind : all_kinds) {
    if (!kind->recognises(name)) continue;
    if (kind->serves(purpose)) return *kind;
    if (kind->commands == nullptr) break;
    throw text::Error(fmt::format("{} is {}, which is for {}", text::printable(name),
                                  kind->description, kind->commands));
  }
  refuse_problem(name, purpose);
}

// A validator may be meant to narrow the search, so refusing a sample is only worth a warning.
void try_validator(const judge::Problem& problem) {
  const std::vector<judge::Test> samples = problem.samples();
  if (samples.empty()) return;
  run::Runner runner;
  if (const judge::Rejection refusal =
          judge::validator_refusal(problem.inputs, runner, samples[0].load().input))
    problem.rules.warn(
        fmt::format("on the test {}, {}", text::printable(samples[0].name), *refusal));
}

judge::SolutionBuilder with_settings(const judge::SolutionBuilder& own, const Settings& settings) {
  return {settings.build, [build = own.build, settings](auto& file, auto& options) {
            judge::Solution solution = build(file, settings.with_users_flags(options, file));
            solution.program = settings.with_files(std::move(solution.program));
            return solution;
          }};
}

}  // namespace

std::string problems_for(Purpose purpose) {
  std::string choices = text::listed(builtin::problem_names(), "or");
  for (const Kind* kind : all_kinds) {
    if (kind->description != nullptr && kind->serves(purpose))
      choices += fmt::format("; or {}", kind->description);
  }
  return choices;
}

judge::Problem open_problem(const std::string& name, Purpose purpose, const GivenOptions& given,
                            int jobs, const text::Observer& observer, const Extras& extras) {
  const Needs needs = needs_of(purpose);
  auto [settings, problem] =
      kind_of(name, purpose).load({name, needs, given, jobs, observer, extras.more_samples});
  if (needs.user_config) add_user_config(settings);
  if (needs.verdicts) {
    problem.builder = with_settings(problem.builder, settings);
    extras.on_builder(problem.builder);
  }
  const HelperBuilder helpers(settings, problem.origin, observer);
  problem.rules.limits = settings.applied_to(problem.rules.limits);
  problem.rules.warn = each_once(observer.warn);
  if (needs.new_inputs != NewInputs::unused) {
    judge::Inputs& inputs = problem.inputs;
    if (inputs.source) std::ranges::for_each(inputs.source->warnings(), observer.warn);
    inputs.validator = helpers.build(settings.validator, "validator");
    inputs.helper_limits = judge::helper_limits_beside(problem.rules.limits);
    if (inputs.validator) try_validator(problem);
  }
  if (needs.verdicts) {
    std::ranges::for_each(run::limit_warnings(problem.rules.limits), observer.warn);

    apply_to_rules(settings, helpers, problem);
  }
  if (needs.reference) {
    if (const auto reference = helpers.build(settings.reference, "reference"))
      problem.oracle.reference = settings.with_files(*reference);
    for (const auto& [line, file, arguments] : settings.generators)
      problem.inputs.generators.push_back({line, *helpers.build(file, "generator"), arguments});
  }
  return std::move(problem);
}

const builtin::BuiltIn& open_builtin(const std::string& name) {
  const builtin::BuiltIn* const source = builtin::find_problem(name);
  if (source == nullptr) refuse_problem(name, Purpose::solve);
  return *source;
}

}  // namespace clove::load
