#include "stress/causes/crash_reports.hpp"

#include <algorithm>
#include <charconv>

#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::stress {
namespace {

using Text = std::string_view;

namespace kinds {
constexpr Text undefined_behaviour = "undefined-behaviour";
constexpr Text overflow = "overflow";
constexpr Text exception = "exception";
}  // namespace kinds

bool has(Text text, Text part) { return text.find(part) != Text::npos; }

bool has_any(Text text, std::initializer_list<Text> parts) {
  return std::ranges::any_of(parts, [text](Text part) { return has(text, part); });
}

// Empty if the sign is missing.
Text after(Text text, Text sign) {
  return has(text, sign) ? text.substr(text.find(sign) + sign.size()) : Text();
}

Text before(Text text, Text sign) { return text.substr(0, text.find(sign)); }

// From the start of the first line that has the sign. Empty if there is none.
Text from_line_with(Text text, Text sign) {
  return has(text, sign) ? text.substr(text.rfind('\n', text.find(sign)) + 1) : Text();
}

std::optional<std::size_t> leading_number(Text text) {
  std::size_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number > 0 ? std::optional(number) : std::nullopt;
}

// The first place such as "a.cpp:7" or "/home/me/a.cpp:7".
std::optional<std::size_t> first_line_named(Text report, const Path& source) {
  const std::string mention = source.filename().string() + ':';
  for (std::size_t at = report.find(mention); at != Text::npos; at = report.find(mention, at + 1)) {
    if (at > 0 && !has("/ \t\n", report.substr(at - 1, 1))) continue;
    if (const auto line = leading_number(report.substr(at + mention.size()))) return line;
  }
  return std::nullopt;
}

Cause cause_of(Text kind, Text message, std::optional<std::size_t> line) {
  return {kind, text::printable(text::shortened(text::trimmed(message), 300)), line};
}

std::optional<Cause> in_undefined_behaviour_report(Text errors, const Path& source) {
  const Text report = from_line_with(errors, ": runtime error: ");
  if (report.empty() || report.starts_with("panic")) return std::nullopt;
  // An address differs from run to run, and tells nothing.
  const Text message = before(after(report, "runtime error: "), "\n");
  if (has(message, "with insufficient space")) {
    return cause_of(kinds::undefined_behaviour, "an access out of bounds",
                    first_line_named(report, source));
  }
  const bool is_overflow =
      has_any(message, {"integer overflow", "cannot be represented", "is too large for"});
  return cause_of(is_overflow ? kinds::overflow : kinds::undefined_behaviour, message,
                  first_line_named(report, source));
}

// The sanitizer's words for an array, such as "'values' (line 4) <== Memory access at offset 72".
std::string array_named_in(Text report) {
  const Text local = before(from_line_with(report, "<== Memory access"), "\n");
  const Text name =
      before(after(local.empty() ? after(report, "global variable ") : local, "'"), "'");
  return name.empty() || has(name, "<") ? "an array" : fmt::format("`{}`", name);
}

std::optional<Cause> in_address_report(Text errors, const Path& source) {
  const Text report = after(errors, "ERROR: AddressSanitizer: ");
  if (report.empty()) return std::nullopt;
  const Text fault = report.substr(0, report.find_first_of(" :\n"));
  const Text access = has(report, "WRITE") ? "a write" : "a read";
  std::string message(before(before(report, "\n"), " on "));
  if (fault == "ABRT") return std::nullopt;  // the program's own doing
  if (has_any(fault, {"buffer-overflow", "buffer-underflow"}))
    message = fmt::format("{} outside {} ({})", access, array_named_in(report), fault);
  if (fault == "SEGV") message = "an access to memory that is not the program's (SEGV)";
  if (fault == "stack-overflow") message = "the stack overflows, as in endless recursion";
  return cause_of(kinds::undefined_behaviour, message, first_line_named(report, source));
}

// In the C++ library's wording the condition is in plain quotes, and in assert()'s it is not.
std::optional<Cause> in_library_assertion(Text errors, const Path& source) {
  const Text report = after(errors, ": Assertion '");
  if (report.empty()) return std::nullopt;
  const Text condition = before(report, "' failed");
  return cause_of(kinds::undefined_behaviour,
                  has(condition, "size()") && has(condition, "<") ? "an index is out of bounds"
                  : has(condition, "empty()")
                      ? "an element of an empty container is used"
                      : fmt::format("the standard library requires {}", condition),
                  first_line_named(report, source));
}

std::optional<Cause> in_failed_assertion(Text errors, const Path& source) {
  const Text report = from_line_with(errors, ": Assertion `");
  if (report.empty()) return std::nullopt;
  return cause_of(kinds::exception,
                  fmt::format("assert({}) fails", before(after(report, "Assertion `"), "' failed")),
                  first_line_named(report, source));
}

std::optional<Cause> in_cpp_exception(Text errors, const Path& source) {
  const Text report = after(errors, "terminate called after throwing an instance of '");
  if (report.empty()) return std::nullopt;
  const Text what = text::trimmed(before(after(report, "what():"), "\n"));
  return cause_of(kinds::exception,
                  fmt::format("{}{}{}", before(report, "'"), what.empty() ? "" : ": ", what),
                  first_line_named(report, source));
}

// The innermost frame comes last, and the exception after it. Clove may have cut out the middle.
std::optional<Cause> in_python_traceback(Text errors, const Path& source) {
  const std::size_t start = errors.rfind("Traceback (most recent call last):\n");
  if (start == Text::npos) return std::nullopt;
  const std::string mention = fmt::format("/{}\", line ", source.filename().string());
  const Text report = errors.substr(start);
  const std::size_t innermost = report.rfind(mention);
  if (innermost == Text::npos) return std::nullopt;
  const Text rest = report.substr(innermost + mention.size());
  for (const Text line : text::lines_of(after(rest, "\n"))) {
    if (!line.starts_with(' ')) return cause_of(kinds::exception, line, leading_number(rest));
  }
  return std::nullopt;
}

// The file is named after its class here, so a frame is the solution's if it is not the library's.
std::optional<Cause> in_java_trace(Text errors, const Path&) {
  Text report = after(after(errors, "Exception in thread \""), "\" ");
  if (!has(report, "\tat ")) return std::nullopt;
  while (has(report, "\nCaused by: ")) report = after(report, "\nCaused by: ");
  Cause cause = cause_of(kinds::exception, before(report, "\n"), std::nullopt);
  for (const Text frame : text::lines_of(report)) {
    if (frame.starts_with("\tat ") && !has_any(frame, {" java.", " jdk.", " sun.", " kotlin."})) {
      cause.line = leading_number(after(frame, ":"));
      break;
    }
  }
  return cause;
}

// Older versions of Rust put the message in quotes, before the place.
std::optional<Cause> in_rust_panic(Text errors, const Path& source) {
  const Text report = after(errors, " panicked at ");
  if (report.empty()) return std::nullopt;
  const Text message = report.starts_with('\'') ? before(report.substr(1), "', ")
                                                : before(after(report, "\n"), "\n");
  return cause_of(has(message, "with overflow") ? kinds::overflow : kinds::exception, message,
                  first_line_named(report, source));
}

std::optional<Cause> in_go_panic(Text errors, const Path& source) {
  const Text report = after(errors, "panic: ");
  if (!has(report, "\ngoroutine ")) return std::nullopt;
  return cause_of(kinds::exception, before(report, "\n"), first_line_named(report, source));
}

std::optional<Cause> in_node_trace(Text errors, const Path& source) {
  const Text above_frames = before(errors, "\n    at ");
  if (above_frames == errors || !has(above_frames, "^\n")) return std::nullopt;
  return cause_of(kinds::exception, before(text::trimmed(after(above_frames, "^\n")), "\n"),
                  first_line_named(errors, source));
}

}  // namespace

std::optional<Cause> sanitizer_fault_in(std::string_view errors, const Path& source) {
  for (const auto read : {in_undefined_behaviour_report, in_library_assertion, in_address_report}) {
    if (std::optional<Cause> cause = read(errors, source)) return cause;
  }
  return std::nullopt;
}

std::optional<Cause> cause_in(std::string_view errors, const Path& source) {
  for (const auto read :
       {sanitizer_fault_in, in_failed_assertion, in_cpp_exception, in_python_traceback,
        in_java_trace, in_rust_panic, in_go_panic, in_node_trace}) {
    if (std::optional<Cause> cause = read(errors, source)) return cause;
  }
  return std::nullopt;
}

bool tells_of_exhaustion(std::string_view errors) {
  return has_any(errors, {"Sanitizer: stack-overflow", "allocation-size-too-big", "out of memory",
                          "out-of-memory", "std::bad_alloc"});
}

std::optional<Cause> fault_in(std::string_view errors, const Path& source) {
  return tells_of_exhaustion(errors) ? std::nullopt : cause_in(errors, source);
}

}  // namespace clove::stress
