#include "package/verify_submissions.hpp"

#include <algorithm>
#include <set>

#include "judge/test_run.hpp"
#include "os/interrupt.hpp"
#include "package/glob.hpp"
#include "text/suggest.hpp"

namespace clove::package {
namespace {

using judge::Verdict;

// For the runs from which the limit is derived.
constexpr double longest_first_run = 10;

// One submission, and what is known of it so far.
class SubmissionCheck {
 public:
  SubmissionCheck(const Submissions& submissions, const Submission& submission,
                  const judge::Problem& problem, int jobs)
      : submissions_(submissions),
        submission_(submission),
        problem_(problem),
        jobs_(jobs),
        outcomes_(problem.tests.size()) {}

  [[nodiscard]] bool is_chosen() const { return submission_.is_chosen; }
  [[nodiscard]] const CheckResult& result() const { return result_; }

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

  // Runs the other tests, and holds the submission to what is expected of it.
  void finish(double time_limit) {
    if (!build()) return;
    for (std::optional<judge::Outcome>& outcome : outcomes_) {
      if (outcome && outcome->run.seconds > time_limit && outcome->verdict != Verdict::TLE)
        outcome = judge::Outcome{Verdict::TLE, "", outcome->run};
    }
    if (problem_.scoring) card_.emplace(problem_);
    keep_score();
    // A legacy class is about the tests that count. Other expectations are about all that they
    // name.
    const bool may_skip = card_ && submissions_.legacy && submission_.expectations.size() == 1;
    run(time_limit, [&](std::size_t index) { return !may_skip || index >= card_->next_test(); });
    sum_up();

    judge::Rejection fault = unmet_by_verdicts(submission_, problem_.tests, outcomes_);
    if (!fault && result_.score) fault = unmet_by_score(submission_, *problem_.scoring, *card_);
    result_.remark = fault ? *fault : warning(time_limit);
    result_.status = fault ? Status::failed : Status::ok;
    if (result_.verdict == Verdict::AC) result_.passing = solution_;
    solution_.reset();
  }

 private:
  [[nodiscard]] bool sets_lower_bound(const judge::Test& test) const {
    return submission_.sets_lower_bound(test.name, submissions_.legacy);
  }

  // Says whether it can be run; if not, the result says why.
  bool build() {
    if (std::exchange(was_built_, true)) return solution_.has_value();
    try {
      if (submission_.expectations.empty())
        throw building::MissingTool("its class claims nothing that Clove can check");
      solution_ = submissions_.build(submission_);
      solution_->options.trust = run::Trust::foreign;
    } catch (const building::MissingTool& error) {
      result_.remark = error.what();
    } catch (const building::CompileError& error) {
      result_ = {submission_.name, Status::failed, "does not compile:\n" + error.log, Verdict::CE};
    }
    return solution_.has_value();
  }

  // The wanted tests that have no outcome yet. A run that should have bounded the limit and times
  // out has failed already, so that ends them.
  void run(double seconds, const judge::IsNeeded& is_wanted) {
    if (is_hopeless_) return;
    const bool keeps_messages = std::ranges::any_of(
        submission_.expectations, [](const Expectation& one) { return !one.message.empty(); });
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
    result_.verdict = Verdict::AC;
    for (const std::optional<judge::Outcome>& outcome : outcomes_) {
      if (!outcome) continue;
      if (result_.verdict == Verdict::AC) result_.verdict = outcome->verdict;
      result_.slowest = std::max(result_.slowest.value_or(0), outcome->run.seconds);
    }
    if (card_ && card_->total()) result_.score = card_->total()->score;
  }

  [[nodiscard]] std::string warning(double time_limit) const {
    const double clearly_more = time_limit * submissions_.margins.limit_to_too_slow;
    if (is_barely_too_slow(clearly_more))
      return "warning: it should need more than " + run::seconds_text(clearly_more);
    if (result_.score && problem_.scoring->best_score &&
        submission_.merit == Submission::Merit::accepted &&
        !is_best(*result_.score, *problem_.scoring))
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

  const Submissions& submissions_;
  const Submission& submission_;
  const judge::Problem& problem_;
  int jobs_;
  bool was_built_ = false;
  bool is_hopeless_ = false;
  std::optional<judge::Solution> solution_;
  Outcomes outcomes_;
  std::optional<judge::Scorecard> card_;
  CheckResult result_{submission_.name, Status::skipped, "it was not finished"};
};

class SubmissionChecks {
 public:
  SubmissionChecks(const Submissions& submissions, const judge::Problem& problem, int jobs,
                   const text::Observer& observer)
      : margins_(submissions.margins), observer_(observer) {
    for (const Submission& submission : submissions.all)
      checks_.emplace_back(submissions, submission, problem, jobs);
  }

  // Under a stated limit, each submission can be finished at once.
  std::optional<double> derive_limit(std::optional<double> stated) {
    std::optional<double> slowest;
    for (SubmissionCheck& check : checks_) {
      if (stated && !check.is_chosen()) continue;
      announce(check);
      slowest = std::max(slowest, check.lower_bound(stated.value_or(longest_first_run)));
      if (stated) check.finish(*stated);
    }
    return slowest ? std::optional(margins_.limit_for(*slowest)) : std::nullopt;
  }

  void finish(double time_limit) {
    for (SubmissionCheck& check : checks_) {
      if (!check.is_chosen()) continue;
      announce(check);
      check.finish(time_limit);
    }
  }

  [[nodiscard]] std::vector<CheckResult> results() const {
    std::vector<CheckResult> results;
    for (const SubmissionCheck& check : checks_) {
      if (check.is_chosen()) results.push_back(check.result());
    }
    return results;
  }

 private:
  void announce(const SubmissionCheck& check) const {
    observer_.progress([&check] { return "running " + check.result().name; });
  }

  TimeMargins margins_;
  const text::Observer& observer_;
  std::vector<SubmissionCheck> checks_;
};

bool goes_by(const Submission& submission, const std::string& name) {
  std::error_code missing;
  return glob_matches(name.substr(0, name.find_last_not_of('/') + 1), submission.name) ||
         glob_names(name, submission.path.filename()) ||
         fs::equivalent(name, submission.path, missing) ||
         fs::equivalent(name, submission.path.parent_path(), missing);
}

}  // namespace

Submissions chosen(Submissions submissions, const std::vector<std::string>& names) {
  for (Submission& submission : submissions.all) submission.is_chosen = names.empty();
  for (const std::string& name : names) {
    std::vector<std::string> others;
    for (Submission& submission : submissions.all) {
      if (goes_by(submission, name))
        submission.is_chosen = true;
      else
        others.push_back(submission.name);
    }
    if (others.size() == submissions.all.size()) {
      throw text::Error(fmt::format("the package has no submission {}{}", text::in_quotes(name),
                                    text::suggestion(name, others)));
    }
  }
  return submissions;
}

void verify_submissions(const Submissions& submissions, const judge::Problem& problem, int jobs,
                        const text::Observer& observer, Verification& verification) {
  SubmissionChecks checks(submissions, problem, jobs, observer);
  try {
    verification.derived_limit = checks.derive_limit(verification.stated_limit);
    if (!verification.stated_limit) checks.finish(verification.time_limit());
  } catch (const os::Interrupted&) {
    verification.interrupted = true;
  }
  verification.submissions = checks.results();
  if (const auto others = std::ranges::count(submissions.all, false, &Submission::is_chosen))
    verification.unchecked.push_back(text::counted(others, "other submission"));
  if (verification.derived_limit > verification.time_limit()) {
    verification.warnings.emplace_back(
        "on this machine, the time limit leaves less room than the package asks for");
  }
}

std::optional<double> derive_time_limit(const Submissions& submissions,
                                        const judge::Problem& problem, int jobs,
                                        const text::Observer& observer) {
  return SubmissionChecks(submissions, problem, jobs, observer).derive_limit(std::nullopt);
}

}  // namespace clove::package
