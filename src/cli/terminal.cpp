#include "cli/terminal.hpp"

#include <unistd.h>

#include <cstdio>

#include "os/files.hpp"

namespace clove::cli {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";

bool takes_control_codes(int descriptor) {
  const char* const no_colour = std::getenv("NO_COLOR");
  const char* const terminal = std::getenv("TERM");
  return isatty(descriptor) != 0 && (no_colour == nullptr || *no_colour == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

}  // namespace

void print(std::string_view text) {
  try {
    os::write_all(STDOUT_FILENO, text, "standard output");
  } catch (const text::Error&) {
    if (errno == EPIPE) throw ReaderGone{};
    throw;
  }
}

void print_note(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void warn(std::string_view message) {
  print_note(fmt::format("warning: {}\n", text::printable(message)));
}

std::string styled(Style style, std::string_view text) {
  if (!takes_control_codes(STDOUT_FILENO)) return std::string(text);
  const char* const code = style == Style::good ? "1;32" : style == Style::bad ? "1;31" : "1";
  return fmt::format("\x1b[{}m{}\x1b[0m", code, text);
}

ProgressLine::ProgressLine() : shown_(takes_control_codes(STDERR_FILENO)) {}

ProgressLine::~ProgressLine() {
  if (shown_) print_note(erase_line);
}

void ProgressLine::update(const std::function<std::string()>& line) {
  if (!shown_) return;
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now < due_) return;
  due_ = now + std::chrono::milliseconds(100);
  print_note(fmt::format("{}{}", erase_line, line()));
}

}  // namespace clove::cli
