// The legacy version: every folder is a group, and a grader makes one grade of its members' grades.
#include <algorithm>
#include <cmath>

#include "package/programs.hpp"
#include "package/scoring.hpp"
#include "package/values.hpp"
#include "text/parse.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"

namespace clove::package {
namespace {

using judge::Grade;
using judge::Verdict;
using Grader = std::function<Grade(const std::vector<Grade>&)>;

constexpr std::array worst_first{Verdict::RTE, Verdict::MLE, Verdict::TLE,
                                 Verdict::OLE, Verdict::WA,  Verdict::AC};

struct DefaultGrader {
  std::string verdict_mode = "worst_error";
  std::string score_mode = "sum";
  bool accept_if_any_accepted = false;
  bool ignore_sample = false;

  explicit DefaultGrader(const text::Yaml& flags) {
    for (const std::string& flag : flags.words()) {
      if (flag == "worst_error" || flag == "first_error" || flag == "always_accept")
        verdict_mode = flag;
      else if (flag == "no_errors")  // its older name
        verdict_mode = "worst_error";
      else if (flag == "sum" || flag == "avg" || flag == "min" || flag == "max")
        score_mode = flag;
      else if (flag == "accept_if_any_accepted")
        accept_if_any_accepted = true;
      else if (flag == "ignore_sample")
        ignore_sample = true;
      else
        flags.fail("the default grader has no flag " + text::in_quotes(flag));
    }
  }

  Grade operator()(std::vector<Grade> members) const {
    if (ignore_sample) members = {members.back()};
    return {verdict_of(members), combined_score(score_mode, members)};
  }

  [[nodiscard]] Verdict verdict_of(const std::vector<Grade>& members) const {
    const auto occurs = [&members](Verdict verdict) {
      return std::ranges::count(members, verdict, &Grade::verdict) > 0;
    };
    if (verdict_mode == "always_accept" || (accept_if_any_accepted && occurs(Verdict::AC)))
      return Verdict::AC;
    return verdict_mode == "first_error" ? first_failure_of(members)
                                         : *std::ranges::find_if(worst_first, occurs);
  }
};

struct CustomGrader {
  run::Program program;
  run::Limits limits;
  std::vector<std::string> flags;

  Grade operator()(const std::vector<Grade>& members) const {
    std::string lines;
    for (const auto& [ending, points] : members) {
      const bool is_unknown_to_graders = ending == Verdict::MLE || ending == Verdict::OLE;
      lines += fmt::format("{} {}\n", is_unknown_to_graders ? "RTE" : name_of(ending), points);
    }
    const run::Result result = run::Runner().run(program, limits, {lines, flags});
    if (!result.exited_with(0)) run::fail_helper("grader", program, result, limits);
    const std::vector<std::string> words = text::words_of(result.output);
    const auto score = text::real_number(words.size() == 2 ? words[1] : "");
    for (const Verdict verdict : worst_first) {
      if (score && std::abs(*score) < 1e300L && words[0] == name_of(verdict))
        return {verdict, static_cast<double>(*score)};
    }
    throw text::Error(fmt::format("the grader {} printed {}, but must print a verdict and a score",
                                  program.name, text::in_quotes(text::trimmed(result.output))));
  }
};

// A group inherits each of these that it does not set.
struct GraderSettings {
  bool stops_at_failure = true;
  bool custom = false;
  text::Yaml flags;
  double accept_score = 1;
  double reject_score = 0;
  ScoreRange range{-HUGE_VAL, HUGE_VAL};

  void apply(const text::Yaml& own) {
    if (own["on_reject"])
      stops_at_failure = one_of(own["on_reject"], {"break", "continue"}) == "break";
    if (own["grading"]) custom = one_of(own["grading"], {"default", "custom"}) == "custom";
    if (own["grader_flags"]) flags = own["grader_flags"];
    if (own["accept_score"]) accept_score = number_of(own["accept_score"]);
    if (own["reject_score"]) reject_score = number_of(own["reject_score"]);
    if (!own["range"]) return;
    if (own["range"].words().size() != 2) own["range"].fail("expected two numbers");
    range = range_of(own["range"]);
  }
};

std::optional<double> if_finite(double score) {
  return std::isfinite(score) ? std::optional(score) : std::nullopt;
}

class GradedGroups {
 public:
  explicit GradedGroups(std::shared_ptr<const Package> package) : package_(std::move(package)) {}

  judge::Group group_of(const DataFolder& folder, GraderSettings settings) {
    settings.apply(folder.settings);
    judge::Group group{folder.name, folder.first_test, folder.end_test};
    for (const DataFolder& inner : folder.folders)
      group.groups.push_back(group_of(inner, settings));
    if (!package_->metadata().lower_is_better) group.max_score = if_finite(settings.range.high);
    group.stops_at_failure = settings.stops_at_failure;
    group.score_test = test_scorer(settings);
    const Grader grader =
        settings.custom ? custom_grader(folder, settings) : default_grader(folder, settings, group);
    group.grade = held_to_rules(grader, folder.path, settings);
    return group;
  }

 private:
  [[nodiscard]] std::function<double(const std::string&, const judge::Outcome&)> test_scorer(
      const GraderSettings& settings) const {
    return [package = package_, accepted = settings.accept_score, rejected = settings.reject_score](
               const std::string& /*test*/, const judge::Outcome& outcome) {
      if (outcome.score_multiplier)
        package->note(package->root(), "score_multiplier.txt is not used with graders");
      if (package->metadata().validator_gives_scores && !outcome.failed() && !outcome.score) {
        package->note(package->root(),
                      "its output validator accepts without a score.txt, so accept_score is used");
      }
      return outcome.score.value_or(outcome.failed() ? rejected : accepted);
    };
  }

  static Grader default_grader(const DataFolder& folder, const GraderSettings& settings,
                               judge::Group& group) {
    DefaultGrader grader(settings.flags);
    const bool is_top = folder.name == ".";
    if (grader.ignore_sample && !is_top && folder.settings["grader_flags"])
      settings.flags.fail("ignore_sample belongs in data/testdata.yaml");
    grader.ignore_sample &= is_top;
    if (grader.ignore_sample) group.stops_at_failure = false;
    return grader;
  }

  Grader custom_grader(const DataFolder& folder, const GraderSettings& settings) {
    if (!program_) {
      const std::vector<Path> paths = package_->entries(package_->root() / "graders");
      if (paths.size() != 1) {
        package_->fail(folder.path, fmt::format("`grading: custom` needs one program in graders/, "
                                                "but there are {}",
                                                paths.size()));
      }
      program_ = build_needed(*package_, paths[0], "grader");
    }
    return CustomGrader{*program_, package_->metadata().validator_limits, settings.flags.words()};
  }

  // The score that a grader gives with a rejection does not count, and any other must be in range.
  [[nodiscard]] Grader held_to_rules(const Grader& grader, const Path& folder,
                                     const GraderSettings& settings) const {
    return [grader, folder, package = package_, range = settings.range,
            rejected = settings.reject_score](const std::vector<Grade>& members) {
      Grade grade = grader(members);
      if (grade.verdict != Verdict::AC && std::exchange(grade.score, rejected) != rejected) {
        package->note(folder,
                      "when this group is rejected, its points do not count; the grader "
                      "flag always_accept would keep them");
      }
      if (grade.verdict == Verdict::AC && !range.holds(grade.score)) {
        package->fail(folder, fmt::format("the score {} is outside this group's range, {}",
                                          judge::rounded_score(grade.score), range.text()));
      }
      return grade;
    };
  }

  std::shared_ptr<const Package> package_;
  std::optional<run::Program> program_;
};

}  // namespace

judge::Scoring scoring_by_graders(const std::shared_ptr<const Package>& package,
                                  const DataFolder& top) {
  GraderSettings settings;
  settings.apply(top.settings);
  const bool lower_is_better = package->metadata().lower_is_better;
  return {GradedGroups(package).group_of(top, {}), lower_is_better,
          if_finite(lower_is_better ? settings.range.low : settings.range.high)};
}

}  // namespace clove::package
