#include "cli/reports/failure_report.hpp"

#include <span>

#include "cli/terminal.hpp"
#include "stress/causes/crash_reports.hpp"
#include "text/split.hpp"

namespace clove::cli {
namespace {

constexpr std::size_t most_lines = 20;
constexpr std::size_t most_columns = 300;

std::string last_lines_of(const judge::Dialogue& dialogue) {
  constexpr std::size_t lines_shown = 12;
  std::vector<std::string> lines;
  for (const auto& [speaker, words] : dialogue.turns()) {
    const bool is_solution = speaker == judge::Dialogue::Speaker::solution;
    for (const std::string_view line : text::lines_of(words)) {
      lines.push_back(fmt::format(
          "{:<12}{}\n", is_solution ? "solution:" : "interactor:", text::shortened(line, 200)));
    }
  }
  const std::size_t left_out = lines.size() - std::min(lines.size(), lines_shown);
  return fmt::format("{}{}", left_out > 0 ? "...\n" : "",
                     fmt::join(std::span(lines).subspan(left_out), ""));
}

}  // namespace

std::string styled(judge::Verdict verdict) {
  return styled(verdict == judge::Verdict::AC ? Style::good : Style::bad, judge::name_of(verdict));
}

std::string source_line(const Path& file, std::size_t number) {
  if (!fs::is_regular_file(file)) return {};
  const std::string source = os::read_text(file);
  const std::vector<std::string_view> lines = text::lines_of(source);
  if (number < 1 || number > lines.size()) return {};
  return text::printable(fmt::format("{}:{}: {}", file.filename().string(), number,
                                     text::shortened(text::trimmed(lines[number - 1]), 200)),
                         "\t");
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
    section += fmt::format("  {}\n", text::printable(text::shortened(line, most_columns), "\t"));
  }
  return fits_on_screen(contents)
             ? section
             : fmt::format("{}  ... ({} bytes in all)\n", section, contents.size());
}

std::string errors_section(std::string_view errors, const Path& solution) {
  if (errors.empty()) return {};
  if (const std::optional<stress::Cause> fault = stress::sanitizer_fault_in(errors, solution);
      fault && fault->line)
    return text_section("sanitizer",
                        fmt::format("{}\n{}", fault->message, source_line(solution, *fault->line)));
  return fmt::format("{}\n{}", styled(Style::heading, "stderr"),
                     text::indented(run::tail_of(errors), "  "));
}

std::string failure_sections(const judge::Problem& problem, const judge::Case& test,
                             const judge::Outcome& outcome, const Path& solution) {
  std::string page = '\n' + text_section("input", test.input);
  if (problem.rules.interactor) {
    page += text_section("dialogue", last_lines_of(outcome.dialogue));
  } else {
    if (test.answer) page += text_section("expected", *test.answer);
    page += text_section("output", outcome.run.output);
  }
  return fmt::format("{}{}\n{}\n", page, errors_section(outcome.run.errors, solution),
                     outcome.reason);
}

void print_compile_error(const std::string& compiler_words) {
  print(fmt::format("{}: the solution does not compile\n{}\n", styled(judge::Verdict::CE),
                    compiler_words));
}

std::string mebibytes_text(std::int64_t kibibytes) {
  return fmt::format("{:.1f} MiB", static_cast<double>(kibibytes) / 1024);
}

}  // namespace clove::cli
