#include "package/scoring.hpp"

#include <algorithm>

#include "package/values.hpp"
#include "text/split.hpp"

namespace clove::package {
namespace {

// The first setting with one of these keys, in the folder or below it. Absent if there is none.
text::Yaml first_setting(const DataFolder& folder, std::string_view keys) {
  for (const std::string& key : text::words_of(keys)) {
    if (folder.settings[key]) return folder.settings[key];
  }
  for (const DataFolder& inner : folder.folders) {
    if (text::Yaml setting = first_setting(inner, keys)) return setting;
  }
  return {};
}

// Without scores every test must pass, whatever the groups say.
void note_unused_settings(const Package& package, const DataFolder& folder) {
  one_of(folder.settings["on_reject"], {"break", "continue"});
  if (one_of(folder.settings["grading"], {"default", "custom"}) == "custom")
    folder.settings["grading"].fail("a custom grader needs `type: scoring` in problem.yaml");
  std::vector<std::string> unused = folder.settings["grader_flags"].words();
  std::erase(unused, "first_error");
  std::erase(unused, "worst_error");
  for (const std::string& key : text::words_of(
           "accept_score reject_score range max_score score_aggregation require_pass scoring")) {
    if (folder.settings[key]) unused.push_back(key);
  }
  for (const std::string& setting : unused) {
    package.note(package.root() / "problem.yaml",
                 fmt::format("has no `type: scoring`, so {} is not used, and every test must pass",
                             text::in_quotes(setting)));
  }
  for (const DataFolder& inner : folder.folders) note_unused_settings(package, inner);
}

}  // namespace

std::optional<judge::Scoring> scoring_of(const std::shared_ptr<const Package>& package,
                                         const DataFolder& top) {
  if (!package->metadata().scoring) {
    note_unused_settings(*package, top);
    return std::nullopt;
  }
  // Packages of the drafts state a newer version, yet have graders.
  const bool legacy = package->metadata().legacy;
  if (!legacy && !first_setting(top, grader_keys)) return scoring_by_aggregation(package, top);
  if (const text::Yaml newer = first_setting(top, aggregation_keys)) {
    newer.fail(
        legacy ? "this needs `problem_format_version: 2025-09` in problem.yaml"
               : fmt::format("this cannot be mixed with the legacy settings ({})", grader_keys));
  }
  return scoring_by_graders(package, top);
}

judge::Verdict first_failure_of(const std::vector<judge::Grade>& grades) {
  for (const judge::Grade& grade : grades) {
    if (grade.verdict != judge::Verdict::AC) return grade.verdict;
  }
  return judge::Verdict::AC;
}

double combined_score(std::string_view mode, const std::vector<judge::Grade>& grades) {
  if (mode == "min") return std::ranges::min(grades, {}, &judge::Grade::score).score;
  if (mode == "max") return std::ranges::max(grades, {}, &judge::Grade::score).score;
  double sum = 0;
  for (const judge::Grade& grade : grades) sum += grade.score;
  return mode == "avg" ? sum / static_cast<double>(grades.size()) : sum;
}

}  // namespace clove::package
