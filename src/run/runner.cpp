#include "run/runner.hpp"

#include <unistd.h>

#include <array>

#include "os/interrupt.hpp"
#include "run/process/ending.hpp"
#include "run/process/harness.hpp"
#include "run/process/system.hpp"
#include "text/split.hpp"

namespace clove::run {
namespace {

[[noreturn]] void fail_launch(const Program& program, int error) {
  const std::string& file = program.command[0];
  const std::string prefix = fmt::format("cannot run {}: ", text::printable(program.name));
  // "No such file" about a file that is there means its interpreter.
  if (error == ENOENT && access(file.c_str(), R_OK) == 0) {
    const std::optional<std::string> interpreter = interpreter_of(file);
    if (!interpreter) throw text::Error(prefix + "its dynamic loader is missing");
    throw text::Error(
        fmt::format("{}its interpreter {} is missing", prefix, text::in_quotes(*interpreter)));
  }
  if (error == ENOEXEC)
    throw text::Error(prefix + "it is no program for this machine, and has no #! line");
  if (error == EACCES && is_on_noexec_mount(file)) {
    throw text::Error(fmt::format("{}{} is on a file system that is mounted noexec{}", prefix,
                                  text::printable(file),
                                  program.home ? "; set TMPDIR to another folder" : ""));
  }
  os::fail_system("run", program.name, error);
}

}  // namespace

Runner::Runner() : harness_(std::make_unique<Harness>()) {}
Runner::~Runner() = default;

const Path& Runner::folder() const { return harness_->folder(); }
const Path& Runner::work_folder() const { return harness_->work_folder(); }

Result Runner::run(const Program& program, const Limits& limits, Job job) {
  os::throw_if_interrupted();
  const Launch launch = harness_->launch_of(program, program.command, limits, job);
  Streams& streams = harness_->streams;
  streams = Streams();  // the last program may have left flags or locks on its own
  streams.prepare(job.input);
  place_input_file(program, launch.directory, job.input);
  const std::vector<std::string> names_before = names_in(launch.directory);
  const Supervisor& supervisor = harness_->supervisor;
  {
    const std::array given{std::move(job.input_from), std::move(job.output_to),
                           std::move(job.errors_to)};
    std::array<int, 3> descriptors = streams.descriptors();
    for (std::size_t stream = 0; stream < given.size(); ++stream) {
      if (given[stream]) descriptors[stream] = given[stream].get();
    }
    supervisor.start(launch, descriptors);
  }

  const std::optional<Ending> stopped =
      harness_->watch(program, limits, job, {.socket = supervisor.socket()});
  const ExitReport report = stopped ? supervisor.stop() : supervisor.report();
  os::throw_if_interrupted();
  if (report.launch_error != 0) fail_launch(program, static_cast<int>(report.launch_error));
  Result result = harness_->result_of(report, limits, job);
  collect_files(program, limits, launch.directory, names_before, result);
  empty_folder(work_folder());
  apply_limits(program, limits, stopped, result);
  return result;
}

}  // namespace clove::run
