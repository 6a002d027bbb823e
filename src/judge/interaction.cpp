#include "judge/interaction.hpp"

#include <future>

#include "judge/interaction_relay.hpp"

namespace clove::judge {
namespace {

// One of the two programs. If it cannot be started, the other is stopped.
run::Result take_part(run::Runner& runner, const run::Program& program, const run::Limits& limits,
                      run::Job job, InteractionRelay& relay, InteractionRelay::Side side,
                      std::atomic<bool>& stop_other) {
  auto [input, output] = relay.take_ends(side);
  job.input_from = std::move(input);
  job.output_to = std::move(output);
  job.exchanges = &relay.exchanges();
  try {
    run::Result result = runner.run(program, limits, std::move(job));
    relay.note_end(side);
    return result;
  } catch (...) {
    stop_other = true;
    throw;
  }
}

}  // namespace

Outcome interact(run::Runner& runner, const run::Program& solution, const run::Limits& limits,
                 run::Runner& interactor_runner, const JudgeProgram& interactor, const Case& test) {
  const Path folder = interactor_runner.folder() / "feedback";
  run::Job job = interactor.prepare(folder, test);
  if (interactor.convention == JudgeProgram::Convention::testlib && !test.answer)
    job.arguments.pop_back();
  run::Limits interactor_limits = interactor.limits;
  interactor_limits.seconds += limits.wall_seconds();  // in a deadlock, the solution is out first

  InteractionRelay relay;
  std::atomic<bool> stop_solution = false;
  std::atomic<bool> stop_interactor = false;
  job.cancelled = &stop_interactor;
  std::future<void> relaying = std::async(std::launch::async, &InteractionRelay::carry, &relay);
  std::future<run::Result> judging = std::async(std::launch::async, [&] {
    run::Result result =
        take_part(interactor_runner, interactor.program, interactor_limits, std::move(job), relay,
                  InteractionRelay::interactor, stop_solution);
    stop_solution = !result.exited_with(interactor.accepting_code());
    return result;
  });
  Outcome outcome = outcome_of(take_part(runner, solution, limits,
                                         {.arguments = test.arguments, .cancelled = &stop_solution},
                                         relay, InteractionRelay::solution, stop_interactor),
                               limits);
  stop_interactor = outcome.run.timed_out();
  const run::Result judged = judging.get();
  relaying.get();
  outcome.dialogue = relay.dialogue();

  const bool interactor_ended_first = judged.ended_at < outcome.run.ended_at;
  if (!interactor_ended_first && outcome.run.timed_out()) {
    if (outcome.run.ending == run::Ending::out_of_time) return outcome;
    if (judged.seconds > limits.wall_seconds() / 2) {
      throw text::Error(fmt::format(
          "the {} {} kept the solution waiting for {}; raise --time-limit", interactor.role,
          text::printable(interactor.program.name), run::seconds_text(judged.seconds)));
    }
    outcome.reason += "; does it flush its output?";
    return outcome;
  }
  Ruling ruling = interactor.ruling_of(judged, folder);
  if (!outcome.failed() || (ruling.fault && interactor_ended_first))
    outcome.apply(std::move(ruling));
  if (fs::is_regular_file(folder / "output")) outcome.run.output = os::read_file(folder / "output");
  return outcome;
}

}  // namespace clove::judge
