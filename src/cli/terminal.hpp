// Standard output and standard error.
#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

namespace clove::cli {

// Whoever read our output has stopped, as `head` does. That is exit 2, but needs no message.
struct ReaderGone {};

// A result, to standard output. A failed write is an error.
void print(std::string_view text);

// To standard error, where a failed write cannot be reported.
void print_note(std::string_view text);
void warn(std::string_view message);

// For standard output. Plain unless that is a terminal and NO_COLOR is unset.
enum class Style { good, bad, heading };
std::string styled(Style style, std::string_view text);

// One line on standard error, rewritten in place and gone at the end. Only on a terminal.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  // Calls line() ten times a second at most. Any thread may call this.
  void update(const std::function<std::string()>& line);

 private:
  bool shown_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point due_;
};

}  // namespace clove::cli
