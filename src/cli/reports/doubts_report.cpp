#include "cli/reports/doubts_report.hpp"

#include "cli/terminal.hpp"
#include "text/split.hpp"

namespace clove::cli {
namespace {

// Its comments would only repeat what the report says.
std::string rules_of(std::string_view shape) {
  std::string rules;
  for (const std::string_view line : text::lines_of(shape)) {
    if (!text::trimmed(line).starts_with('#'))
      rules += fmt::format("  {}\n", text::printable(line));
  }
  return rules;
}

std::string doubts_section(const std::vector<std::string>& doubts) {
  if (doubts.empty()) return {};
  std::string section = fmt::format("\n{}\n", styled(Style::heading, "doubts"));
  for (const std::string& doubt : doubts)
    section += "  " + text::wrapped(text::printable(doubt), 4);
  return section;
}

const char* advice_on_the_guess(bool shows_an_input) {
  if (shows_an_input) {
    return "The shape is only a guess, so check the input against the statement. If it breaks\n"
           "a rule, save the shape as input.shape in the problem's folder and correct it.\n";
  }
  return "The shape is only a guess, and nothing outside its limits was tried. If the statement\n"
         "allows more, save the shape as input.shape in the problem's folder and correct it.\n";
}

}  // namespace

const char* name_of(judge::ShapeSource source) {
  switch (source) {
    case judge::ShapeSource::statement:
      return "statement";
    case judge::ShapeSource::samples:
      return "samples";
    default:
      return "written";
  }
}

std::string guess_sections(const judge::Inputs& inputs, const stress::StressResult& result) {
  const std::optional<stress::Failure>& failure = result.search.failure;
  if (!inputs.is_guessed() || (failure && !failure->test.empty())) return {};
  const char* const heading = inputs.shape_source == judge::ShapeSource::statement
                                  ? "guessed shape, from the statement"
                                  : "guessed shape";
  return fmt::format("\n{}\n{}{}\n{}", styled(Style::heading, heading),
                     rules_of(result.guessed_shape), doubts_section(result.doubts),
                     advice_on_the_guess(failure || !result.causes.empty()));
}

}  // namespace clove::cli
