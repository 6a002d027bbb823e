#include "run/supervisor.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace clove::run {
namespace {

[[noreturn]] void fail_lost() {
  throw text::Error("lost the process that runs programs for Clove");
}

pid_t spawn_supervisor(int socket, std::string parent_folder) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, socket, control_descriptor);
  for (int stream = 0; stream < 3; ++stream) {
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  }
  // Deaf to signals and away from the terminal, it ends only when Clove is done with it.
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  std::string name = supervisor_name;
  const std::array<char*, 3> arguments{name.data(), parent_folder.data(), nullptr};
  pid_t id = 0;
  const int error =
      posix_spawn(&id, "/proc/self/exe", &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) os::fail_system("start", "/proc/self/exe", error);
  return id;
}

Path temporary_root() {
  const char* const chosen = std::getenv("TMPDIR");
  return chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
}

}  // namespace

Supervisor::Supervisor(const Path& parent) {
  const Path root = fs::absolute(parent.empty() ? temporary_root() : parent);
  auto [ours, theirs] = make_socket_pair();
  id_ = spawn_supervisor(os::Descriptor(std::move(theirs)).get(), root);
  socket_ = std::move(ours);
  const std::optional<Packet> greeting = receive_packet(socket());  // the folder, or an errno
  if (!greeting || !greeting->bytes.starts_with('/')) {
    hang_up();
    if (!greeting) fail_lost();
    os::fail_system("make a folder in", root, std::stoi(greeting->bytes));
  }
  folder_ = greeting->bytes;
}

Supervisor::~Supervisor() { hang_up(); }

void Supervisor::hang_up() {
  socket_ = os::Descriptor();
  while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

void Supervisor::start(const Launch& launch, std::span<const int> descriptors) const {
  if (!send_packet(socket(), encode(launch), descriptors))
    os::fail_system("start", launch.command[0]);
}

Report Supervisor::report() const {
  const std::optional<Report> report = receive_report(socket());
  if (!report) fail_lost();
  return *report;
}

Report Supervisor::stop() const {
  send_packet(socket(), stop_request);
  return report();
}

}  // namespace clove::run
