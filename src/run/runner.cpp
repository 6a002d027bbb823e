#include "run/runner.hpp"

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cmath>
#include <csignal>

#include "os/interrupt.hpp"
#include "run/process_tree.hpp"
#include "text/split.hpp"

namespace clove::run {
namespace {

// A run goes on a little past its limit, so that a time near the limit is a true one.
double stopping_time(const Limits& limits) { return limits.seconds * 1.2 + 0.05; }

std::int64_t allowed_kib(const Program& program, const Limits& limits) {
  return (limits.memory_mib + program.overhead_mib) * 1024;
}

// A request that the system refuses outright never shows as resident memory.
bool reports_no_memory(std::string_view errors) {
  for (const char* sign :
       {"std::bad_alloc", "MemoryError", "memory allocation of ",
        "AddressSanitizer: allocation-size-too-big", "AddressSanitizer: out-of-memory"}) {
    if (errors.find(sign) != std::string_view::npos) return true;
  }
  return false;
}

// "No such file" about a file that is there means its interpreter.
[[noreturn]] void fail_launch(const Program& program, int error) {
  const std::string prefix = fmt::format("cannot run {}: ", text::printable(program.name));
  if (error == ENOENT && access(program.command[0].c_str(), R_OK) == 0) {
    const std::optional<std::string> interpreter = interpreter_of(program.command[0]);
    if (!interpreter) throw text::Error(prefix + "its dynamic loader is missing");
    throw text::Error(
        fmt::format("{}its interpreter {} is missing", prefix, text::in_quotes(*interpreter)));
  }
  if (error == ENOEXEC)
    throw text::Error(prefix + "it is no program for this machine, and has no #! line");
  os::fail_system("run", program.name, error);
}

}  // namespace

Runner::Runner() : work_folder_(folder() / "work") {
  std::filesystem::create_directory(work_folder_);
}

Result Runner::run(const Program& program, const Limits& limits, Job job) {
  os::throw_if_interrupted();
  if (server_) stop();
  reset_streams(job.input);
  Launch launch = launch_of(program, program.command, limits);
  launch.command.insert(launch.command.end(), job.arguments.begin(), job.arguments.end());
  if (!job.directory.empty()) launch.directory = job.directory;
  supervisor_.start(launch, std::array{job.input_from ? job.input_from.get() : input_.descriptor(),
                                       job.output_to ? job.output_to.get() : output_.descriptor(),
                                       errors_.descriptor()});
  job.input_from = os::Descriptor();
  job.output_to = os::Descriptor();

  const std::optional<Ending> stopped = watch(supervisor_.socket(), program, limits, job.cancelled);
  const Report report = stopped ? stop() : supervisor_.report();
  os::throw_if_interrupted();
  if (report.launch_error != 0) fail_launch(program, static_cast<int>(report.launch_error));
  return result_of(report, stopped, program, limits, job.errors_kept);
}

std::optional<Result> Runner::run_warm(const Program& program, const Limits& limits,
                                       std::string_view input) {
  os::throw_if_interrupted();
  if (program.server_command.empty()) return std::nullopt;
  reset_streams(input);
  if (!server_) {
    auto [ours, theirs] = make_socket_pair();
    Launch launch = launch_of(program, program.server_command, limits);
    launch.environment.emplace_back("CLOVE_FORK_SERVER=1");
    supervisor_.start(launch, std::array{input_.descriptor(), output_.descriptor(),
                                         errors_.descriptor(), theirs.get()});
    server_ = std::move(ours);
  }
  send_packet(server_.get(), "!");
  const std::optional<Ending> stopped = watch(server_.get(), program, limits);
  std::optional<Report> report = stopped ? stop() : receive_report(server_.get());
  if (!stopped && (!report || report->left_children != 0)) {
    stop();
    empty_folder(work_folder_);
    return std::nullopt;
  }
  os::throw_if_interrupted();
  if (stopped) {  // the report is then that of the server, with all of its cases
    report->microseconds =
        stopped == Ending::out_of_time ? std::llround(stopping_time(limits) * 1e6) : 0;
  }
  return result_of(*report, stopped, program, limits, Job{}.errors_kept);
}

Launch Runner::launch_of(const Program& program, const std::vector<std::string>& command,
                         const Limits& limits) const {
  Launch launch{
      .command = command,
      .environment = program.environment,
      .directory = work_folder_,
      .stack_bytes = static_cast<std::uint64_t>(std::min<std::int64_t>(limits.memory_mib, 8192))
                     << 20,
      .file_bytes = (static_cast<std::uint64_t>(limits.output_mib) << 20) + 1,
      // Only a backstop, for while Clove is suspended.
      .cpu_seconds = static_cast<std::uint64_t>(stopping_time(limits)) + 10};
  for (std::string& word : launch.command) {
    if (word.starts_with('-'))
      word = text::replaced(word, "{memory}", std::to_string(limits.memory_mib));
  }
  launch.environment.push_back("TMPDIR=" + work_folder_.string());
  return launch;
}

void Runner::reset_streams(std::string_view input) const {
  input_.reset(input);
  output_.reset();
  errors_.reset();
}

// Returns when `socket` has a report, or with the reason to stop the program.
std::optional<Ending> Runner::watch(int socket, const Program& program, const Limits& limits,
                                    const std::atomic<bool>* cancelled) const {
  const auto start = std::chrono::steady_clock::now();
  double last_runnable = 0;
  for (pollfd report{socket, POLLIN, 0}; poll(&report, 1, 10) <= 0;) {
    if (os::interrupted() || (cancelled != nullptr && *cancelled)) return Ending::signalled;
    const Usage usage = usage_below(supervisor_.id(), server_ ? 1 : 0);
    const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;
    if (wrote_too_much(limits)) return Ending::too_much_output;
    if (usage.memory_kib > allowed_kib(program, limits)) return Ending::out_of_memory;
    if (usage.seconds > stopping_time(limits)) return Ending::out_of_time;
    // A program that waits for a core is not to blame, nor is one that has just ended.
    if (usage.runnable) last_runnable = wall.count();
    if (wall.count() > limits.wall_seconds() * (wall.count() - last_runnable < 0.25 ? 20 : 1)) {
      return Ending::out_of_wall_time;
    }
  }
  return std::nullopt;
}

bool Runner::wrote_too_much(const Limits& limits) const {
  const std::size_t most = static_cast<std::size_t>(limits.output_mib) << 20;
  return output_.size() > most || errors_.size() > most;
}

Result Runner::result_of(const Report& report, std::optional<Ending> stopped,
                         const Program& program, const Limits& limits,
                         std::size_t errors_kept) const {
  empty_folder(work_folder_);
  const auto status = static_cast<int>(report.status);
  const std::size_t error_size = errors_.size();
  const std::size_t half = errors_kept / 2;
  Result result{.ending = WIFSIGNALED(status) ? Ending::signalled : Ending::exited,
                .code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status),
                .seconds = static_cast<double>(report.microseconds) / 1e6,
                .memory_kib = report.memory_kib,
                .output = output_.read(0, output_.size()),
                .errors = error_size <= errors_kept
                              ? errors_.read(0, error_size)
                              : fmt::format("{}\n...\n{}", errors_.read(0, half),
                                            errors_.read(error_size - half, half)),
                .ended_at = report.ended_at};
  if (wrote_too_much(limits) || (WIFSIGNALED(status) && result.code == SIGXFSZ)) {
    result.ending = Ending::too_much_output;
  } else if (result.memory_kib > allowed_kib(program, limits) ||
             (status != 0 && !stopped && reports_no_memory(result.errors))) {
    result.ending = Ending::out_of_memory;
  } else if (result.seconds > limits.seconds) {
    result.ending = Ending::out_of_time;
  } else if (stopped && stopped != Ending::signalled) {
    result.ending = *stopped;
  }
  return result;
}

Report Runner::stop() {
  const Report report = supervisor_.stop();
  server_ = os::Descriptor();
  return report;
}

}  // namespace clove::run
