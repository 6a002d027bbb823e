#include "cli/reports/cause_report.hpp"

#include <nlohmann/json.hpp>

#include "cli/reports/failure_report.hpp"
#include "cli/reports/input_summary.hpp"
#include "cli/terminal.hpp"
#include "text/split.hpp"

namespace clove::cli {
namespace {

constexpr std::size_t bytes_worth_a_mention = 100;

// If the reference is hardly quicker, the limit may be too low for this machine.
std::string times_line(const judge::Problem& problem, const stress::Trial& trial) {
  if (trial.outcome.verdict != judge::Verdict::TLE || !trial.reference_seconds) return {};
  const bool is_near = *trial.reference_seconds > problem.rules.limits.seconds / 2;
  return fmt::format("The solution ran for {}, and the reference for {}.{}\n",
                     run::seconds_text(trial.outcome.run.seconds),
                     run::seconds_text(*trial.reference_seconds),
                     is_near ? " Both are slow here: check --time-limit." : "");
}

}  // namespace

std::string shrinking_sentence(const stress::StressResult& result) {
  if (!result.shrinking) return {};
  const std::size_t before = result.shrinking->size_before;
  const std::size_t after = result.search.failure->trial.test.input.size();
  std::string words;
  if (!result.shrinking->other_failure && before > after + bytes_worth_a_mention) {
    words = fmt::format(" Shrunk from {} to {} bytes.", fmt::group_digits(before),
                        fmt::group_digits(after));
  }
  return result.shrinking->finished ? words : words + " Shrinking stopped early.";
}

std::string found_failure_sections(const judge::Problem& problem,
                                   const stress::StressResult& result, const Path& solution) {
  const stress::Failure& failure = *result.search.failure;
  std::string page =
      failure_sections(problem, failure.trial.test, failure.trial.outcome, solution) +
      times_line(problem, failure.trial);
  if (const std::string& input = failure.trial.test.input; !fits_on_screen(input))
    page += text::wrapped(fmt::format("In short, the input is {}.", summary_of_input(input)));
  if (!failure.repeats) {
    page +=
        "The failure does not repeat: the same input also passed. Look for uninitialised values,\n"
        "randomness or timing.\n";
  }
  if (result.shrinking && result.shrinking->is_sanitized) {
    page +=
        "The ordinary build failed only now and then. This run is with --sanitize, which stops\n"
        "at the fault every time.\n";
  }
  if (result.shrinking && result.shrinking->needs_its_spacing) {
    page +=
        "The solution passes once the input is written tidily, so it was not shrunk. Look for\n"
        "carriage returns (CR), extra spaces, a missing last line end, or how decimals are "
        "written.\n";
  }
  if (result.shrinking && result.shrinking->other_failure) {
    const auto [verdict, bytes] = *result.shrinking->other_failure;
    page += fmt::format("The solution also gets {} on an input of {} bytes. Mend this one first.\n",
                        name_of(verdict), fmt::group_digits(bytes));
  }
  if (failure.without_reference)
    page += "The reference was not run, as it is too slow for an input this long.\n";
  return page;
}

std::string cause_sections(const std::vector<stress::Cause>& causes, const Path& solution) {
  std::string page;
  for (const stress::Cause& cause : causes) {
    const std::string heading =
        fmt::format("{}: {}", cause.input ? "warning" : "cause", cause.kind);
    const std::string site = cause.line ? source_line(solution, *cause.line) : "";
    page += fmt::format("\n{}\n{}  {}", styled(Style::heading, heading),
                        site.empty() ? "" : fmt::format("  {}\n", site),
                        text::wrapped(cause.message, 2));
  }
  if (!causes.empty() && causes[0].input) {
    const char* const heading =
        causes[0].is_a_contradiction
            ? "input"
            : "input (the ordinary build passes it here, but may not elsewhere)";
    page += '\n' + text_section(heading, *causes[0].input);
  }
  return page;
}

Json causes_json(const std::vector<stress::Cause>& causes) {
  Json list = Json::array();
  for (const stress::Cause& cause : causes) {
    Json& entry = list.emplace_back(Json{{"kind", cause.kind}, {"message", cause.message}});
    if (cause.line) entry["line"] = *cause.line;
    if (cause.exponent) entry["exponent"] = *cause.exponent;
    if (cause.input) entry["input"] = *cause.input;
  }
  return list;
}

}  // namespace clove::cli
