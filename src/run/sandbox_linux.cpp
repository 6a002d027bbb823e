// The sandbox, whole. docs/sandbox.md says what it promises.
//
// A program starts without four things, and so does all that it starts:
//
// 1. Privileges. It can gain none, and root keeps only the right to pass over file modes.
// 2. Files. Landlock lets it write only in its own folders, and a foreign program read only what
//    is listed. It can make plain files and folders but no symbolic links, so Clove cannot be led
//    astray when it reads what the program left. Landlock also keeps it from tracing any process
//    outside, and from the memory, environment and descriptors that /proc shows of one.
// 3. System calls. A seccomp filter lets through those that touch only the caller, or that
//    Landlock governs in every version. Any other call waits for the supervisor.
// 4. For a foreign program, the user's environment.
//
// Loading a filter costs half as much as starting a program. So the supervisor's first thread gives
// up 1 and 3 once, and each program inherits that. Between fork and exec, the program takes on the
// rules of 2 and a session of its own. The supervisor's second thread answers the calls that wait.
//
// That thread refuses a program's call unless Sandbox::answer has a case for it. Those cases cover
// what early versions of Landlock, or all, leave open: sockets, signals, truncation, modes, times
// and the number of processes. They obey one rule. A call goes on to the kernel only on the
// strength of its registers, since another thread could change any memory that they point to. A
// call that must be judged by its path is made by the supervisor, on the very file that it has
// checked.
#include <fcntl.h>
#include <glob.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <climits>
#include <csignal>
#include <fstream>
#include <future>
#include <memory>
#include <thread>
#include <tuple>

#include "run/process/confinement.hpp"
#include "run/process/memory_file.hpp"
#include "run/process/process_tree.hpp"
#include "run/sandbox.hpp"
#include "text/split.hpp"

namespace clove::run {
namespace {

// ---- The lists

constexpr int most_tasks = 256;  // processes and threads

// What a foreign program may read of the system. Not all of /usr, /opt or /etc, where a course or
// a password may lie.
constexpr const char* system_files =
    "/{,usr/,usr/local/}{bin,sbin,lib,lib32,lib64,libexec,include,share} /nix/store /proc "
    "/sys/{devices/system/cpu,fs/cgroup,kernel/mm} /dev/{zero,random,urandom} /var/lib/ghc "
    "/etc/{ld.so.*,localtime,timezone,locale.alias,passwd,group,nsswitch.conf,os-release} "
    "/etc/{java*,python*,pypy*,perl,php,R,mono,fpc*,gnucobol,clang*,crypto-policies} "
    "/etc/{ssl,pki/tls}/openssl.cnf";

constexpr std::array inherited_settings{"PATH=", "LANG=", "LC_", "TZ="};

// A name that this architecture lacks is passed over.
constexpr const char* free_calls =
    // Memory
    "brk mmap munmap mremap mprotect madvise msync mincore mlock mlock2 munlock mlockall "
    "munlockall membarrier memfd_create get_mempolicy set_mempolicy mbind pkey_alloc pkey_free "
    "pkey_mprotect "
    // Descriptors that it has
    "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close "
    "close_range dup dup2 dup3 pipe pipe2 sendfile splice tee vmsplice copy_file_range ftruncate "
    "fallocate fadvise64 readahead fsync fdatasync flock getdents getdents64 poll ppoll select "
    "pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2 eventfd "
    "eventfd2 sendto sendmsg recvfrom recvmsg shutdown getsockname getpeername getsockopt "
    "setsockopt "
    // Paths: looking, and what Landlock governs
    "stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink "
    "readlinkat getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr getcwd chdir fchdir "
    "umask creat mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat execve "
    "execveat "
    // Its own threads, children and signals; Landlock governs the last three
    "exit exit_group wait4 waitid futex futex_waitv set_tid_address set_robust_list rseq "
    "arch_prctl prctl personality setsid setpgid setrlimit sched_yield rt_sigprocmask "
    "rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack signalfd signalfd4 pause "
    "restart_syscall setuid setgid setresuid setresgid ptrace process_vm_readv process_vm_writev "
    // Giving up more
    "capset landlock_create_ruleset landlock_add_rule landlock_restrict_self "
    // Time
    "time gettimeofday clock_gettime clock_getres nanosleep clock_nanosleep alarm getitimer "
    "setitimer timer_create timer_settime timer_gettime timer_getoverrun timer_delete "
    "timerfd_create timerfd_settime timerfd_gettime "
    // Questions
    "getpid gettid getppid getpgid getpgrp getsid getuid geteuid getresuid getgid getegid "
    "getresgid getgroups capget getrlimit getrusage getpriority times uname sysinfo getcpu "
    "getrandom sched_getaffinity sched_getparam sched_getscheduler sched_getattr "
    "sched_get_priority_min sched_get_priority_max";

// Runtimes try these and do without, so no report need name them. The first two keep their flags
// in memory.
constexpr const char* absent_calls =
    "clone3 openat2 fchmodat2 io_uring_setup pidfd_open pidfd_send_signal";
constexpr const char* unsupported_calls =
    "setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr";

// Not F_SETOWN, by which a descriptor sends signals.
constexpr std::array free_fcntls{F_DUPFD,     F_DUPFD_CLOEXEC, F_GETFD,      F_SETFD,
                                 F_GETFL,     F_SETFL,         F_GETLK,      F_SETLK,
                                 F_SETLKW,    F_OFD_GETLK,     F_OFD_SETLK,  F_OFD_SETLKW,
                                 F_GET_SEALS, F_ADD_SEALS,     F_GETPIPE_SZ, F_SETPIPE_SZ};

// Not TIOCSTI, which types on a terminal, nor any that changes a file.
constexpr unsigned get_termios2 = 0x802C542A;  // its header clashes with the C library's
constexpr std::array<unsigned, 11> free_ioctls{TCGETS,    get_termios2, TCSETS,  TCSETSW,
                                               TCSETSF,   TIOCGWINSZ,   FIONBIO, FIONREAD,
                                               TIOCGPGRP, FIOCLEX,      FIONCLEX};

// ---- The filter

scmp_arg_cmp has_bits(unsigned argument, std::uint32_t mask, std::uint32_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

// The kernel too looks only at the low half of an int.
scmp_arg_cmp is_int(unsigned argument, std::int64_t value) {
  return has_bits(argument, UINT32_MAX, static_cast<std::uint32_t>(value));
}

std::string make_filter() {
  const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_NOTIFY),
                                                      seccomp_release);
  const auto require = [](int result) {
    if (result < 0) os::fail_system("make", "the sandbox's filter", -result);
  };
  const auto add = [&](std::uint32_t action, const char* names,
                       std::initializer_list<scmp_arg_cmp> conditions = {}) {
    for (const std::string& name : text::words_of(names)) {
      const int number = seccomp_syscall_resolve_name(name.c_str());
      if (number < 0) continue;
      require(seccomp_rule_add_array(filter.get(), action, number,
                                     static_cast<unsigned>(conditions.size()), conditions.begin()));
    }
  };
  require(seccomp_attr_set(filter.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_NOTIFY));
  require(seccomp_attr_set(filter.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2));  // as a binary tree
  add(SCMP_ACT_ERRNO(ENOSYS), absent_calls);
  add(SCMP_ACT_ERRNO(EOPNOTSUPP), unsupported_calls);
  add(SCMP_ACT_ALLOW, free_calls);
  for (const int command : free_fcntls) add(SCMP_ACT_ALLOW, "fcntl", {is_int(1, command)});
  for (const unsigned request : free_ioctls) add(SCMP_ACT_ALLOW, "ioctl", {is_int(1, request)});
  add(SCMP_ACT_ALLOW, "open", {has_bits(1, O_ACCMODE | O_TRUNC, O_RDONLY)});
  add(SCMP_ACT_ALLOW, "openat", {has_bits(2, O_ACCMODE | O_TRUNC, O_RDONLY)});
  add(SCMP_ACT_ALLOW, "prlimit64 sched_setaffinity", {is_int(0, 0)});
  add(SCMP_ACT_ALLOW, "rt_sigaction", {{0, SCMP_CMP_NE, SIGCHLD, 0}});
  // With a listener of its own, a program could answer its own calls.
  add(SCMP_ACT_ALLOW, "seccomp", {has_bits(1, SECCOMP_FILTER_FLAG_NEW_LISTENER, 0)});
  // These kinds reach nobody without connect(). A datagram could be sent anywhere.
  for (const std::uint32_t type : {SOCK_STREAM, SOCK_SEQPACKET})
    add(SCMP_ACT_ALLOW, "socket socketpair", {is_int(0, AF_UNIX), has_bits(1, 0xF, type)});

  const MemoryFile code;
  require(seccomp_export_bpf(filter.get(), code.descriptor()));
  return code.read(0, code.size());
}

// For this thread and what it starts. Returns the listener.
int install_filter(std::string_view code) {
  const sock_fprog filter{static_cast<unsigned short>(code.size() / sizeof(sock_filter)),
                          reinterpret_cast<sock_filter*>(const_cast<char*>(code.data()))};
  // Without the second flag, older kernels would slow the program down to guard it against Spectre.
  return static_cast<int>(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                                  SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                                  &filter));
}

// ---- Landlock

// Debian 12's header ends at version 2.
constexpr std::uint64_t right_to_move = 1 << 13;      // from version 2; in 1 nobody has it
constexpr std::uint64_t right_to_truncate = 1 << 14;  // from version 3
constexpr std::uint64_t scope_of_signals = 1 << 1;    // from version 6
struct RulesetAttributes {
  std::uint64_t files = 0;
  std::uint64_t network = 0;
  std::uint64_t scopes = 0;
};

constexpr std::uint64_t rights_to_read = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t rights_to_write =
    LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_DIR |
    LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR | right_to_move |
    right_to_truncate;
constexpr std::uint64_t rights_of_nobody =
    LANDLOCK_ACCESS_FS_MAKE_SYM | LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_SOCK |
    LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK;
constexpr std::uint64_t rights_to_a_file =
    LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | right_to_truncate;

os::Descriptor make_ruleset(const Confinement& confinement,
                            const std::vector<os::Descriptor>& streams) {
  const int version = confinement.landlock_version;
  RulesetAttributes governed{rights_to_write | rights_of_nobody};
  if (confinement.trust == Trust::foreign) governed.files |= rights_to_read;
  if (version < 2) governed.files &= ~right_to_move;
  if (version < 3) governed.files &= ~right_to_truncate;
  if (version >= 6) governed.scopes = scope_of_signals;
  os::Descriptor ruleset(
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &governed, sizeof governed, 0)));
  if (!ruleset) os::fail_system("make", "the sandbox");

  // A rule that cannot be added, as for a missing file, only leaves the program with less.
  const auto grant = [&](const os::Descriptor& file, std::uint64_t rights) {
    struct stat status {};
    if (fstat(file.get(), &status) != 0) return;
    if (!S_ISDIR(status.st_mode)) rights &= rights_to_a_file;
    const landlock_path_beneath_attr rule{rights & governed.files, file.get()};
    syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
  };
  const auto place = [](const std::string& path) {
    return os::Descriptor(open(path.c_str(), O_PATH | O_CLOEXEC));
  };
  for (const std::string& path : confinement.readable) grant(place(path), rights_to_read);
  for (const std::string& path : confinement.writable)
    grant(place(path), rights_to_read | rights_to_write);
  grant(place("/dev/null"), rights_to_a_file);
  grant(streams.at(STDOUT_FILENO), LANDLOCK_ACCESS_FS_WRITE_FILE);  // a terminal, as /dev/stdout
  return ruleset;
}

std::vector<std::string> find_system_files() {
  std::vector<std::string> files;
  for (const std::string& pattern : text::words_of(system_files)) {
    glob_t found{};
    glob(pattern.c_str(), GLOB_BRACE, nullptr, &found);
    files.insert(files.end(), found.gl_pathv, found.gl_pathv + found.gl_pathc);
    globfree(&found);
  }
  return files;
}

// ---- Privileges

// Root may have to read files of other users, such as a hand-in. Landlock bounds that.
bool drop_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> sets{};
  if (syscall(SYS_capget, &header, sets.data()) != 0) return false;
  const std::uint32_t kept = sets[0].effective & (1U << CAP_DAC_OVERRIDE);
  sets = {{{kept, kept, 0}, {}}};
  return syscall(SYS_capset, &header, sets.data()) == 0;
}

// ---- What this system can do

std::atomic<bool> is_turned_off = false;
std::atomic<int> highest_landlock = INT_MAX;

int landlock_of_kernel() {
  static const auto version = static_cast<int>(
      syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION));
  return version;
}

// Returns an errno. A filter stays for good, so the caller is a thread that is about to end.
int try_a_listener() {
  const sock_filter allow_all = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  const os::Descriptor listener(
      install_filter({reinterpret_cast<const char*>(&allow_all), sizeof allow_all}));
  return listener ? 0 : errno;
}

std::optional<std::string> find_obstacle() {
  if (landlock_of_kernel() < 1) return "this system has no Landlock (Linux 5.13), or has it off";
  const int error = std::async(std::launch::async, try_a_listener).get();
  if (error == EBUSY) {
    return "another program already supervises system calls here, as WSL does with mirrored "
           "networking";
  }
  if (error != 0) return "this system allows no seccomp filter";
  // The supervisor must read the paths that a program names.
  int scope = 0;
  std::ifstream("/proc/sys/kernel/yama/ptrace_scope") >> scope;
  if (scope > (geteuid() == 0 ? 2 : 1)) return fmt::format("kernel.yama.ptrace_scope is {}", scope);
  return std::nullopt;
}

}  // namespace

void turn_sandbox_off() { is_turned_off = true; }

void hold_landlock_to(int version) { highest_landlock = version; }

std::optional<std::string> why_no_sandbox() {
  if (is_turned_off) return std::nullopt;
  static const std::optional<std::string> obstacle = find_obstacle();
  return obstacle;
}

void require_sandbox() {
  if (const std::optional<std::string> obstacle = why_no_sandbox()) {
    throw text::Error(fmt::format(
        "other people's programs need the sandbox, but {}. If you trust them, give --no-sandbox",
        *obstacle));
  }
}

// ---- In Clove: what one run gets

Confinement confinement_of(const Program& program, const Job& job, const Path& work_folder) {
  if (program.trust == Trust::foreign) require_sandbox();
  if (is_turned_off || why_no_sandbox()) return {};

  static const std::string filter = make_filter();
  Confinement confinement{
      .landlock_version = std::clamp(highest_landlock.load(), 1, landlock_of_kernel()),
      .trust = program.trust,
      .writable = {work_folder},
      .probes_sockets = program.is_in_virtual_machine,
      .filter = filter};
  // The supervisor has the current folder that Clove has, so a relative path means the same there.
  std::ranges::copy(job.writable, std::back_inserter(confinement.writable));
  if (program.trust == Trust::own) return confinement;

  static const std::vector<std::string> system = find_system_files();
  confinement.readable = system;
  confinement.readable.push_back(program.command[0]);
  if (program.home) confinement.readable.push_back(program.home->path());
  for (const auto* paths :
       {&program.sources, &program.local_files, &program.readable, &job.readable})
    std::ranges::copy(*paths, std::back_inserter(confinement.readable));
  return confinement;
}

// ---- In the supervisor: starting the program

std::vector<std::string> inherited_environment(const Confinement& confinement) {
  std::vector<std::string> settings;
  for (char** setting = environ; *setting != nullptr; ++setting) settings.emplace_back(*setting);
  if (confinement.trust == Trust::own) return settings;
  std::erase_if(settings, [](const std::string& setting) {
    return std::ranges::none_of(inherited_settings,
                                [&](const char* start) { return setting.starts_with(start); });
  });
  settings.push_back("HOME=" + confinement.writable[0]);
  return settings;
}

Sandbox::Sandbox(std::string_view filter) {
  std::promise<void> is_listening;
  std::thread([this, ready = is_listening.get_future()] {  // first, so that it has no filter
    ready.wait();
    answer_calls();
  })
      .detach();
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && drop_capabilities())
    listener_ = os::Descriptor(install_filter(filter));
  if (!listener_) _exit(1);  // Clove has tried this, and will say that it has lost us
  is_listening.set_value();
}

void Sandbox::prepare(Confinement confinement, const std::vector<os::Descriptor>& streams) {
  ruleset_ = make_ruleset(confinement, streams);
  const std::scoped_lock lock(mutex_);
  confinement_ = std::move(confinement);
  tasks_left_ = most_tasks - 1;
  starters_.clear();
  refused_.clear();
}

std::string Sandbox::refused() const {
  const std::scoped_lock lock(mutex_);
  return refused_;
}

// ---- In the supervisor: the calls that wait

class Sandbox::Call {
 public:
  Call(const seccomp_notif& notice, int listener) : notice_(notice), listener_(listener) {}

  [[nodiscard]] std::uint64_t id() const { return notice_.id; }
  [[nodiscard]] pid_t thread() const { return static_cast<pid_t>(notice_.pid); }
  [[nodiscard]] bool is_native() const { return notice_.data.arch == seccomp_arch_native(); }
  [[nodiscard]] int number() const { return notice_.data.nr; }
  [[nodiscard]] std::uint64_t word(int argument) const { return notice_.data.args[argument]; }
  [[nodiscard]] int integer(int argument) const { return static_cast<int>(word(argument)); }

  [[nodiscard]] std::string name() const {
    const std::unique_ptr<char, void (*)(void*)> known(
        seccomp_syscall_resolve_num_arch(notice_.data.arch, number()), free);
    return known ? known.get() : std::to_string(number());
  }

  // What cannot be read is left zero.
  template <class Value>
  [[nodiscard]] Value read(std::uint64_t address) const {
    Value value{};
    std::ignore = pread(memory().get(), &value, sizeof value, static_cast<off_t>(address));
    return value;
  }

  void write(std::uint64_t address, std::uint64_t value) const {
    std::ignore = pwrite(memory().get(), &value, sizeof value, static_cast<off_t>(address));
  }

  // A path by which we reach what the caller means by a folder's descriptor and a name. Without a
  // name, it means the descriptor's own file.
  [[nodiscard]] Path path(int folder, std::uint64_t name_at) const {
    Path base = process() / (folder == AT_FDCWD ? "cwd" : fmt::format("fd/{}", folder));
    if (name_at == 0) return base;
    auto bytes = read<std::array<char, PATH_MAX>>(name_at);
    bytes.back() = '\0';
    const std::string_view given = bytes.data();
    constexpr std::string_view self = "/proc/self/";
    if (given.starts_with(self)) return process() / given.substr(self.size());
    return given.empty() ? base : base / given;
  }

 private:
  [[nodiscard]] Path process() const { return fmt::format("/proc/{}", thread()); }
  [[nodiscard]] os::Descriptor memory() const {
    os::Descriptor file(open((process() / "mem").c_str(), O_RDWR | O_CLOEXEC));
    // If the caller no longer waits, its id may have passed to another process.
    const bool waits = ioctl(listener_, SECCOMP_IOCTL_NOTIF_ID_VALID, &notice_.id) == 0;
    return waits ? std::move(file) : os::Descriptor();
  }

  const seccomp_notif& notice_;
  int listener_;
};

void Sandbox::answer_calls() {
  // From Linux 6.6, the caller and this thread can take turns on one core, which is much quicker.
  constexpr unsigned long set_flags = SECCOMP_IOW(4, __u64);
  ioctl(listener_.get(), set_flags, 1UL);
  for (;;) {
    seccomp_notif notice{};
    if (ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_RECV, &notice) != 0) continue;  // it has left
    const Call call(notice, listener_.get());
    const Answer result = call.thread() == getpid() ? std::nullopt : answer(call);
    seccomp_notif_resp response{call.id(), 0, 0, 0};
    if (!result) {
      response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    } else if (*result < 0) {
      response.error = static_cast<int>(*result);
    } else {
      response.val = *result;
    }
    ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_SEND, &response);
  }
}

Sandbox::Answer Sandbox::answer(const Call& call) {
  const std::scoped_lock lock(mutex_);
  if (!call.is_native()) {
    kill(call.thread(), SIGKILL);  // it could not even exit
    return refuse("make 32-bit system calls", ENOSYS);
  }
  const auto set_mode = [&](const Path& path, int mode) {
    return change_file(path, "mode", EPERM, [mode](const char* file) {
      return chmod(file, static_cast<mode_t>(mode) & ACCESSPERMS);
    });
  };
  // Its own files stay the user's. To name that owner again is no change.
  const auto set_owner = [&](const Path& path, int user) {
    return change_file(path, "owner", EPERM, [user](const char*) {
      errno = EPERM;
      return user == -1 || static_cast<uid_t>(user) == geteuid() ? 0 : -1;
    });
  };

  switch (call.number()) {
    case SCMP_SYS(clone):
      return start_task(call, call.word(0));
    case SCMP_SYS(fork):
    case SCMP_SYS(vfork):
      return start_task(call, 0);
    case SCMP_SYS(rt_sigaction):
      // A signal breaks off a call that waits for us. No shell expects that of fork() when another
      // child ends, so the handler of SIGCHLD is made to restart calls.
      if (const std::uint64_t flags_at = call.word(1) + sizeof(void*); call.word(1) != 0)
        call.write(flags_at, call.read<std::uint64_t>(flags_at) | SA_RESTART);
      return std::nullopt;

    case SCMP_SYS(kill):
    case SCMP_SYS(tkill):
    case SCMP_SYS(tgkill):
    case SCMP_SYS(rt_sigqueueinfo):
    case SCMP_SYS(rt_tgsigqueueinfo):
      return aim_at(call.integer(0), "signal");
    case SCMP_SYS(prlimit64):
    case SCMP_SYS(sched_setaffinity):
    case SCMP_SYS(sched_setattr):
    case SCMP_SYS(sched_setparam):
    case SCMP_SYS(sched_setscheduler):
      return aim_at(call.integer(0), "change");
    case SCMP_SYS(setpriority):
      return aim_at(call.integer(0) == PRIO_PROCESS ? call.integer(1) : -1, "change");

    case SCMP_SYS(open):
      return open_file(call, AT_FDCWD, call.word(0), call.integer(1));
    case SCMP_SYS(openat):
      return open_file(call, call.integer(0), call.word(1), call.integer(2));
    case SCMP_SYS(chmod):
      return set_mode(call.path(AT_FDCWD, call.word(0)), call.integer(1));
    case SCMP_SYS(fchmod):
      return set_mode(call.path(call.integer(0), 0), call.integer(1));
    case SCMP_SYS(fchmodat):
      return set_mode(call.path(call.integer(0), call.word(1)), call.integer(2));
    case SCMP_SYS(chown):
    case SCMP_SYS(lchown):
      return set_owner(call.path(AT_FDCWD, call.word(0)), call.integer(1));
    case SCMP_SYS(fchown):
      return set_owner(call.path(call.integer(0), 0), call.integer(1));
    case SCMP_SYS(fchownat):
      return set_owner(call.path(call.integer(0), call.word(1)), call.integer(2));
    case SCMP_SYS(utimensat):
      return change_file(call.path(call.integer(0), call.word(1)), "times", EPERM,
                         [&call](const char* file) {
                           if (call.word(2) == 0) return utimensat(AT_FDCWD, file, nullptr, 0);
                           const auto times = call.read<std::array<timespec, 2>>(call.word(2));
                           return utimensat(AT_FDCWD, file, times.data(), 0);
                         });
    case SCMP_SYS(truncate):
      return change_file(call.path(AT_FDCWD, call.word(0)), "length", EACCES,
                         [&call](const char* file) {
                           rlimit most{};
                           prlimit(call.thread(), RLIMIT_FSIZE, nullptr, &most);
                           errno = EFBIG;
                           if (call.word(1) > most.rlim_cur) return -1;
                           return truncate(file, static_cast<off_t>(call.word(1)));
                         });
    case SCMP_SYS(symlink):
    case SCMP_SYS(symlinkat):
    case SCMP_SYS(mknod):
    case SCMP_SYS(mknodat):
      return refuse("make a symbolic link or a special file", EPERM);

    case SCMP_SYS(socket):
    case SCMP_SYS(socketpair):
    case SCMP_SYS(bind):
      return confinement_.probes_sockets ? -EACCES : refuse("open a socket", EACCES);
    case SCMP_SYS(connect): {
      // The C library tries this one whenever it looks up a user, and does without.
      const auto address = call.read<sockaddr_un>(call.word(1));
      const std::string_view name(address.sun_path, sizeof address.sun_path);
      return name.starts_with("/var/run/nscd/") ? -EACCES : refuse("connect a socket", EACCES);
    }
    case SCMP_SYS(ioctl):
      return -ENOTTY;
    case SCMP_SYS(fcntl):
      return -EINVAL;
    default:
      return refuse("make the system call " + call.name(), ENOSYS);
  }
}

Sandbox::Answer Sandbox::start_task(const Call& call, std::uint64_t flags) {
  constexpr std::uint64_t namespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET |
                                       CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP;
  if ((flags & namespaces) != 0) return refuse("make a namespace", EPERM);
  if (tasks_left_ <= 0) {
    // A thread that is asleep, as the caller is, has done with its last start.
    std::erase_if(starters_, [](pid_t thread) { return !is_runnable(thread); });
    tasks_left_ = most_tasks - static_cast<int>(starters_.size());
    for (const Process& process : processes_below(getpid())) tasks_left_ -= process.threads;
  }
  if (tasks_left_ <= 0)
    return refuse(fmt::format("have more than {} processes and threads", most_tasks), EAGAIN);
  --tasks_left_;
  starters_.insert(call.thread());
  return std::nullopt;
}

// `target` is as for kill(): a process or thread, 0 for the caller's own, or minus a group. A
// program has a session of its own, so a group holds only its processes or none of them.
Sandbox::Answer Sandbox::aim_at(pid_t target, const char* action) {
  if (target == 0 || is_below(target, getpid())) return std::nullopt;
  const auto is_in_group = [target](const Process& process) { return -process.group == target; };
  if (target < -1 && std::ranges::any_of(processes_below(getpid()), is_in_group))
    return std::nullopt;
  if (kill(target, 0) != 0 && errno == ESRCH) return -ESRCH;
  return refuse(fmt::format("{} a process that it did not start", action), EPERM);
}

Sandbox::Answer Sandbox::open_file(const Call& call, int folder, std::uint64_t name, int flags) {
  const Path path = call.path(folder, name);
  std::error_code unknown;
  const Path real = fs::weakly_canonical(path, unknown);
  const bool writes = (flags & O_ACCMODE) == O_WRONLY || (flags & O_ACCMODE) == O_RDWR;
  // Before version 3, Landlock takes this for reading.
  if (!writes) return refuse("change the length of " + real.string(), EACCES);
  if (is_writable(real)) return std::nullopt;

  // tmpfile() insists on /tmp. Its file has no name, so it may as well be in the working folder.
  if ((flags & O_TMPFILE) == O_TMPFILE) {
    const os::Descriptor file(
        open(confinement_.writable[0].c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (!file) return -errno;
    seccomp_notif_addfd gift{call.id(), 0, static_cast<__u32>(file.get()), 0,
                             static_cast<__u32>(flags & O_CLOEXEC)};
    const int number = ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_ADDFD, &gift);
    return number < 0 ? -errno : number;
  }

  // Landlock decides. We only note its refusal, unless the file is a stream, a device or a setting.
  const std::string& shown = real.native();
  const bool is_plain = shown.starts_with("/dev/shm/") ||
                        !(shown.empty() || shown.starts_with("/dev/") ||
                          shown.starts_with("/proc/") || shown.starts_with("/memfd:"));
  if (is_plain) refused_ = "write " + shown;
  return std::nullopt;
}

// Calls change(file) if the file is in the program's folders. That returns -1 on failure.
template <class Change>
Sandbox::Answer Sandbox::change_file(const Path& path, const char* what, int error, Change change) {
  const os::Descriptor file(open(path.c_str(), O_PATH | O_CLOEXEC));
  if (!file) return -errno;
  const Path held = fmt::format("/proc/self/fd/{}", file.get());
  std::error_code unknown;
  const Path real = fs::read_symlink(held, unknown);
  if (!is_writable(real))
    return refuse(fmt::format("change the {} of {}", what, real.string()), error);
  return change(held.c_str()) == 0 ? 0 : -errno;
}

Sandbox::Answer Sandbox::refuse(std::string action, int error) {
  refused_ = std::move(action);
  return -error;
}

bool Sandbox::is_writable(const Path& real_path) const {
  return std::ranges::any_of(confinement_.writable, [&real_path](const std::string& granted) {
    std::error_code missing;
    const Path root = fs::canonical(granted, missing);
    return !missing && (real_path.string() + '/').starts_with(root.string() + '/');
  });
}

}  // namespace clove::run
