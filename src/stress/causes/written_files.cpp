// The solution is right, but reads and writes files as some judges want it to.
#include "run/command_line.hpp"
#include "stress/causes/experiments.hpp"
#include "text/split.hpp"

namespace clove::stress {
namespace {

// No name at all, and then the usual partners of an output file.
std::vector<std::string> input_files_beside(const Path& output) {
  const std::string stem = output.stem();
  return {"",
          stem + ".in",
          stem + ".inp",
          stem + ".INP",
          stem + ".IN",
          text::replaced(text::replaced(output.string(), "out", "in"), "OUT", "IN")};
}

}  // namespace

std::vector<Cause> try_written_files(const Evidence& evidence) {
  const Matchup& matchup = evidence.matchup;
  const Trial& trial = evidence.failure.trial;
  const std::vector<std::string>& written = trial.outcome.run.written_files;
  if (!trial.test.answer || matchup.problem.rules.interactor || written.size() > 3) return {};
  for (const std::string& output : written) {
    for (const std::string& input : input_files_beside(output)) {
      if (input == output) continue;
      Solution with_files = matchup.solution;
      with_files.program.output_file = output;
      std::vector<std::string> options{"--output-file", output};
      if (!input.empty()) {
        with_files.program.input_file = input;
        options.insert(options.begin(), {"--input-file", input});
      }
      const judge::Outcome outcome =
          TrialRunner(matchup.with(with_files)).try_test(trial.test).outcome;
      if (outcome.run.timed_out()) break;
      if (outcome.failed()) continue;
      return {
          {.kind = "output-file",
           .message = text::printable(fmt::format("the right answer goes to the file {}; give {}",
                                                  output, run::quoted_command(options))),
           .explains_all = true}};
    }
  }
  return {};
}

}  // namespace clove::stress
