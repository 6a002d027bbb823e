#include "quick_start/starter.hpp"

#include <algorithm>
#include <array>

#include "os/interrupt.hpp"
#include "run/process/ending.hpp"
#include "run/process/harness.hpp"

namespace clove::quick_start {
namespace {

using run::Ending;

// A server is replaced after this much CPU time, well before the system's limit would end it.
constexpr int server_lifetime_seconds = 60;
constexpr int longest_pause = 4096;
constexpr std::int64_t largest_reset_kib = 128 << 10;

}  // namespace

Starter::Starter() : harness_(std::make_unique<run::Harness>()) {}
Starter::~Starter() = default;

std::optional<run::Result> Starter::run(const run::Program& program, const run::Limits& limits,
                                        std::string_view input,
                                        const std::atomic<bool>* cancelled) {
  os::throw_if_interrupted();
  const run::Job job{.input = input, .cancelled = cancelled};
  if (program.quick_start.resets && !resets_pause_.skips_case()) {
    std::optional<run::Result> result = serve(program, limits, job, true);
    const bool has_passed_limit =
        result && result->ending != Ending::exited && result->ending != Ending::signalled;
    if (!result || has_passed_limit) resets_pause_.begin();
    if (result) return result;
  }
  if (!program.quick_start.forks || forks_pause_.skips_case()) return std::nullopt;
  std::optional<run::Result> result = serve(program, limits, job, false);
  if (!result) forks_pause_.begin();
  return result;
}

void Starter::Pause::begin() {
  cases_left_ = next_length_;
  next_length_ = std::min(4 * next_length_, longest_pause);
}

bool Starter::Pause::skips_case() {
  if (cases_left_ == 0) return false;
  --cases_left_;
  return true;
}

Starter::Server& Starter::server_for(const run::Program& program, const run::Limits& limits,
                                     bool resets) {
  const std::vector<std::string>& command = program.quick_start.command;
  if (server_ && server_->resets == resets && server_->command == command &&
      server_->limits.seconds >= limits.seconds &&
      server_->limits.memory_mib == limits.memory_mib &&
      server_->limits.output_mib == limits.output_mib &&
      server_->seconds_used < server_lifetime_seconds) {
    return *server_;
  }
  stop_server();
  auto [ours, theirs] = run::make_socket_pair();
  run::Launch launch = harness_->launch_of(program, command, limits, {});
  launch.environment.emplace_back(resets ? "CLOVE_SERVER=reset" : "CLOVE_SERVER=fork");
  launch.cpu_seconds += server_lifetime_seconds;
  const auto [input, output, errors] = harness_->streams.descriptors();
  harness_->supervisor.start(launch, std::array{input, output, errors, theirs.get()});
  server_ = {std::move(ours), command, limits, resets};
  return *server_;
}

std::optional<run::Result> Starter::serve(const run::Program& program, const run::Limits& limits,
                                          const run::Job& job, bool resets) {
  const Path& folder = harness_->work_folder();
  Server& server = server_for(program, limits, resets);
  harness_->streams.prepare(job.input);
  run::place_input_file(program, folder, job.input);
  run::send_packet(server.socket.get(), "!");
  const std::optional<Ending> stopped = harness_->watch(
      program, limits, job, {server.socket.get(), resets ? 0 : 1, server.seconds_used});
  const std::optional<run::ExitReport> report =
      stopped ? harness_->supervisor.stop() : run::receive_report(server.socket.get());
  if (stopped) server_.reset();
  os::throw_if_interrupted();

  // The peak memory of a server that resets is that of all its cases, so a fresh process decides.
  const bool memory_is_in_doubt =
      resets && report &&
      (stopped == Ending::out_of_memory || report->memory_kib > run::allowed_kib(program, limits));
  if (!report || report->left_children != 0 || memory_is_in_doubt) {
    stop_server();
    run::empty_folder(folder);
    return std::nullopt;
  }

  run::Result result = harness_->result_of(*report, limits, job);
  if (stopped) {  // the report is then that of the server, with all of its cases
    result.seconds = stopped == Ending::out_of_time ? run::stopping_time(limits) : 0;
  } else if (resets) {
    result.seconds -= std::exchange(server.seconds_used, result.seconds);
  }
  if (report->opened_no_files == 0 || !program.input_file.empty()) {
    run::collect_files(program, limits, folder, {}, result);
    run::empty_folder(folder);
  }
  run::apply_limits(program, limits, stopped, result);
  // A large case leaves page tables behind, which would slow down each reset after it.
  if (resets && result.memory_kib > largest_reset_kib) stop_server();
  return result;
}

void Starter::stop_server() {
  if (server_) harness_->supervisor.stop();
  server_.reset();
}

}  // namespace clove::quick_start
