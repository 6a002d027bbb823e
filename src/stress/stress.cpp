#include "stress/stress.hpp"

#include "os/interrupt.hpp"
#include "os/stopwatch.hpp"
#include "text/encoding.hpp"

namespace clove::stress {

Report find_failure(const Problem& problem, const Solution& solution, const SearchOptions& options,
                    const text::Observer& observer) {
  Report report{search(problem, solution, options, observer)};
  auto& [cases, skipped, seconds, failure] = report.search;
  if (cases == 0) {
    os::throw_if_interrupted();
    throw text::Error(fmt::format(
        "nothing was checked: the reference {} ran out of time on every case ({} skipped)",
        text::printable(problem.reference->name), skipped));
  }
  if (failure && problem.generator) {
    search_for_shorter(*failure, problem, solution, options.seed, cases + skipped);
  } else if (failure && failure->repeats) {
    report.shrinking = minimise(*failure, problem, solution, observer);
  }
  return report;
}

choice::Record record_of(const Problem& problem, text::Stream input) {
  auto [name, bytes] = text::decoded(std::move(input));
  numbers::TokenReader reader(name, bytes, numbers::Spacing::any);
  return choice::flat_record(problem.inputs->recognise(reader));
}

Report shrink_failure(const Problem& problem, const Solution& solution, choice::Record script,
                      std::string_view name, const text::Observer& observer) {
  const os::Stopwatch stopwatch;
  choice::Choices choices(script);
  std::optional<Trial> trial =
      TrialRunner(problem, solution).try_input(problem.inputs->generate(choices), Start::ordinary);
  if (!trial) {
    throw text::Error(fmt::format("the reference {} ran out of time on {}; raise --time-limit",
                                  text::printable(problem.reference->name), text::printable(name)));
  }
  Report report{{.cases = 1, .seconds = stopwatch.seconds(), .failure = {}}};
  if (trial->outcome.failed()) {
    report.search.failure = Failure{.trial = std::move(*trial), .script = std::move(script)};
    report.shrinking = minimise(*report.search.failure, problem, solution, observer);
  }
  return report;
}

}  // namespace clove::stress
