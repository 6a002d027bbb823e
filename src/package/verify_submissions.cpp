#include <algorithm>

#include "judge/test_run.hpp"
#include "os/interrupt.hpp"
#include "package/claims.hpp"
#include "package/verify.hpp"
#include "text/split.hpp"

namespace clove::package {
namespace {

using judge::Verdict;

// For the runs from which the limit is derived.
constexpr double longest_first_run = 10;

// One submission, and what is known of it so far.
class Trial {
 public:
  Trial(const Package& package, const judge::Problem& problem, Submission submission, int jobs)
      : package_(package),
        problem_(problem),
        submission_(std::move(submission)),
        jobs_(jobs),
        outcomes_(problem.tests.size()) {}

  [[nodiscard]] const Finding& finding() const { return finding_; }

  // Its slowest time on the tests where it bounds the limit from below.
  std::optional<double> lower_bound(double seconds) {
    std::vector<bool> bounds;
    for (const judge::Test& test : problem_.tests) bounds.push_back(sets_lower_bound(test));
    if (std::ranges::count(bounds, true) == 0 || !build()) return std::nullopt;
    run(seconds, [&bounds](std::size_t index) -> bool { return bounds[index]; });
    std::optional<double> slowest;
    for (const std::optional<judge::Outcome>& outcome : outcomes_) {
      if (outcome && outcome->verdict != Verdict::TLE)
        slowest = std::max(slowest.value_or(0), outcome->run.seconds);
    }
    return slowest;
  }

  // Runs the other tests, and holds the submission to its claims.
  void finish(double time_limit) {
    if (!build()) return;
    for (std::optional<judge::Outcome>& outcome : outcomes_) {
      if (outcome && outcome->run.seconds > time_limit && outcome->verdict != Verdict::TLE)
        outcome = judge::Outcome{Verdict::TLE, "", outcome->run};
    }
    if (problem_.scoring) card_.emplace(problem_);
    keep_score();
    // A legacy class is about the tests that count. Other claims are about all that they name.
    const bool may_skip = card_ && package_.metadata().legacy && submission_.claims.size() == 1;
    run(time_limit, [&](std::size_t index) { return !may_skip || index >= card_->next_test(); });
    sum_up();

    judge::Rejection fault = broken_verdict_claim(submission_, problem_, outcomes_);
    if (!fault && finding_.score)
      fault = broken_score_claim(submission_, *problem_.scoring, *card_);
    finding_.remark = fault ? *fault : warning(time_limit);
    finding_.status = fault ? Status::failed : Status::ok;
    solution_.reset();
  }

 private:
  [[nodiscard]] bool sets_lower_bound(const judge::Test& test) const {
    return submission_.sets_lower_bound(test.name, package_.metadata().legacy);
  }

  // Says whether it can be run; if not, the finding says why.
  bool build() {
    if (std::exchange(was_built_, true)) return solution_.has_value();
    try {
      if (submission_.claims.empty())
        throw building::MissingTool("its class claims nothing that Clove can check");
      solution_ = build_submission(package_, submission_.path, {}, submission_.hints);
    } catch (const building::MissingTool& error) {
      finding_.remark = text::replaced(error.what(), package_.shown(submission_.path), "it");
    } catch (const building::CompileError& error) {
      finding_ = {submission_.name, Status::failed, "does not compile:\n" + error.log, Verdict::CE};
    }
    return solution_.has_value();
  }

  // The wanted tests that have no outcome yet. A run that should have bounded the limit and times
  // out has broken a claim already, so that ends them.
  void run(double seconds, const judge::IsNeeded& is_wanted) {
    if (is_hopeless_) return;
    const bool keeps_messages = std::ranges::any_of(
        submission_.claims, [](const Claim& claim) { return !claim.message.empty(); });
    const auto take = [&](std::size_t index, judge::Outcome outcome) {
      is_hopeless_ = outcome.verdict == Verdict::TLE && sets_lower_bound(problem_.tests[index]);
      std::exchange(outcome.run.output, {});  // frees the memory, which clear() would not
      std::exchange(outcome.run.errors, {});
      outcome.next_input.reset();
      if (!keeps_messages) std::exchange(outcome.message, {});
      outcomes_[index] = std::move(outcome);
      keep_score();
      return !is_hopeless_;
    };
    judge::run_tests(problem_.rules.with_time_limit(seconds), problem_.tests, *solution_, jobs_,
                     take,
                     [&](std::size_t index) { return !outcomes_[index] && is_wanted(index); });
    sum_up();
  }

  void keep_score() {
    while (card_ && !card_->total() && outcomes_[card_->next_test()])
      card_->add(*outcomes_[card_->next_test()]);
  }

  void sum_up() {
    finding_.verdict = Verdict::AC;
    for (const std::optional<judge::Outcome>& outcome : outcomes_) {
      if (!outcome) continue;
      if (finding_.verdict == Verdict::AC) finding_.verdict = outcome->verdict;
      finding_.slowest = std::max(finding_.slowest.value_or(0), outcome->run.seconds);
    }
    if (card_ && card_->total()) finding_.score = card_->total()->score;
  }

  [[nodiscard]] std::string warning(double time_limit) const {
    const double clearly_more = time_limit * package_.metadata().limit_to_too_slow;
    if (is_barely_too_slow(clearly_more))
      return "warning: it should need more than " + run::seconds_text(clearly_more);
    if (finding_.score && problem_.scoring->best_score &&
        submission_.name.starts_with("accepted/") && !is_best(*finding_.score, *problem_.scoring))
      return fmt::format("warning: the best score is {}", *problem_.scoring->best_score);
    return {};
  }

  // Whether it must be too slow, yet manages in `seconds`.
  [[nodiscard]] bool is_barely_too_slow(double seconds) const {
    std::set<std::size_t> slow;
    for (std::size_t i = 0; i < outcomes_.size(); ++i) {
      if (!outcomes_[i] || outcomes_[i]->verdict != Verdict::TLE) continue;
      if (outcomes_[i]->run.ending == run::Ending::out_of_wall_time) return false;
      if (submission_.sets_upper_bound(problem_.tests[i].name)) slow.insert(i);
    }
    if (slow.empty()) return false;
    bool manages = true;
    judge::run_tests(
        problem_.rules.with_time_limit(seconds), problem_.tests, *solution_, 1,
        [&](std::size_t, const judge::Outcome& again) {
          return manages = again.verdict != Verdict::TLE;
        },
        [&slow](std::size_t index) { return slow.contains(index); });
    return manages;
  }

  const Package& package_;
  const judge::Problem& problem_;
  Submission submission_;
  int jobs_;
  bool was_built_ = false;
  bool is_hopeless_ = false;
  std::optional<judge::Solution> solution_;
  Outcomes outcomes_;
  std::optional<judge::Scorecard> card_;
  Finding finding_{submission_.name, Status::skipped, "it was not finished"};
};

class Trials {
 public:
  Trials(const Package& package, const judge::Problem& problem, int jobs,
         const text::Observer& observer)
      : metadata_(package.metadata()), observer_(observer) {
    for (Submission& submission : submissions_of(package, problem))
      trials_.emplace_back(package, problem, std::move(submission), jobs);
  }

  // Under a stated limit, each submission can be finished at once.
  std::optional<double> derive_limit(std::optional<double> stated) {
    std::optional<double> slowest;
    for (Trial& trial : trials_) {
      announce(trial);
      slowest = std::max(slowest, trial.lower_bound(stated.value_or(longest_first_run)));
      if (stated) trial.finish(*stated);
    }
    return slowest ? std::optional(metadata_.time_limit_for(*slowest)) : std::nullopt;
  }

  void finish(double time_limit) {
    for (Trial& trial : trials_) {
      announce(trial);
      trial.finish(time_limit);
    }
  }

  [[nodiscard]] std::vector<Finding> findings() const {
    std::vector<Finding> findings;
    std::ranges::transform(trials_, std::back_inserter(findings), &Trial::finding);
    if (std::ranges::none_of(findings, [](auto& one) { return one.name.starts_with("accepted/"); }))
      findings.push_back({"accepted/", Status::failed, "the package has no accepted submission"});
    return findings;
  }

 private:
  void announce(const Trial& trial) const {
    observer_.progress([&trial] { return "running " + trial.finding().name; });
  }

  const Metadata& metadata_;
  const text::Observer& observer_;
  std::vector<Trial> trials_;
};

}  // namespace

void verify_submissions(const Package& package, const judge::Problem& problem, int jobs,
                        const text::Observer& observer, Verification& verification) {
  Trials trials(package, problem, jobs, observer);
  try {
    verification.derived_limit = trials.derive_limit(verification.stated_limit);
    if (!verification.stated_limit) trials.finish(verification.time_limit());
  } catch (const os::Interrupted&) {
    verification.interrupted = true;
  }
  verification.submissions = trials.findings();
}

std::optional<double> derive_time_limit(const Package& package, const judge::Problem& problem,
                                        int jobs, const text::Observer& observer) {
  return Trials(package, problem, jobs, observer).derive_limit(std::nullopt);
}

}  // namespace clove::package
