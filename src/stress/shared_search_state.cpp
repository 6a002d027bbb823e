#include "stress/shared_search_state.hpp"

#include "judge/generator_calls.hpp"
#include "stress/strategies/given_inputs.hpp"

namespace clove::stress {
namespace {

Constants constants_in(const Matchup& matchup) {
  Constants constants;
  constants.add_from(matchup.solution.program);
  if (const auto& reference = matchup.problem.oracle.reference) constants.add_from(*reference);
  return constants;
}

std::optional<double> head_start_of(const SearchOptions& options) {
  if (options.keeps_its_order || !options.seconds) return std::nullopt;
  return *options.seconds / 10;
}

}  // namespace

SharedSearchState::SharedSearchState(Matchup of, const SearchOptions& options)
    : matchup(std::move(of)),
      compares(options.compares),
      seconds(options.seconds.value_or(std::numeric_limits<double>::max())),
      stopwatch(matchup.host),
      constants(constants_in(matchup)),
      test_order(tests_by_size(matchup.problem)),
      generators(judge::generator_calls_of(matchup.problem.inputs)),
      costs(head_start_of(options)),
      timer(options.jobs > 1 ? &cores : nullptr, matchup.problem.rules.limits) {}

}  // namespace clove::stress
