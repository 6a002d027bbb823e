#include <fcntl.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "run/process/cleaner.hpp"
#include "run/process/helper.hpp"
#include "run/supervisor.hpp"

namespace clove::run {
namespace {

// A helper knows its role by its first argument.
constexpr std::string_view supervisor_name = "clove-supervisor";
constexpr std::string_view cleaner_name = "clove-cleaner";

constexpr int held_descriptor = control_descriptor + 1;

pid_t spawn_helper(std::string name, int socket, int held) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  // By way of 0, as `held` may have the number that the socket is to get.
  posix_spawn_file_actions_adddup2(&files, held < 0 ? socket : held, 0);
  posix_spawn_file_actions_adddup2(&files, socket, control_descriptor);
  posix_spawn_file_actions_adddup2(&files, 0, held_descriptor);
  for (int stream = 0; stream < 3; ++stream) {
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  }
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  const std::array<char*, 2> arguments{name.data(), nullptr};
  pid_t id = 0;
  const int error =
      posix_spawn(&id, "/proc/self/exe", &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) os::fail_system("start", "/proc/self/exe", error);
  return id;
}

}  // namespace

HelperProcess::HelperProcess(Role role, int held) {
  auto [ours, theirs] = make_socket_pair();
  id_ = spawn_helper(std::string(role == Role::supervisor ? supervisor_name : cleaner_name),
                     theirs.get(), held);
  socket_ = std::move(ours);
}

HelperProcess::~HelperProcess() {
  shutdown(socket(), SHUT_RDWR);  // unlike close, whoever else holds it
  while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

void serve_if_supervisor(int argc, char** argv) {
  if (argc != 1 || (argv[0] != supervisor_name && argv[0] != cleaner_name)) return;
  prctl(PR_SET_NAME, "clove-helper");
  closefrom(held_descriptor + 1);
  fcntl(control_descriptor, F_SETFD, FD_CLOEXEC);
  fcntl(held_descriptor, F_SETFD, FD_CLOEXEC);
  if (argv[0] == supervisor_name) supervise();
  clean_up_after_clove();
  _exit(0);
}

}  // namespace clove::run
