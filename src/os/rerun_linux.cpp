// Files are polled by name. That outlasts an editor which saves by renaming, and works on the
// shared folders of WSL and of containers, which send no notifications.
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <map>
#include <thread>

#include "os/interrupt.hpp"
#include "os/rerun.hpp"
#include "os/stopwatch.hpp"

namespace clove::os {
namespace {

using FileStates = std::map<Path, std::array<std::int64_t, 4>>;

// Looks, after a pause that keeps the looking to a tenth of the time.
class Lookout {
 public:
  explicit Lookout(const Rerun& rerun) : rerun_(rerun) {}

  FileStates look() {
    std::this_thread::sleep_for(std::chrono::duration<double>(pause_));
    const Stopwatch stopwatch;
    FileStates states;
    for (const Path& file : rerun_.files()) {
      if (struct stat now{}; stat(file.c_str(), &now) == 0)
        states[file] = {static_cast<std::int64_t>(now.st_ino), now.st_size, now.st_mtim.tv_sec,
                        now.st_mtim.tv_nsec};
    }
    pause_ = std::max(0.05, 10 * stopwatch.seconds());
    return states;
  }

  // A save may take several steps.
  FileStates once_settled() {
    FileStates states = look();
    for (FileStates later; !interrupted() && (later = look()) != states;) states.swap(later);
    return states;
  }

 private:
  const Rerun& rerun_;
  double pause_ = 0;
};

}  // namespace

void rerun_on_change(const Rerun& rerun) {
  catch_interrupts();
  const pid_t watcher = getpid();
  for (Lookout lookout(rerun);;) {
    const FileStates at_start = lookout.once_settled();
    throw_if_interrupted();
    rerun.before_run();
    pid_t run = fork();
    if (run < 0) fail_system("start", "a run");
    if (run == 0) {
      prctl(PR_SET_PDEATHSIG, SIGTERM);
      if (getppid() != watcher) std::raise(SIGTERM);
      return;
    }
    while (!interrupted() && lookout.look() == at_start) {
      if (run == 0 || waitpid(run, nullptr, WNOHANG) != run) continue;
      run = 0;
      rerun.after_run();
    }
    if (run == 0) continue;
    kill(run, SIGTERM);
    while (waitpid(run, nullptr, 0) < 0 && errno == EINTR) {
    }
  }
}

}  // namespace clove::os
