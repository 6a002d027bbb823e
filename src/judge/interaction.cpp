#include "judge/interaction.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <future>

namespace clove::judge {
namespace {

struct Pipe {
  os::Descriptor exit;
  os::Descriptor entrance;
};

Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) os::fail_system("create", "a pipe");
  fcntl(ends[0], F_SETPIPE_SZ, 1 << 20);
  return {os::Descriptor(ends[0]), os::Descriptor(ends[1])};
}

void drain(const os::Descriptor& pipe) {
  std::array<char, 4096> bytes{};
  while (read(pipe.get(), bytes.data(), bytes.size()) > 0) {
  }
}

}  // namespace

Outcome interact(run::Runner& runner, const run::Program& solution, const run::Limits& limits,
                 const JudgeProgram& interactor, const Case& test) {
  Pipe to_interactor = make_pipe();
  Pipe to_solution = make_pipe();
  // While we hold this, an interactor that writes to a solution that has ended gets no SIGPIPE.
  const os::Descriptor unread(fcntl(to_solution.exit.get(), F_DUPFD_CLOEXEC, 0));
  const Path folder = runner.folder() / "feedback";
  std::atomic<bool> stop_solution = false;
  std::atomic<bool> stop_interactor = false;
  run::Job job{.arguments = interactor.prepare(folder, test),
               .input_from = std::move(to_interactor.exit),
               .output_to = std::move(to_solution.entrance),
               .cancelled = &stop_interactor};
  run::Limits interactor_limits = interactor.limits;
  interactor_limits.seconds += limits.wall_seconds();  // in a deadlock, the solution is out first

  std::future<run::Result> judging = std::async(std::launch::async, [&] {
    run::Result result =
        run::Runner().run(interactor.program, interactor_limits, std::exchange(job, {}));
    stop_solution = !result.exited_with(interactor.accepting_code());
    return result;
  });
  Outcome outcome = outcome_of(runner.run(solution, limits,
                                          {.arguments = test.arguments,
                                           .input_from = std::move(to_solution.exit),
                                           .output_to = std::move(to_interactor.entrance),
                                           .cancelled = &stop_solution}),
                               limits);
  stop_interactor = outcome.run.timed_out();
  drain(unread);
  const run::Result judged = judging.get();

  const bool interactor_ended_first = judged.ended_at < outcome.run.ended_at;
  if (!interactor_ended_first && outcome.run.timed_out()) return outcome;
  Ruling ruling = interactor.ruling_of(judged, folder);
  if (!outcome.failed() || (ruling.fault && interactor_ended_first))
    outcome.apply(std::move(ruling));
  return outcome;
}

}  // namespace clove::judge
