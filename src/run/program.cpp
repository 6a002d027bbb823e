#include "run/program.hpp"

#include <sys/resource.h>

#include <cmath>

#include "run/process/system.hpp"
#include "run/sandbox.hpp"
#include "text/split.hpp"

namespace clove::run {
namespace {

std::string ending_of(const Result& result, const Limits& limits) {
  switch (result.ending) {
    case Ending::exited:
      return fmt::format("exited with code {}", result.code);
    case Ending::signalled:
      return "was killed by " + signal_text(result.code);
    case Ending::out_of_time:
      return fmt::format("went over the time limit of {}", seconds_text(limits.seconds));
    case Ending::out_of_wall_time:
      return fmt::format("ran out of wall time ({}), asleep or waiting",
                         seconds_text(limits.wall_seconds()));
    case Ending::out_of_memory:
      return fmt::format("went over the memory limit of {} MiB", limits.memory_mib);
    case Ending::too_much_output:
      break;
  }
  return fmt::format("went over the output limit of {} MiB", limits.output_mib);
}

}  // namespace

std::string seconds_text(double seconds) { return fmt::format("{:.3f} s", seconds); }

std::optional<std::string> interpreter_of(const Path& file) {
  std::string head(256, '\0');  // the kernel reads no more
  head.resize(os::open_stream(absolute(file)).source(head.data(), head.size()));
  if (!head.starts_with("#!")) return std::nullopt;
  return head.substr(2, head.find('\n') - 2);
}

std::string describe_ending(const Result& result, const Limits& limits) {
  return ending_of(result, limits) + refusal_in(result);
}

std::string refusal_in(const Result& result) {
  if (result.refused.empty()) return {};
  return "; the sandbox did not let it " + text::printable(result.refused);
}

std::string tail_of(std::string_view errors) {
  constexpr std::size_t most_lines = 12;
  const std::vector<std::string_view> lines = text::lines_of(text::trimmed(errors));
  std::string tail = lines.size() > most_lines ? "...\n" : "";
  for (std::size_t i = lines.size() - std::min(lines.size(), most_lines); i < lines.size(); ++i) {
    const std::string_view line = lines[i];
    const std::string shown = line.size() <= 400 ? std::string(line)
                                                 : fmt::format("{}{}", text::shortened(line, 200),
                                                               line.substr(line.size() - 200));
    tail += text::printable(shown, "\t") + '\n';
  }
  return tail;
}

void fail_helper(std::string_view role, const Program& program, const Result& result,
                 const Limits& limits) {
  const std::string message =
      fmt::format("the {} {} {}\n{}", role, text::printable(program.name),
                  describe_ending(result, limits), text::indented(tail_of(result.errors), "  "));
  throw text::Error(std::string(text::trimmed(message)));
}

std::vector<std::string> limit_warnings(const Limits& limits) {
  std::vector<std::string> warnings;
  const auto compare = [&warnings](int resource, const char* what, std::int64_t wanted_mib) {
    rlimit limit{};
    getrlimit(resource, &limit);
    if (limit.rlim_max >> 20 >= static_cast<rlim_t>(wanted_mib)) return;
    warnings.push_back(
        fmt::format("this system's hard limit on {} is {} MiB, so the program cannot use {} MiB",
                    what, limit.rlim_max >> 20, wanted_mib));
  };
  compare(RLIMIT_STACK, "the stack", limits.memory_mib);
  compare(RLIMIT_AS, "address space", limits.memory_mib);
  compare(RLIMIT_FSIZE, "file size", limits.output_mib);
  if (const std::optional<std::string> obstacle = why_no_sandbox())
    warnings.push_back("your programs run without the sandbox, since " + *obstacle);
  return warnings;
}

}  // namespace clove::run
