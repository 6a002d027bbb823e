// The inside of a supervisor. See supervisor.hpp.
#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <set>
#include <tuple>

#include "run/process/confinement.hpp"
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
void add_inherited(Launch& launch) {
  std::ranges::move(inherited_environment(launch.confinement),
                    std::back_inserter(launch.environment));
  std::set<std::string> names;
  std::erase_if(launch.environment, [&names](const std::string& setting) {
    return !names.insert(setting.substr(0, setting.find('='))).second;
  });
}

// As near as the hard limit allows. With `is_final`, the program cannot raise it.
rlimit limit_of(int resource, rlim_t value, bool is_final) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  if (is_final) limit.rlim_max = limit.rlim_cur;
  return limit;
}

// All that a child needs between fork and exec.
struct ChildPlan {
  char* const* command;
  char* const* environment;
  const char* directory;
  int descriptors[control_descriptor + 1];  // -1 for none
  rlimit stack, file_size, cpu, core;
  int ruleset;  // Sandbox::ruleset(), or -1
};

// Returns an errno. Each page of our code that this touches counts as the program's memory, and
// another thread may have held a lock at the fork. Hence nothing but syscall().
int exec_child(const ChildPlan& plan) {
  syscall(SYS_setsid);
  syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL);
  // A server that forks then learns of whatever a case leaves running.
  if (plan.descriptors[control_descriptor] >= 0) syscall(SYS_prctl, PR_SET_CHILD_SUBREAPER, 1);
  syscall(SYS_prlimit64, 0, RLIMIT_STACK, &plan.stack, nullptr);
  syscall(SYS_prlimit64, 0, RLIMIT_FSIZE, &plan.file_size, nullptr);
  syscall(SYS_prlimit64, 0, RLIMIT_CPU, &plan.cpu, nullptr);
  syscall(SYS_prlimit64, 0, RLIMIT_CORE, &plan.core, nullptr);
  if (plan.ruleset >= 0 && syscall(SYS_landlock_restrict_self, plan.ruleset, 0) != 0) return errno;
  for (int number = 0; number <= control_descriptor; ++number)
    syscall(SYS_dup3, plan.descriptors[number], number, 0);
  const std::uint64_t no_signals = 0;
  syscall(SYS_rt_sigprocmask, SIG_SETMASK, &no_signals, nullptr, sizeof no_signals);
  if (syscall(SYS_chdir, plan.directory) == 0)
    syscall(SYS_execve, plan.command[0], plan.command, plan.environment);
  return errno;
}

// A child leaves its errno here if it cannot become the program.
int* make_shared_error() {
  void* const page =
      mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (page == MAP_FAILED) _exit(1);
  return static_cast<int*>(page);
}

int make_child_signals() {
  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  return signalfd(-1, &child_ended, SFD_CLOEXEC | SFD_NONBLOCK);
}

class Supervision {
 public:
  [[noreturn]] void serve() {
    while (std::optional<Packet> request = receive_packet(control_descriptor)) {
      if (request->bytes == stop_request) continue;
      report_ = {};
      start(*request);
      request.reset();  // when the program closes a pipe, the other end must see that
      if (program_ > 0) {
        wait_for_end();
        end_all();
      }
      if (sandbox_) sandbox_->refused().copy(report_.refused.data(), report_.refused.size());
      send_packet(control_descriptor, {reinterpret_cast<const char*>(&report_), sizeof report_});
    }
    _exit(0);
  }

 private:
  void start(const Packet& request) {
    Launch launch = decode_launch(request.bytes);
    add_inherited(launch);
    if (launch.confinement.landlock_version > 0) {
      if (!sandbox_) sandbox_.emplace(launch.confinement.filter);
      sandbox_->prepare(std::move(launch.confinement), request.descriptors);
    }
    const std::vector<char*> command = pointers_to(launch.command);
    const std::vector<char*> environment = pointers_to(launch.environment);
    ChildPlan plan{.command = command.data(),
                   .environment = environment.data(),
                   .directory = launch.directory.c_str(),
                   .descriptors = {-1, -1, -1, -1},
                   .stack = limit_of(RLIMIT_STACK, launch.stack_bytes, false),
                   .file_size = limit_of(RLIMIT_FSIZE, launch.file_bytes, true),
                   .cpu = limit_of(RLIMIT_CPU, launch.cpu_seconds, false),
                   // Unlike 0, this also stops a dump that is piped to a crash reporter.
                   .core = limit_of(RLIMIT_CORE, 1, true),
                   .ruleset = sandbox_ ? sandbox_->ruleset() : -1};
    std::ranges::transform(request.descriptors, plan.descriptors, &os::Descriptor::get);
    *childs_error_ = 0;
    // A fork, after which we wait until it execs. With a true vfork, its peak memory would count
    // all the code that we have ever run, which is more than a small program uses.
    program_ = static_cast<pid_t>(syscall(SYS_clone, CLONE_VFORK | SIGCHLD, 0, 0, 0, 0));
    if (program_ == 0) {
      *childs_error_ = exec_child(plan);
      _exit(127);
    }
    report_.launch_error = program_ < 0 ? errno : *childs_error_;
  }

  // Until the program ends, or Clove says stop or goes away.
  void wait_for_end() {
    std::array<pollfd, 2> events{{{control_descriptor, POLLIN, 0}, {child_signals_, POLLIN, 0}}};
    while (report_.ended_at == 0 && events[0].revents == 0) {
      poll(events.data(), events.size(), -1);
      collect_ended();
    }
  }

  // Adds what they used to the report. False if no child is left.
  bool collect_ended() {
    signalfd_siginfo signal{};
    std::ignore = read(child_signals_, &signal, sizeof signal);
    for (;;) {
      int status = 0;
      rusage usage{};
      const pid_t ended = wait4(-1, &status, WNOHANG, &usage);
      if (ended <= 0) return ended == 0;
      for (const timeval& time : {usage.ru_utime, usage.ru_stime})
        report_.microseconds += time.tv_sec * 1'000'000 + time.tv_usec;
      report_.memory_kib = std::max<std::int64_t>(report_.memory_kib, usage.ru_maxrss);
      if (ended == program_) {
        report_.status = status;
        report_.ended_at = std::chrono::steady_clock::now().time_since_epoch().count();
      }
    }
  }

  // Orphans become our children, so when we have no child, nothing is left.
  void end_all() {
    if (report_.ended_at == 0) kill(-program_, SIGKILL);
    while (collect_ended()) {
      for (const Process& process : processes_below(getpid())) kill(process.id, SIGKILL);
      pollfd ending{child_signals_, POLLIN, 0};
      poll(&ending, 1, 10);
    }
  }

  int* childs_error_ = make_shared_error();
  int child_signals_ = make_child_signals();
  std::optional<Sandbox> sandbox_;
  pid_t program_ = -1;
  ExitReport report_;
};

}  // namespace

void supervise() {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  Supervision().serve();
}

}  // namespace clove::run
