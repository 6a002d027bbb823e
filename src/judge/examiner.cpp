#include "judge/examiner.hpp"

#include "text/split.hpp"

namespace clove::judge {

std::optional<Trial> Examiner::examine(std::string input, Start start) {
  Trial trial{std::move(input), {}, {}};
  if (rules_.reference) {
    run::Limits limits = helper_limits_beside(rules_.limits);
    limits.seconds = rules_.limits.seconds;
    run::Result result = run_with(reference_server_, *rules_.reference, limits, trial.input, start);
    if (!result.exited_with(0) && !result.timed_out() && start == Start::warm) {
      result = ordinary_.run(*rules_.reference, limits, {trial.input});
    }
    if (result.timed_out()) return std::nullopt;
    if (!result.exited_with(0)) {
      result.errors +=
          fmt::format("\non the input {}", text::printable(text::shortened(trial.input, 200)));
      run::fail_helper("reference", *rules_.reference, result, limits);
    }
    trial.expected = std::move(result.output);
  } else if (rules_.problem != nullptr) {
    trial.expected = rules_.problem->answer_to(trial.input);
  }
  run::Result result =
      run_with(solution_server_, rules_.solution, rules_.limits, trial.input, start);
  trial.outcome =
      outcome_of(std::move(result), rules_.limits, [&](std::string_view output) -> Fault {
        if (!rules_.checker) return std::nullopt;
        return rules_.checker(ordinary_, {trial.input, output,
                                          trial.expected ? *trial.expected : std::string_view()});
      });
  return trial;
}

run::Result Examiner::run_with(std::optional<run::Runner>& server, const run::Program& program,
                               const run::Limits& limits, std::string_view input, Start start) {
  if (start == Start::warm && !program.server_command.empty()) {
    if (!server) server.emplace();
    if (std::optional<run::Result> result = server->run_warm(program, limits, input))
      return std::move(*result);
  }
  return ordinary_.run(program, limits, {input});
}

}  // namespace clove::judge
