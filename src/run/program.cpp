#include "run/program.hpp"

#include <sys/resource.h>

#include <cmath>
#include <cstring>

#include "text/split.hpp"

namespace clove::run {

using text::concat;

std::string seconds_text(double seconds) {
  const long long thousandths = std::llround(seconds * 1000);
  return concat(thousandths / 1000, '.', std::to_string(1000 + thousandths % 1000).substr(1), " s");
}

std::optional<std::string> interpreter_of(const text::Path& file) {
  std::string head(256, '\0');  // the kernel reads no more
  head.resize(text::open_stream(absolute(file)).source(head.data(), head.size()));
  if (!head.starts_with("#!")) return std::nullopt;
  return head.substr(2, head.find('\n') - 2);
}

std::string describe_ending(const Result& result, const Limits& limits) {
  switch (result.ending) {
    case Ending::exited:
      return concat("exited with code ", result.code);
    case Ending::signalled: {
      const char* const name = sigabbrev_np(result.code);
      if (name == nullptr) return concat("was killed by signal ", result.code);
      return concat("was killed by SIG", name, " (", sigdescr_np(result.code), ')');
    }
    case Ending::out_of_time:
      return concat("went over the time limit of ", seconds_text(limits.seconds));
    case Ending::out_of_wall_time:
      return concat("ran out of wall time (", seconds_text(limits.wall_seconds()),
                    "), asleep or waiting");
    case Ending::out_of_memory:
      return concat("went over the memory limit of ", limits.memory_mib, " MiB");
    case Ending::too_much_output:
      break;
  }
  return concat("went over the output limit of ", limits.output_mib, " MiB");
}

std::string tail_of(std::string_view errors) {
  constexpr std::size_t most_lines = 12;
  const std::vector<std::string_view> lines = text::lines_of(text::trimmed(errors));
  std::string tail = lines.size() > most_lines ? "...\n" : "";
  for (std::size_t i = lines.size() - std::min(lines.size(), most_lines); i < lines.size(); ++i) {
    const std::string_view line = lines[i];
    const std::string shown =
        line.size() <= 400 ? std::string(line)
                           : concat(text::shortened(line, 200), line.substr(line.size() - 200));
    tail += text::printable(shown, "\t") + '\n';
  }
  return tail;
}

void fail_helper(std::string_view role, const Program& program, const Result& result,
                 const Limits& limits) {
  const std::string message =
      concat("the ", role, ' ', text::printable(program.name), ' ', describe_ending(result, limits),
             '\n', text::indented(tail_of(result.errors), "  "));
  throw text::Error(std::string(text::trimmed(message)));
}

std::vector<std::string> limit_warnings(const Limits& limits) {
  std::vector<std::string> warnings;
  const auto compare = [&warnings](int resource, const char* what, std::int64_t wanted_mib) {
    rlimit limit{};
    getrlimit(resource, &limit);
    if (limit.rlim_max >> 20 >= static_cast<rlim_t>(wanted_mib)) return;
    warnings.push_back(concat("this system's hard limit on ", what, " is ", limit.rlim_max >> 20,
                              " MiB, so the program cannot use ", wanted_mib, " MiB"));
  };
  compare(RLIMIT_STACK, "the stack", limits.memory_mib);
  compare(RLIMIT_AS, "address space", limits.memory_mib);
  compare(RLIMIT_FSIZE, "file size", limits.output_mib);
  return warnings;
}

}  // namespace clove::run
