// The version 2025-09: secret/ and each of its groups has a maximum, and earns all of it, the sum
// of its members' points, or the least of them.
#include <algorithm>
#include <cmath>

#include "package/scoring.hpp"
#include "package/values.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"

namespace clove::package {
namespace {

using judge::Grade;
using judge::Verdict;

struct Aggregation {
  std::string mode = "pass-fail";
  std::optional<double> max_score = {};  // nothing if unbounded
  double static_score = 0;               // the part of it that is not for tests
  text::Yaml required = {};
};

Aggregation aggregation_of(const Package& package, const DataFolder& folder, Aggregation rules) {
  // A draft kept the same settings in a map, and the format's own example still does.
  const text::Yaml draft = folder.settings["scoring"];
  draft.allow_only({"score", "aggregation", "require_pass"});
  if (draft["score"]) package.note(package.root(), "a draft's `score` is taken for max_score");
  const auto setting = [&](const char* key, const char* key_in_draft) {
    return folder.settings[key] ? folder.settings[key] : draft[key_in_draft];
  };
  if (const text::Yaml mode = setting("score_aggregation", "aggregation"))
    rules.mode = one_of(mode, {"pass-fail", "sum", "min"});
  if (const text::Yaml most = setting("max_score", "score")) {
    rules.max_score = most.text() == "unbounded" ? std::nullopt : std::optional(number_of(most));
    if (rules.max_score.value_or(0) < 0) most.fail("cannot be negative");
  }
  if (const text::Yaml points = folder.settings["static_validation_score"]) {
    if (points.text() != "pass-fail") rules.static_score = number_of(points);
    package.note(folder.path, "is scored by its tests alone, without static validation");
  }
  rules.required = setting("require_pass", "require_pass");
  if (rules.mode == "pass-fail" && !rules.max_score)
    package.fail(folder.path, "a pass-fail group needs a max_score");
  return rules;
}

// What is wrong with the score files that the output validator left, if anything. `most` is the
// maximum of the test.
judge::Rejection misuse_of_score_files(const judge::Outcome& outcome, const std::string& mode,
                                       std::optional<double> most) {
  const std::optional<double> score = outcome.score;
  const std::optional<double> multiplier = outcome.score_multiplier;
  if (score && multiplier) return "wrote both score.txt and score_multiplier.txt";
  if ((score || multiplier) && outcome.failed()) return "gave a score to an output that it rejects";
  if ((score || multiplier) && mode == "pass-fail") return "gave a score in a pass-fail group";
  if (!most && !score && !outcome.failed())
    return "wrote no score.txt, which an unbounded group needs";
  if (multiplier && !ScoreRange{0, 1}.holds(*multiplier))
    return fmt::format("gave the multiplier {}, which is outside 0 to 1", *multiplier);
  if (const ScoreRange range{0, most.value_or(HUGE_VAL)}; score && !range.holds(*score))
    return fmt::format("gave the score {}, which is outside {}", *score, range.text());
  return std::nullopt;
}

// Refuses the settings that only secret/ and its groups can have.
void refuse_scores(const DataFolder& folder) {
  for (const char* key : {"max_score", "score_aggregation", "require_pass"}) {
    if (folder.settings[key])
      folder.settings[key].fail("only secret/ and the folders directly in it can have this");
  }
}

void refuse_scores_below(const DataFolder& folder) {
  for (const DataFolder& inner : folder.folders) {
    refuse_scores(inner);
    refuse_scores_below(inner);
  }
}

class AggregatedGroups {
 public:
  explicit AggregatedGroups(std::shared_ptr<const Package> package)
      : package_(std::move(package)) {}

  static judge::Group sample(const DataFolder& folder) {
    refuse_scores(folder);
    refuse_scores_below(folder);
    judge::Group group{folder.name, folder.first_test, folder.end_test, {}, 0.0};
    group.score_test = [](auto&, auto&) { return 0.0; };
    group.grade = [](auto& members) { return Grade{first_failure_of(members), 0}; };
    return group;
  }

  judge::Group secret(const DataFolder& folder) {
    const Aggregation rules = aggregation_of(*package_, folder, {"sum", 100});
    judge::Group secret = group_of(folder, rules);
    if (std::ranges::none_of(folder.folders, &DataFolder::has_settings)) {
      refuse_scores_below(folder);
      return secret;
    }
    std::size_t tests_in_groups = 0;
    for (const DataFolder& inner : folder.folders) {
      if (!inner.has_settings)
        package_->fail(inner.path, "needs a test_group.yaml, as the folders beside it have");
      refuse_scores_below(inner);
      const Aggregation own = aggregation_of(*package_, inner, {});
      if (rules.max_score && !own.max_score)
        package_->fail(inner.path, "needs a max_score, since secret/ has one");
      if (rules.mode == "pass-fail" && own.mode != "pass-fail")
        package_->fail(inner.path, "must be pass-fail, since secret/ is");
      secret.groups.push_back(group_of(inner, own));
      if (own.mode == "pass-fail") can_be_required_.push_back(inner.name);
      tests_in_groups += inner.end_test - inner.first_test;
    }
    if (tests_in_groups < folder.end_test - folder.first_test)
      package_->fail(folder.path, "has both groups and tests of its own");
    return secret;
  }

 private:
  [[nodiscard]] judge::Group group_of(const DataFolder& folder, const Aggregation& rules) const {
    judge::Group group{folder.name, folder.first_test, folder.end_test, {}, rules.max_score};
    group.needs = rules.required.words();
    for (const std::string& name : group.needs) {
      if (std::ranges::count(can_be_required_, name) > 0) continue;
      rules.required.fail(fmt::format("{} is no earlier pass-fail group; expected {}",
                                      text::in_quotes(name), text::listed(can_be_required_, "or")));
    }
    std::optional<double> most = rules.max_score;
    if (most && rules.mode == "sum")
      most = (*most - rules.static_score) / static_cast<double>(group.end_test - group.first_test);
    group.score_test = [package = package_, mode = rules.mode, most](
                           const std::string& test, const judge::Outcome& outcome) {
      if (const judge::Rejection misuse = misuse_of_score_files(outcome, mode, most))
        package->fail(package->root() / "data" / test, "the output validator " + *misuse);
      if (outcome.failed()) return 0.0;
      return outcome.score ? *outcome.score : *most * outcome.score_multiplier.value_or(1);
    };
    group.grade = [package = package_, mode = rules.mode, max_score = rules.max_score,
                   path = folder.path](const std::vector<Grade>& members) {
      const Verdict verdict = first_failure_of(members);
      if (mode == "pass-fail") return Grade{verdict, verdict == Verdict::AC ? *max_score : 0};
      const double score = combined_score(mode, members);
      if (max_score && !ScoreRange{0, *max_score}.holds(score)) {
        package->fail(path, fmt::format("the score {} is more than its max_score, {}",
                                        judge::rounded_score(score), *max_score));
      }
      return Grade{verdict, score};
    };
    return group;
  }

  std::shared_ptr<const Package> package_;
  std::vector<std::string> can_be_required_{"sample"};
};

}  // namespace

judge::Scoring scoring_by_aggregation(const std::shared_ptr<const Package>& package,
                                      const DataFolder& top) {
  refuse_scores(top);
  judge::Group all{top.name, top.first_test, top.end_test};
  for (const DataFolder& folder : top.folders) {
    all.groups.push_back(folder.name == "sample" ? AggregatedGroups::sample(folder)
                                                 : AggregatedGroups(package).secret(folder));
  }
  all.max_score = all.groups.back().max_score;
  // This version has no overall verdict. As with graders, whatever earns points counts as accepted.
  all.grade = [](const std::vector<Grade>& members) {
    const double score = members.back().score;
    return Grade{score > 0 ? Verdict::AC : first_failure_of(members), score};
  };
  return {all, false, all.max_score};
}

}  // namespace clove::package
