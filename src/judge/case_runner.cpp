#include "judge/case_runner.hpp"

#include "judge/interaction.hpp"

namespace clove::judge {

run::Result ProgramRunner::run(const run::Limits& limits, run::Job job, Start start) {
  if (start == Start::warm && !program_.server_command.empty()) {
    if (!server_) server_.emplace();
    if (std::optional<run::Result> result = server_->run_warm(program_, limits, job.input))
      return std::move(*result);
  }
  return ordinary_.run(program_, limits, std::move(job));
}

Outcome CaseRunner::run_case(const Case& test, Start start) {
  for (const Path& folder : {solution_.files, test.files()}) {
    if (folder.empty() || !fs::is_directory(folder)) continue;
    fs::copy(folder, runner_.work_folder(),
             fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    start = Start::ordinary;
  }
  if (problem_.interactor)
    return interact(runner_, solution_.program, limits, *problem_.interactor, test);

  Outcome outcome =
      outcome_of(solution_runner_.run(limits, {test.input, test.arguments}, start), limits);
  if (!outcome.failed()) outcome.apply(check(test, outcome.run.output));
  return outcome;
}

Ruling CaseRunner::check(const Case& test, std::string_view output) {
  if (problem_.checker) return problem_.checker(runner_, test, output);
  if (!test.answer) return {};
  return {first_difference(output, *test.answer, problem_.comparison)};
}

}  // namespace clove::judge
