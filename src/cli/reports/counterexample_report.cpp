#include "cli/reports/counterexample_report.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "cli/reports/failure_report.hpp"
#include "text/split.hpp"

namespace clove::cli {
namespace {

std::string section_on(const stress::Counterexample& example, const stress::ManyResult& result) {
  std::string page = '\n' + text_section("input", example.test.input);
  if (example.test.answer) page += text_section("expected", *example.test.answer);
  std::vector<std::string> names;
  names.reserve(example.defeats.size());
  for (const auto& [suspect, outcome] : example.defeats)
    names.push_back(fmt::format("{} ({})", text::printable(result.suspects[suspect]),
                                name_of(outcome.verdict)));
  page += text::wrapped(fmt::format("defeats {}", fmt::join(names, ", ")), 2);
  for (const std::string& doubt : example.doubts) page += text::wrapped("doubt: " + doubt, 2);
  if (!example.kept_as.empty())
    page += fmt::format("kept as {}\n", text::printable(example.kept_as.string()));
  return page;
}

}  // namespace

std::string counterexamples_text(const stress::ManyResult& result) {
  if (result.suspects.empty()) return "\nNo program passed the tests, so none was searched.\n";
  std::string page;
  std::set<std::size_t> fallen;
  for (const stress::Counterexample& example : result.counterexamples) {
    page += section_on(example, result);
    for (const auto& defeat : example.defeats) fallen.insert(defeat.suspect);
  }
  std::string summary =
      fmt::format("The search{} defeated {} of the {} that passed the tests.",
                  result.is_interrupted ? " was interrupted, and" : "", fallen.size(),
                  text::counted(result.suspects.size(), "program"));
  if (!result.is_interrupted && fallen.size() < result.suspects.size())
    summary += fmt::format(" Each other one passed at least {}.",
                           text::counted(result.fewest_cases, "case"));
  if (result.may_be_invalid)
    summary +=
        " The shape is a guess and there is no validator, so check each input against the "
        "statement before you hold it against anyone.";
  return page + '\n' + text::wrapped(summary);
}

void add_counterexamples(const stress::ManyResult& result, Json& json) {
  json["counterexamples"] = Json::array();
  for (const stress::Counterexample& example : result.counterexamples) {
    Json entry{{"input", example.test.input},
               {"expected", example.test.answer ? Json(*example.test.answer) : Json()},
               {"defeats", Json::array()},
               {"doubts", example.doubts}};
    for (const auto& defeat : example.defeats)
      entry["defeats"].push_back(result.suspects[defeat.suspect]);
    json["counterexamples"].push_back(std::move(entry));
  }
  json["inputs_shown_valid"] = !result.may_be_invalid;
  if (result.is_interrupted) json["interrupted"] = true;
}

}  // namespace clove::cli
