// Running cases through a server: a program that waits, already loaded, for a byte from Clove, then
// runs a case on its standard streams and sends a Report. The servers are in programs/.
#include "os/interrupt.hpp"
#include "run/process/ending.hpp"
#include "run/runner.hpp"

namespace clove::run {
namespace {

// A server is replaced after this much CPU time, well before the system's limit would end it.
constexpr int server_lifetime_seconds = 60;
constexpr int longest_pause = 4096;
constexpr std::int64_t largest_reset_kib = 128 << 10;

}  // namespace

std::optional<Result> Runner::run_warm(const Program& program, const Limits& limits,
                                       std::string_view input, const std::atomic<bool>* cancelled) {
  os::throw_if_interrupted();
  const Job job{.input = input, .cancelled = cancelled};
  if (cases_until_reset_ > 0) {
    --cases_until_reset_;
  } else if (program.server_resets) {
    std::optional<Result> result = serve(program, limits, job, true);
    // One odd case should not slow down a whole search, nor should each case be run twice.
    const bool has_passed_limit =
        result && result->ending != Ending::exited && result->ending != Ending::signalled;
    if (!result || has_passed_limit) {
      cases_until_reset_ = next_pause_;
      next_pause_ = std::min(4 * next_pause_, longest_pause);
    }
    if (result) return result;
  }
  if (program.server_command.empty() || !program.server_forks) return std::nullopt;
  return serve(program, limits, job, false);
}

void Runner::ensure_server(const Program& program, const Limits& limits, bool resets) {
  if (server_ && server_->resets == resets && server_->command == program.server_command &&
      server_->limits.seconds >= limits.seconds &&
      server_->limits.memory_mib == limits.memory_mib &&
      server_->limits.output_mib == limits.output_mib &&
      server_->seconds_used < server_lifetime_seconds) {
    return;
  }
  if (server_) stop();
  auto [ours, theirs] = make_socket_pair();
  Launch launch = launch_of(program, program.server_command, limits);
  launch.environment.emplace_back(resets ? "CLOVE_SERVER=reset" : "CLOVE_SERVER=fork");
  launch.cpu_seconds += server_lifetime_seconds;
  const auto [input, output, errors] = streams_.descriptors();
  supervisor_.start(launch, std::array{input, output, errors, theirs.get()});
  server_ = {std::move(ours), program.server_command, limits, resets};
}

std::optional<Result> Runner::serve(const Program& program, const Limits& limits, const Job& job,
                                    bool resets) {
  ensure_server(program, limits, resets);
  streams_.prepare(job.input);
  place_input_file(program, work_folder_, job.input);
  send_packet(server_->socket.get(), "!");
  const std::optional<Ending> stopped = watch(program, limits, job);
  const std::optional<Report> report = stopped ? stop() : receive_report(server_->socket.get());
  os::throw_if_interrupted();

  // The peak memory of a server that resets is that of all its cases, so a fresh process decides.
  const bool memory_is_in_doubt =
      resets && report &&
      (stopped == Ending::out_of_memory || report->memory_kib > allowed_kib(program, limits));
  if (!report || report->left_children != 0 || memory_is_in_doubt) {
    if (server_) stop();
    empty_folder(work_folder_);
    return std::nullopt;
  }

  Result result = result_of(*report, limits, job.errors_kept);
  if (stopped) {  // the report is then that of the server, with all of its cases
    result.seconds = stopped == Ending::out_of_time ? stopping_time(limits) : 0;
  } else if (resets) {
    result.seconds -= std::exchange(server_->seconds_used, result.seconds);
  }
  if (report->opened_no_files == 0 || !program.input_file.empty()) {
    collect_files(program, limits, work_folder_, {}, result);
    empty_folder(work_folder_);
  }
  apply_limits(program, limits, stopped, result);
  // A large case leaves page tables behind, which would slow down each reset after it.
  if (server_ && resets && result.memory_kib > largest_reset_kib) stop();
  return result;
}

}  // namespace clove::run
