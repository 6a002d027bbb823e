#include "cli/terminal.hpp"

#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <mutex>

#include "os/files.hpp"

namespace clove::cli {
namespace {

bool takes_control_codes(int descriptor) {
  const char* const no_colour = std::getenv("NO_COLOR");
  const char* const terminal = std::getenv("TERM");
  return isatty(descriptor) != 0 && (no_colour == nullptr || *no_colour == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

void write_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

class ProgressLine {
 public:
  // Calls line() ten times a second at most.
  void update(const std::function<std::string()>& line) {
    static const bool wanted = takes_control_codes(STDERR_FILENO);
    if (!wanted) return;
    const std::lock_guard lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (shown_ && now < due_) return;
    due_ = now + std::chrono::milliseconds(100);
    shown_ = true;
    write_error(fmt::format("{}{}", erase_line, text::shortened(text::printable(line()), 75)));
  }

  void erase() {
    const std::lock_guard lock(mutex_);
    if (std::exchange(shown_, false)) write_error(erase_line);
  }

 private:
  static constexpr std::string_view erase_line = "\r\x1b[K";

  std::mutex mutex_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point due_;
};

ProgressLine progress_line;

}  // namespace

void print(std::string_view text) {
  progress_line.erase();
  try {
    os::write_all(STDOUT_FILENO, text, "standard output");
  } catch (const text::Error&) {
    if (errno == EPIPE) throw ReaderGone{};
    throw;
  }
}

void print_note(std::string_view text) {
  progress_line.erase();
  write_error(text);
}

void warn(std::string_view message) {
  print_note(fmt::format("warning: {}\n", text::printable(message)));
}

std::string styled(Style style, std::string_view text) {
  if (!takes_control_codes(STDOUT_FILENO)) return std::string(text);
  const char* const code = style == Style::good ? "1;32" : style == Style::bad ? "1;31" : "1";
  return fmt::format("\x1b[{}m{}\x1b[0m", code, text);
}

const text::Observer& terminal() {
  static const text::Observer observer{
      warn, [](std::string_view message) { print_note(text::printable(message, "\n") + '\n'); },
      [](const auto& line) { progress_line.update(line); }};
  return observer;
}

}  // namespace clove::cli
