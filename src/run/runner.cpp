#include "run/runner.hpp"

#include <poll.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

#include "os/interrupt.hpp"
#include "os/stopwatch.hpp"
#include "run/process/ending.hpp"
#include "run/process/process_tree.hpp"
#include "text/split.hpp"

namespace clove::run {
namespace {

bool is_on_noexec_mount(const std::string& file) {
  struct statvfs mount {};
  return statvfs(file.c_str(), &mount) == 0 && (mount.f_flag & ST_NOEXEC) != 0;
}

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

Runner::Runner() : work_folder_(folder() / "work") {
  if (std::error_code error; !fs::create_directory(work_folder_, error))
    os::fail_system("make a folder in", folder().parent_path(), error.value());
}

Result Runner::run(const Program& program, const Limits& limits, Job job) {
  os::throw_if_interrupted();
  if (server_) stop();
  Launch launch = launch_of(program, program.command, limits);
  launch.command.insert(launch.command.end(), job.arguments.begin(), job.arguments.end());
  launch.environment.insert(launch.environment.begin(), job.environment.begin(),
                            job.environment.end());
  if (!job.directory.empty()) launch.directory = job.directory;
  streams_.prepare(job.input);
  place_input_file(program, launch.directory, job.input);
  const std::vector<std::string> names_before = names_in(launch.directory);
  {
    const std::array given{std::move(job.input_from), std::move(job.output_to),
                           std::move(job.errors_to)};
    std::array<int, 3> descriptors = streams_.descriptors();
    for (std::size_t stream = 0; stream < given.size(); ++stream) {
      if (given[stream]) descriptors[stream] = given[stream].get();
    }
    supervisor_.start(launch, descriptors);
  }

  const std::optional<Ending> stopped = watch(program, limits, job);
  const Report report = stopped ? stop() : supervisor_.report();
  os::throw_if_interrupted();
  if (report.launch_error != 0) fail_launch(program, static_cast<int>(report.launch_error));
  Result result = result_of(report, limits, job.errors_kept);
  collect_files(program, limits, launch.directory, names_before, result);
  empty_folder(work_folder_);
  apply_limits(program, limits, stopped, result);
  return result;
}

Launch Runner::launch_of(const Program& program, const std::vector<std::string>& command,
                         const Limits& limits) const {
  Launch launch{
      .command = command,
      .environment = program.environment,
      .directory = work_folder_,
      .stack_bytes = static_cast<std::uint64_t>(std::min<std::int64_t>(limits.memory_mib, 8192))
                     << 20,
      .file_bytes = limits.output_bytes() + 1,
      // Only a backstop, for while Clove is suspended.
      .cpu_seconds = static_cast<std::uint64_t>(stopping_time(limits)) + 10};
  for (std::string& word : launch.command) {
    if (!word.starts_with('/'))
      word = text::replaced(word, "{memory}", std::to_string(limits.memory_mib));
  }
  launch.environment.push_back("TMPDIR=" + work_folder_.string());
  return launch;
}

// Returns when there is a report to read, or with the reason to stop the program.
std::optional<Ending> Runner::watch(const Program& program, const Limits& limits,
                                    const Job& job) const {
  os::Stopwatch wall;
  os::Stopwatch since_runnable;
  std::uint64_t exchanges = 0;
  pollfd report{server_ ? server_->socket.get() : supervisor_.socket(), POLLIN, 0};
  while (poll(&report, 1, 10) <= 0) {
    if (os::interrupted() || (job.cancelled != nullptr && *job.cancelled)) return Ending::signalled;
    const Usage usage = usage_below(supervisor_.id(), server_ && !server_->resets ? 1 : 0);
    const double seconds = usage.seconds - (server_ ? server_->seconds_used : 0);
    if (streams_.overflow(limits)) return Ending::too_much_output;
    if (usage.memory_kib > allowed_kib(program, limits)) return Ending::out_of_memory;
    if (seconds > stopping_time(limits)) return Ending::out_of_time;
    if (job.is_kept_waiting && job.is_kept_waiting()) wall = {};
    // A program that waits for a core is not to blame, nor is one that has just ended.
    const std::uint64_t exchanges_before =
        std::exchange(exchanges, job.exchanges != nullptr ? job.exchanges->load() : 0);
    if (usage.runnable || exchanges > exchanges_before) since_runnable = {};
    if (wall.seconds() > limits.wall_seconds() * (since_runnable.seconds() < 0.25 ? 20 : 1))
      return Ending::out_of_wall_time;
  }
  return std::nullopt;
}

Result Runner::result_of(const Report& report, const Limits& limits, std::size_t errors_kept) {
  const auto status = static_cast<int>(report.status);
  Result result;
  result.ending = WIFSIGNALED(status) ? Ending::signalled : Ending::exited;
  result.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  result.seconds = static_cast<double>(report.microseconds) / 1e6;
  result.memory_kib = report.memory_kib;
  result.ended_at = report.ended_at;
  streams_.collect(limits, errors_kept, result);
  return result;
}

Report Runner::stop() {
  const Report report = supervisor_.stop();
  server_.reset();
  return report;
}

}  // namespace clove::run
