#include <algorithm>

#include "judge/test_run.hpp"
#include "package/programs.hpp"
#include "package/verify.hpp"
#include "text/split.hpp"

namespace clove::package {
namespace {

using judge::Verdict;

// For the runs from which the limit is derived.
constexpr double longest_first_run = 10;

class Trials {
 public:
  Trials(const Package& package, const judge::Problem& problem, int jobs,
         const text::Observer& observer)
      : package_(package),
        problem_(problem),
        metadata_(package.metadata()),
        jobs_(jobs),
        observer_(observer) {
    for (Submission& submission : submissions_of(package)) {
      const std::string name = submission.name;
      entries_.push_back({std::move(submission), {name}});
    }
  }

  std::optional<double> derive(std::optional<double> stated) {
    std::optional<double> slowest;
    for (Entry& entry : entries_) {
      const auto bounds = [&](const std::string& test) {
        return entry.submission.sets_lower_bound(test, metadata_.legacy);
      };
      if (std::ranges::none_of(problem_.tests, bounds, &judge::Test::name) || !build(entry))
        continue;
      run(entry, stated.value_or(longest_first_run), bounds);
      for (const auto& [test, outcome] : entry.outcomes) {
        if (outcome.verdict != Verdict::TLE)
          slowest = std::max(slowest.value_or(0), outcome.run.seconds);
      }
    }
    return slowest ? std::optional(metadata_.time_limit_for(*slowest)) : std::nullopt;
  }

  std::vector<SubmissionResult> finish(double time_limit) {
    std::vector<SubmissionResult> results;
    for (Entry& entry : entries_) {
      if (build(entry)) {
        run(entry, time_limit, [&entry](const std::string& test) {
          return std::ranges::find(entry.outcomes, test, &TestOutcome::test) ==
                 entry.outcomes.end();
        });
        conclude(entry, time_limit);
      }
      results.push_back(entry.result);
      entry.solution.reset();
    }
    return results;
  }

 private:
  struct Entry {
    Submission submission;
    SubmissionResult result;
    std::optional<judge::Solution> solution = {};
    std::vector<TestOutcome> outcomes = {};
  };

  // Says whether it can be run; if not, its result says why.
  bool build(Entry& entry) {
    observer_.progress([&entry] { return "running " + entry.submission.name; });
    if (entry.solution || entry.result.status != Status::ok) return entry.solution.has_value();
    try {
      if (entry.submission.claims.empty())
        throw run::MissingTool("its class claims nothing that Clove can check");
      entry.solution =
          build_submission(package_, entry.submission.path, {}, entry.submission.entry_point);
    } catch (const run::MissingTool& error) {
      const std::string remark =
          text::replaced(error.what(), package_.shown(entry.submission.path), "it");
      entry.result = {entry.submission.name, Status::skipped, remark};
    } catch (const run::CompileError& error) {
      entry.result = {entry.submission.name, Status::failed, "does not compile:\n" + error.log,
                      Verdict::CE};
    }
    return entry.solution.has_value();
  }

  template <class Wanted>
  void run_some(const Entry& entry, double seconds, int jobs, Wanted wanted,
                const std::function<bool(TestOutcome)>& take) const {
    judge::Problem problem = problem_;
    problem.limits.seconds = seconds;
    std::erase_if(problem.tests, [&wanted](const judge::Test& test) { return !wanted(test.name); });
    judge::run_tests(problem, *entry.solution, jobs,
                     [&](std::size_t index, judge::Outcome outcome) {
                       outcome.run.output = outcome.run.errors = std::string();
                       return take({problem.tests[index].name, std::move(outcome)});
                     });
  }

  // A run that should have bounded the limit and times out has failed already, so that ends them.
  template <class Wanted>
  void run(Entry& entry, double seconds, Wanted wanted) const {
    if (std::ranges::any_of(entry.outcomes,
                            [](auto& known) { return known.outcome.verdict == Verdict::TLE; }))
      return;
    run_some(entry, seconds, jobs_, wanted, [&](TestOutcome outcome) {
      const bool hopeless = outcome.outcome.verdict == Verdict::TLE &&
                            entry.submission.sets_lower_bound(outcome.test, metadata_.legacy);
      entry.outcomes.push_back(std::move(outcome));
      return !hopeless;
    });
  }

  void conclude(Entry& entry, double time_limit) const {
    SubmissionResult& result = entry.result;
    result.verdict = Verdict::AC;
    for (const judge::Test& test : problem_.tests) {
      const auto found = std::ranges::find(entry.outcomes, test.name, &TestOutcome::test);
      if (found == entry.outcomes.end()) continue;
      judge::Outcome& outcome = found->outcome;
      if (outcome.run.seconds > time_limit) outcome.verdict = Verdict::TLE;
      if (result.verdict == Verdict::AC) result.verdict = outcome.verdict;
      result.slowest = std::max(result.slowest, outcome.run.seconds);
    }
    result.remark = broken_claim(entry.submission, entry.outcomes);
    if (!result.remark.empty()) {
      result.status = Status::failed;
    } else if (entry.submission.must_time_out() &&
               !is_clearly_too_slow(entry, time_limit * metadata_.limit_to_too_slow)) {
      result.remark = fmt::format("warning: it should need more than {}",
                                  run::seconds_text(time_limit * metadata_.limit_to_too_slow));
    }
  }

  [[nodiscard]] bool is_clearly_too_slow(const Entry& entry, double seconds) const {
    const auto hung = [](const TestOutcome& known) {
      return known.outcome.run.ending == run::Ending::out_of_wall_time;
    };
    if (std::ranges::any_of(entry.outcomes, hung)) return true;
    bool timed_out = false;
    const auto was_too_slow = [&entry](const std::string& test) {
      return std::ranges::any_of(entry.outcomes, [&](auto& known) {
        return known.test == test && known.outcome.verdict == Verdict::TLE;
      });
    };
    run_some(entry, seconds, 1, was_too_slow, [&](const TestOutcome& again) {
      return !(timed_out = again.outcome.verdict == Verdict::TLE);
    });
    return timed_out;
  }

  const Package& package_;
  const judge::Problem& problem_;
  const Metadata& metadata_;
  int jobs_;
  const text::Observer& observer_;
  std::vector<Entry> entries_;
};

}  // namespace

Verification verify_submissions(const Package& package, const judge::Problem& problem,
                                std::optional<double> time_limit, int jobs,
                                const text::Observer& observer) {
  Trials trials(package, problem, jobs, observer);
  Verification verification;
  verification.derived_limit = trials.derive(time_limit);
  verification.time_limit =
      time_limit.value_or(verification.derived_limit.value_or(run::Limits{}.seconds));
  verification.submissions = trials.finish(verification.time_limit);
  if (std::ranges::none_of(verification.submissions, [](auto& submission) {
        return submission.name.starts_with("accepted/");
      })) {
    verification.submissions.push_back(
        {"accepted/", Status::failed, "the package has no accepted submission"});
  }
  return verification;
}

std::optional<double> derive_time_limit(const Package& package, const judge::Problem& problem,
                                        int jobs, const text::Observer& observer) {
  return Trials(package, problem, jobs, observer).derive(std::nullopt);
}

}  // namespace clove::package
