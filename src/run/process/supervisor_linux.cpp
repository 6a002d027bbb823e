// The inside of a supervisor. See supervisor.hpp.
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <set>

#include "run/process/process_tree.hpp"
#include "run/supervisor.hpp"

namespace clove::run {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

// Of settings with one name, only the first stays.
void add_inherited(std::vector<std::string>& environment) {
  for (char** setting = environ; *setting != nullptr; ++setting) environment.emplace_back(*setting);
  std::set<std::string> names;
  std::erase_if(environment, [&names](const std::string& setting) {
    return !names.insert(setting.substr(0, setting.find('='))).second;
  });
}

// As near as the hard limit allows.
void set_limit(int resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

// In a child that shares our memory: system calls only. Returns an errno.
int exec_child(const Launch& launch, const Packet& request, char* const* command,
               char* const* environment) {
  for (std::size_t number = 0; number < request.descriptors.size(); ++number) {
    dup2(request.descriptors[number].get(), static_cast<int>(number));
  }
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // A fork server then learns of whatever a case leaves running.
  if (request.descriptors.size() > control_descriptor) prctl(PR_SET_CHILD_SUBREAPER, 1);
  set_limit(RLIMIT_STACK, launch.stack_bytes);
  set_limit(RLIMIT_FSIZE, launch.file_bytes);
  set_limit(RLIMIT_CPU, launch.cpu_seconds);
  set_limit(RLIMIT_CORE, 1);  // unlike 0, this also stops a dump that is piped to a crash reporter
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  if (chdir(launch.directory.c_str()) == 0) execve(command[0], command, environment);
  return errno;
}

pid_t start(const Packet& request, ExitReport& report) {
  Launch launch = decode_launch(request.bytes);
  add_inherited(launch.environment);
  const std::vector<char*> command = pointers_to(launch.command);
  const std::vector<char*> environment = pointers_to(launch.environment);
  volatile int error = 0;
  const pid_t child = vfork();  // NOLINT(*.vfork): posix_spawn cannot set limits
  if (child == 0) {
    error = exec_child(launch, request, command.data(), environment.data());  // NOLINT(*.Vfork)
    _exit(127);
  }
  report.launch_error = child < 0 ? errno : error;
  return child;
}

// Collects one child that has ended, as waitpid() does, and adds what it used to the report.
pid_t collect(int options, pid_t program, ExitReport& report) {
  int status = 0;
  rusage usage{};
  const pid_t ended = wait4(-1, &status, options, &usage);
  if (ended <= 0) return ended;
  for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
    report.microseconds += time.tv_sec * 1'000'000 + time.tv_usec;
  }
  report.memory_kib = std::max<std::int64_t>(report.memory_kib, usage.ru_maxrss);
  if (ended == program) {
    report.status = status;
    report.ended_at = std::chrono::steady_clock::now().time_since_epoch().count();
  }
  return ended;
}

// Until the program ends, or Clove says stop or goes away.
void wait_for(pid_t program, int child_signals, ExitReport& report) {
  std::array<pollfd, 2> events{{{control_descriptor, POLLIN, 0}, {child_signals, POLLIN, 0}}};
  while (report.ended_at == 0 && events[0].revents == 0) {
    poll(events.data(), events.size(), -1);
    signalfd_siginfo signal{};
    if (read(child_signals, &signal, sizeof signal) < 0) continue;
    while (collect(WNOHANG, program, report) > 0) {
    }
  }
}

// Orphans become our children, so ending our children again and again reaches them all. An id
// cannot pass to another process before we collect it.
void end_all(pid_t program, ExitReport& report) {
  if (report.ended_at == 0) kill(-program, SIGKILL);
  while (collect(WNOHANG, program, report) >= 0) {
    const std::vector<pid_t> children = children_of(getpid());
    for (const pid_t child : children) kill(child, SIGKILL);
    for (std::size_t left = children.size(); left > 0; --left) collect(0, program, report);
  }
}

void serve() {
  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  const int child_signals = signalfd(-1, &child_ended, SFD_CLOEXEC | SFD_NONBLOCK);
  while (std::optional<Packet> request = receive_packet(control_descriptor)) {
    if (request->bytes == stop_request) continue;
    ExitReport report;
    const pid_t program = start(*request, report);
    request.reset();  // when the program closes a pipe, the other end must see that
    if (program > 0) {
      wait_for(program, child_signals, report);
      end_all(program, report);
    }
    send_packet(control_descriptor, {reinterpret_cast<const char*>(&report), sizeof report});
  }
}

}  // namespace

void supervise() {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  serve();
}

}  // namespace clove::run
