#include "stress/causes/memory_faults.hpp"

#include "stress/causes/crash_reports.hpp"
#include "stress/causes/experiments.hpp"
#include "text/split.hpp"

namespace clove::stress {
namespace {

// A program that tosses a coin follows the filling this often once in 2,000 times.
constexpr int rounds_of_proof = 6;
constexpr std::size_t most_variables_tried = 60;

bool same_result(const judge::Outcome& one, const judge::Outcome& other) {
  return one.verdict == other.verdict &&
         (one.verdict == Verdict::TLE || one.run.output == other.run.output);
}

std::string result_text(const judge::Outcome& outcome) {
  if (outcome.verdict == Verdict::TLE) return "runs out of time";
  if (!outcome.run.exited_with(0)) return "crashes";
  return "prints " + text::in_quotes(fmt::to_string(
                         fmt::join(text::words_of(text::shortened(outcome.run.output, 100)), " ")));
}

class FillingExperiment {
 public:
  FillingExperiment(const Matchup& matchup, const SanitizedBuild& build, const judge::Case& test,
                    const run::Limits& limits)
      : matchup_(matchup), build_(build), test_(test), limits_(limits), with_zeros_(run({})) {}

  [[nodiscard]] judge::Outcome run(
      Filling filling, SanitizedBuild::Traces traces = SanitizedBuild::Traces::bare) const {
    const Solution filled = build_.solution(filling, traces);
    return TrialRunner(matchup_.with(filled))
        .try_test(test_, {.compares = false, .limits = limits_})
        .outcome;
  }

  [[nodiscard]] const judge::Outcome& with_zeros() const { return with_zeros_; }

  // An int is then 16843009 or -16843010, which spoils a sum and either of a least and a greatest.
  [[nodiscard]] std::optional<Cause> find_dependence() const {
    for (const std::uint8_t byte : {std::uint8_t{1}, std::uint8_t{0xFE}}) {
      const judge::Outcome filled = run({byte});
      if (same_result(filled, with_zeros_) || !repeats(byte, filled)) continue;
      const UnsetVariable* const variable = variable_that_matters(byte);
      return Cause{
          "uninitialised",
          fmt::format("{} is read before it is set: the program {} if it holds zeros, and {} if "
                      "it holds other bytes",
                      variable != nullptr ? fmt::format("`{}`", variable->name) : "memory",
                      result_text(with_zeros_), result_text(filled)),
          variable != nullptr ? std::optional(variable->line) : std::nullopt};
    }
    return std::nullopt;
  }

 private:
  // A run that is near the time limit could go either way, and is too slow to repeat.
  [[nodiscard]] bool repeats(std::uint8_t byte, const judge::Outcome& filled) const {
    if (filled.run.timed_out() || with_zeros_.run.timed_out())
      return std::min(filled.run.seconds, with_zeros_.run.seconds) < limits_.seconds / 10;
    for (int round = 1; round < rounds_of_proof; ++round) {
      if (!same_result(run({}), with_zeros_) || !same_result(run({byte}), filled)) return false;
    }
    return true;
  }

  [[nodiscard]] const UnsetVariable* variable_that_matters(std::uint8_t byte) const {
    const std::vector<UnsetVariable>& variables = build_.variables();
    if (with_zeros_.run.timed_out()) return nullptr;
    for (std::size_t i = 0; i < std::min(variables.size(), most_variables_tried); ++i) {
      if (!same_result(run({byte, i + 1}), with_zeros_)) return &variables[i];
    }
    return nullptr;
  }

  const Matchup& matchup_;
  const SanitizedBuild& build_;
  const judge::Case& test_;
  run::Limits limits_;
  judge::Outcome with_zeros_;
};

}  // namespace

// Faults are looked for with zeros in memory, where an unset value rarely passes for an overflow.
std::vector<Cause> try_sanitized(const Matchup& matchup, const SanitizedBuild& build,
                                 const judge::Case& test, Verdict verdict) {
  const run::Limits& limits = matchup.problem.rules.limits;
  const FillingExperiment experiment(
      matchup, build, test, verdict == Verdict::TLE ? limits : with_room_for_a_sanitizer(limits));
  const judge::Outcome& with_zeros = experiment.with_zeros();
  std::vector<Cause> causes;
  if (with_zeros.verdict == Verdict::TLE && verdict == Verdict::TLE) return causes;
  if (std::optional<Cause> cause = experiment.find_dependence()) causes.push_back(*cause);
  if (with_zeros.verdict != Verdict::RTE) return causes;

  const std::string errors = experiment.run({}, SanitizedBuild::Traces::with_lines).run.errors;
  const std::optional<Cause> fault = cause_in(errors, matchup.solution.program.main_source());
  const bool crashes_anyway = verdict == Verdict::RTE || verdict == Verdict::MLE;
  if (fault && (crashes_anyway || !tells_of_exhaustion(errors))) causes.push_back(*fault);
  return causes;
}

// The sanitized build tells what the ordinary one does, and knows the line more often.
std::vector<Cause> look_for_faults(const Evidence& evidence) {
  const run::Program& program = evidence.matchup.solution.program;
  const Trial& trial = evidence.failure.trial;
  // A solution that the interactor has rejected then crashes for want of replies.
  const bool was_cut_off =
      evidence.matchup.problem.rules.interactor && trial.outcome.verdict == Verdict::WA;
  const std::optional<Cause> told =
      was_cut_off ? std::nullopt : cause_in(trial.outcome.run.errors, program.main_source());
  std::vector<Cause> causes;
  if (SanitizedBuild::suits(program) && !(told && told->line) &&
      trial.outcome.verdict != Verdict::OLE) {
    if (const SanitizedBuild* const build = evidence.sanitized.await())
      causes = try_sanitized(evidence.matchup, *build, trial.test, trial.outcome.verdict);
  }
  if (causes.empty() && told) causes.push_back(*told);
  return causes;
}

}  // namespace clove::stress
