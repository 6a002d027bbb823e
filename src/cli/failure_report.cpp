#include "cli/failure_report.hpp"

#include <charconv>

#include "cli/terminal.hpp"
#include "text/split.hpp"

namespace clove::cli {
namespace {

using text::concat;

constexpr std::size_t most_lines = 20;
constexpr std::size_t most_columns = 300;

// Such as "a.cpp:7: sum += values[i];", for the first mention of a line of the solution.
std::string faulting_line(std::string_view report, const text::Path& solution) {
  const std::string mention = solution.filename().string() + ':';
  const std::size_t at = report.find(mention);
  if (at == std::string_view::npos || !std::filesystem::is_regular_file(solution)) return {};
  std::size_t number = 0;
  std::from_chars(report.data() + at + mention.size(), report.data() + report.size(), number);
  const std::string source = text::read_file(solution);
  const std::vector<std::string_view> lines = text::lines_of(source);
  if (number < 1 || number > lines.size()) return {};
  return concat(mention, number, ": ", text::trimmed(lines[number - 1]));
}

}  // namespace

std::string styled(judge::Verdict verdict) {
  return styled(verdict == judge::Verdict::AC ? Style::good : Style::bad, judge::name_of(verdict));
}

bool fits_on_screen(std::string_view contents) {
  if (contents.size() > most_lines * most_columns) return false;
  const std::vector<std::string_view> lines = text::lines_of(contents);
  return lines.size() <= most_lines &&
         std::ranges::all_of(lines, [](auto line) { return line.size() <= most_columns; });
}

std::string text_section(std::string_view heading, std::string_view contents) {
  std::string section =
      styled(Style::heading, heading) + (contents.empty() ? "\n  (nothing)\n" : "\n");
  std::string_view rest = contents;
  for (std::size_t shown = 0; !rest.empty() && shown < most_lines; ++shown) {
    std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    section += concat("  ", text::printable(text::shortened(line, most_columns), "\t"), '\n');
  }
  return fits_on_screen(contents) ? section
                                  : concat(section, "  ... (", contents.size(), " bytes in all)\n");
}

std::string errors_section(std::string_view errors, const text::Path& solution) {
  if (errors.empty()) return {};
  for (const std::string_view sign :
       {": Assertion '", "runtime error: ", "ERROR: AddressSanitizer"}) {
    const std::size_t at = errors.find(sign);
    if (at == std::string_view::npos) continue;
    const std::string site = faulting_line(errors.substr(errors.rfind('\n', at) + 1), solution);
    std::string_view cause = errors.substr(sign[0] == ':' ? at + 2 : at);
    cause = cause.substr(0, std::min(cause.find('\n'), cause.find(" on address")));
    if (!site.empty()) return text_section("sanitizer", concat(cause, '\n', site));
  }
  return concat(styled(Style::heading, "stderr"), '\n', text::indented(run::tail_of(errors), "  "));
}

void print_compile_error(const std::string& compiler_words) {
  print(concat(styled(judge::Verdict::CE), ": the solution does not compile\n", compiler_words,
               '\n'));
}

std::string mebibytes_text(std::int64_t kibibytes) {
  const std::int64_t tenths = (kibibytes * 10 + 512) / 1024;
  return concat(tenths / 10, '.', tenths % 10, " MiB");
}

}  // namespace clove::cli
