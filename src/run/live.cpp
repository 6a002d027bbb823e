#include "run/live.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <future>

#include "os/interrupt.hpp"
#include "run/process/ending.hpp"
#include "run/process/system.hpp"
#include "run/runner.hpp"

namespace clove::run {
namespace {

constexpr std::size_t piece_size = 64 << 10;

// Our end of a channel, and the program's.
struct Ends {
  os::Descriptor ours;
  os::Descriptor programs;
};

Ends pipe_from_program() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) os::fail_system("create", "a pipe");
  return {os::Descriptor(ends[0]), os::Descriptor(ends[1])};
}

// On a terminal, C shows a question before it waits for the answer; on a pipe it does not. The
// program gets one of its own, so that we still see all that it writes.
Ends pseudo_terminal() {
  os::Descriptor ours(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
  if (!ours || unlockpt(ours.get()) != 0) os::fail_system("create", "a terminal");
  os::Descriptor programs = other_side_of(ours);
  termios settings{};
  if (tcgetattr(programs.get(), &settings) != 0) os::fail_system("create", "a terminal");
  cfmakeraw(&settings);
  settings.c_lflag |= ICANON;  // in which Ctrl-D means the end
  tcsetattr(programs.get(), TCSANOW, &settings);
  return {std::move(ours), std::move(programs)};
}

os::Descriptor copy_of(int descriptor) {
  os::Descriptor copy(fcntl(descriptor, F_DUPFD_CLOEXEC, 0));
  if (!copy) os::fail_system("read", "the input");
  return copy;
}

// Empty at the end.
std::string read_piece(int descriptor) {
  std::string piece(piece_size, '\0');
  const ssize_t size = read(descriptor, piece.data(), piece.size());
  // A terminal says EIO when its other side has closed.
  if (size < 0 && errno != EIO && !os::interrupted()) os::fail_system("read", "the input");
  piece.resize(static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
  return piece;
}

class LiveRun {
 public:
  LiveRun(const Program& program, const Limits& limits, const LiveIo& io)
      : program_(program), limits_(limits), io_(io) {}

  Result run() {
    Job job{.cancelled = &cancelled_, .is_kept_waiting = [this] { return is_kept_waiting(); }};
    connect_input(job);
    if (!output_.from && program_.output_file.empty()) connect(output_, job.output_to);
    connect(errors_, job.errors_to);

    Ends running = pipe_from_program();  // its closing wakes us when the run is over
    std::future<Result> result = std::async(std::launch::async, [&] {
      // These must close even if there is no Runner to be had.
      const os::Descriptor open_until_done = std::move(running.programs);
      Job taken = std::move(job);
      return Runner().run(program_, limits_, std::move(taken));
    });
    try {
      pass_all(std::move(running.ours));
    } catch (...) {
      cancelled_ = true;
      throw;
    }
    return finished(result.get());
  }

 private:
  struct Outlet {
    os::Descriptor from;
    std::size_t passed = 0;
  };

  static void connect(Outlet& outlet, os::Descriptor& programs_end) {
    Ends ends = pipe_from_program();
    outlet.from = std::move(ends.ours);
    programs_end = std::move(ends.programs);
  }

  void connect_input(Job& job) {
    if (!program_.input_file.empty()) {
      unsent_ = text::read_all(os::open_stream(io_.input));
      job.input = unsent_;
      return;
    }
    source_ = io_.input == "-" ? copy_of(STDIN_FILENO) : os::open_for_reading(io_.input);
    struct stat input {};
    fstat(source_.get(), &input);
    if (S_ISREG(input.st_mode)) {
      job.input_from = copy_of(source_.get());
    } else if (isatty(source_.get()) != 0) {
      Ends terminal = pseudo_terminal();
      is_typed_ = true;
      if (io_.is_at_terminal && program_.output_file.empty()) {
        output_.from = copy_of(terminal.ours.get());
        job.output_to = copy_of(terminal.programs.get());
      }
      feed(std::move(terminal), job);
    } else if (ends_soon()) {
      job.input = unsent_;
    } else {
      Ends pipe = pipe_from_program();
      unread_ = copy_of(pipe.ours.get());
      feed({std::move(pipe.programs), std::move(pipe.ours)}, job);
    }
  }

  void feed(Ends ends, Job& job) {
    fcntl(ends.ours.get(), F_SETFL, O_NONBLOCK);
    to_program_ = std::move(ends.ours);
    job.input_from = std::move(ends.programs);
    input_is_open_ = true;
  }

  // Fast readers map their input or take it in one call, which a pipe would break. So input that is
  // all there is handed over as a file, as in a judge.
  bool ends_soon() {
    pollfd more{source_.get(), POLLIN, 0};
    while (unsent_.size() < (16 << 20) && poll(&more, 1, 200) > 0) {
      const std::string piece = read_piece(source_.get());
      if (piece.empty()) return true;
      unsent_ += piece;
    }
    return false;
  }

  [[nodiscard]] bool is_kept_waiting() const {
    int unread = 0;
    if (unread_) ioctl(unread_.get(), FIONREAD, &unread);
    return is_showing_ || (input_is_open_ && unread == 0);
  }

  void pass_all(os::Descriptor running) {
    while (running || output_.from || errors_.from) {
      const bool can_send = running && to_program_;
      const bool has_unsent = sent_ < unsent_.size();
      std::array<pollfd, 5> events{{{output_.from.get(), POLLIN, 0},
                                    {errors_.from.get(), POLLIN, 0},
                                    {can_send && !has_unsent ? source_.get() : -1, POLLIN, 0},
                                    {can_send && has_unsent ? to_program_.get() : -1, POLLOUT, 0},
                                    {running.get(), POLLIN, 0}}};
      if (poll(events.data(), events.size(), -1) < 0) continue;
      if (events[0].revents != 0) show(output_, io_.on_output);
      if (events[1].revents != 0) show(errors_, io_.on_errors);
      if (events[2].revents != 0) take_input();
      if (events[3].revents != 0) send_input();
      if (events[4].revents != 0) running = os::Descriptor();
    }
  }

  void show(Outlet& outlet, const std::function<void(std::string_view)>& receiver) {
    const std::string piece = read_piece(outlet.from.get());
    if (piece.empty()) outlet.from = os::Descriptor();
    const std::size_t room =
        limits_.output_bytes() - std::min(outlet.passed, limits_.output_bytes());
    outlet.passed += piece.size();
    if (piece.size() > room) cancelled_ = true;
    if (&outlet == &errors_) {
      last_errors_.erase(0, last_errors_.size() - std::min(last_errors_.size(), piece_size));
      last_errors_ += piece;
    }
    is_showing_ = true;
    receiver(std::string_view(piece).substr(0, room));
    is_showing_ = false;
  }

  void take_input() {
    unsent_ = read_piece(source_.get());
    sent_ = 0;
    if (is_typed_) {
      if (!unsent_.ends_with('\n')) unsent_ += CEOF;  // that is how the line was ended
    } else if (unsent_.empty()) {
      input_is_open_ = false;
      to_program_ = os::Descriptor();
    }
  }

  void send_input() {
    const ssize_t size = write(to_program_.get(), &unsent_[sent_], unsent_.size() - sent_);
    if (size >= 0) {
      sent_ += static_cast<std::size_t>(size);
    } else if (errno != EAGAIN && errno != EINTR) {
      to_program_ = os::Descriptor();
    }
  }

  Result finished(Result result) {
    io_.on_output(std::exchange(result.output, {}));  // of a program with an output file
    result.errors = std::move(last_errors_);
    if (cancelled_) result.ending = Ending::too_much_output;
    if (result.ending == Ending::exited || result.ending == Ending::signalled)
      apply_limits(program_, limits_, std::nullopt, result);  // the errors may tell of no memory
    return result;
  }

  const Program& program_;
  const Limits& limits_;
  const LiveIo& io_;
  Outlet output_;
  Outlet errors_;
  std::string last_errors_;
  os::Descriptor source_;
  os::Descriptor to_program_;
  os::Descriptor unread_;  // the program's end of its input pipe, to see whether that is empty
  std::string unsent_;
  std::size_t sent_ = 0;
  bool is_typed_ = false;
  // The thread that runs the program reads these.
  std::atomic<bool> input_is_open_ = false;
  std::atomic<bool> is_showing_ = false;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace

Result run_live(const Program& program, const Limits& limits, const LiveIo& io) {
  return LiveRun(program, limits, io).run();
}

}  // namespace clove::run
