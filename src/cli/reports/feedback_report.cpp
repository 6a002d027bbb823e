#include "cli/reports/feedback_report.hpp"

#include <algorithm>

#include "text/split.hpp"

namespace clove::cli {
namespace {

std::string section_of_page(std::string_view heading, std::string_view contents) {
  return fmt::format(
      "\n{}\n{}", heading,
      text::indented(contents.empty() ? "(nothing)" : text::printable(contents, "\n\t"), "  "));
}

std::string example_section(const grade::Example& example) {
  std::string page = section_of_page(
      example.test.empty()
          ? "A small input on which it fails"
          : fmt::format("The smallest test that it fails, {}", text::printable(example.test)),
      example.input);
  if (example.expected) page += section_of_page("Expected", *example.expected);
  page += section_of_page("Your output", example.output);
  if (!example.errors.empty()) page += section_of_page("Your error output", example.errors);
  page += fmt::format("\n{}: {}\n", name_of(example.verdict), example.reason);
  for (const std::string& cause : example.causes) page += fmt::format("Cause: {}\n", cause);
  return page;
}

std::string page_for(const grade::Row& row, std::size_t tests) {
  std::string page = text::printable(row.name) + "\n\n";
  const std::string message = text::printable(row.message, "\n\t");
  if (!row.verdict) return fmt::format("{}Your work could not be run: {}\n", page, message);
  if (row.verdict == judge::Verdict::CE)
    return fmt::format("{}CE: your program does not compile.\n\n{}\n", page, message);
  page += fmt::format("{}: {} of {} passed.\n", name_of(*row.verdict), row.passed,
                      text::counted(tests, "test"));
  if (row.score) page += fmt::format("Score: {:.10g}.\n", *row.score);
  if (row.unstable) page += fmt::format("The result changes from run to run: {}.\n", *row.unstable);
  if (row.example) return page + example_section(*row.example);
  return row.remark.empty() ? page : fmt::format("{}Note: {}.\n", page, row.remark);
}

// One that Windows takes too.
std::string file_stem_for(const std::string& name) {
  const Path path = Path(name).lexically_normal();
  std::string stem = text::shortened(
      text::printable((path.has_filename() ? path : path.parent_path()).filename().string()), 200);
  std::ranges::replace_if(
      stem,
      [](char byte) {
        return std::string_view(R"(<>:"\|?*)").find(byte) != std::string_view::npos;
      },
      '_');
  return stem.empty() || stem.starts_with('.') ? '_' + stem : stem;
}

}  // namespace

os::Files feedback_pages(const grade::Grades& grades) {
  os::Files pages;
  for (const grade::Row& row : grades.rows) {
    const std::string stem = file_stem_for(row.name);
    std::string file = stem + ".txt";
    for (int number = 2; pages.contains(file); ++number)
      file = fmt::format("{} ({}).txt", stem, number);
    pages[file] = page_for(row, grades.tests.size());
  }
  return pages;
}

}  // namespace clove::cli
