#include "grade/grade.hpp"

#include <algorithm>
#include <atomic>

#include "grade/hand_in.hpp"
#include "judge/case_runner.hpp"
#include "judge/judge.hpp"
#include "os/interrupt.hpp"
#include "os/threads.hpp"

namespace clove::grade {
namespace {

using judge::TestResult;
using judge::Verdict;

// Tests past this much are read again for each submission.
constexpr std::size_t most_kept_bytes = std::size_t{256} << 20;

void keep_in_memory(std::vector<judge::Test>& tests) {
  std::size_t bytes = 0;
  for (judge::Test& test : tests) {
    os::throw_if_interrupted();
    const auto kept = std::make_shared<const judge::Case>(test.load());
    bytes += kept->input.size() + (kept->answer ? kept->answer->size() : 0);
    if (bytes <= most_kept_bytes) test.load = [kept] { return *kept; };
  }
}

Row row_of(const std::string& name, const judge::Judgement& judgement) {
  Row row{.name = name,
          .verdict = judgement.verdict(),
          .message = judgement.failure.reason,
          .score = judgement.score};
  for (const TestResult& test : judgement.tests) {
    row.passed += test.verdict == Verdict::AC;
    row.slowest = std::max(row.slowest.value_or(0), test.seconds);
    if (test.verdict != Verdict::AC && row.failed_test.empty()) row.failed_test = test.name;
  }
  return row;
}

// Whatever goes wrong with one submission is its row, and no more.
Row guarded(const std::string& name, const std::function<Row()>& grade) {
  try {
    return grade();
  } catch (const building::CompileError& error) {
    return {name, Verdict::CE, error.log};
  } catch (const std::exception& error) {
    os::throw_if_interrupted();
    return {name, std::nullopt, error.what()};
  }
}

// Submissions are judged side by side, a core each. Sharing caches and cores can slow a program a
// good deal, so a time-out counts only once it has happened again with nothing else running.
class Grader {
 public:
  Grader(const judge::Problem& problem, const std::vector<std::string>& names, int jobs,
         const text::Observer& observer)
      : problem_(problem), jobs_(jobs), observer_(observer), doubts_(names.size()) {
    for (const std::string& name : names)
      rows_.push_back({name, std::nullopt, "grading was interrupted"});
  }

  std::vector<Row> run() {
    try {
      std::atomic<std::size_t> next = 0;
      os::on_threads(workers(), [&](int) {
        for (std::size_t index = 0; (index = next++) < rows_.size();) grade_beside_others(index);
      });
      for (std::size_t index = 0; index < rows_.size(); ++index) {
        if (doubts_[index]) settle_alone(index);
      }
    } catch (const os::Interrupted&) {
      // The rows that are finished still count.
    }
    return std::move(rows_);
  }

 private:
  struct TimeOut {
    const judge::Test* test;
    double seconds;
  };

  struct Doubt {
    Row row;
    std::vector<TimeOut> time_outs;  // the nearest to the limit first
  };

  [[nodiscard]] int workers() const {
    return static_cast<int>(std::clamp<std::ptrdiff_t>(std::ssize(rows_), 1, jobs_));
  }

  void show_progress(const std::string& name) const {
    os::throw_if_interrupted();
    observer_.progress(
        [&] { return fmt::format("graded {} of {}: {}", finished_.load(), rows_.size(), name); });
  }

  void finish(std::size_t index, Row row) {
    rows_[index] = std::move(row);
    ++finished_;
  }

  [[nodiscard]] std::vector<TimeOut> time_outs_in(const judge::Judgement& judgement) const {
    std::vector<TimeOut> found;
    for (const TestResult& result : judgement.tests) {
      if (result.verdict != Verdict::TLE || result.seconds <= problem_.limits.seconds) continue;
      found.push_back(
          {&*std::ranges::find(problem_.tests, result.name, &judge::Test::name), result.seconds});
    }
    std::ranges::sort(found, {}, &TimeOut::seconds);
    return found;
  }

  void grade_beside_others(std::size_t index) {
    const std::string name = rows_[index].name;
    show_progress(name);
    std::vector<TimeOut> time_outs;
    Row row = guarded(name, [&] {
      const judge::Judgement judgement =
          judge_solution(problem_, HandIn(name, problem_).solution(), {jobs_ / workers()});
      if (workers() > 1) time_outs = time_outs_in(judgement);
      return row_of(name, judgement);
    });
    if (time_outs.empty()) return finish(index, std::move(row));
    doubts_[index] = {std::move(row), std::move(time_outs)};
  }

  // It is built again, so that no waiting submission holds anything.
  void settle_alone(std::size_t index) {
    const Doubt& doubt = *doubts_[index];
    show_progress(doubt.row.name + ", timed again alone");
    finish(index, guarded(doubt.row.name, [&] {
             const HandIn hand_in(doubt.row.name, problem_);
             if (time_out_again(hand_in.solution(), doubt.time_outs)) return doubt.row;
             return row_of(doubt.row.name, judge_solution(problem_, hand_in.solution(), {1}));
           }));
  }

  // One that is far over the limit vouches for the rest, which were slower still.
  [[nodiscard]] bool time_out_again(const judge::Solution& solution,
                                    const std::vector<TimeOut>& time_outs) const {
    judge::CaseRunner runner(problem_, solution);
    for (const TimeOut& before : time_outs) {
      const judge::Outcome outcome = runner.run_case(before.test->load());
      if (outcome.verdict != Verdict::TLE) return false;
      if (std::min(outcome.run.seconds, before.seconds) >= 1.2 * problem_.limits.seconds) break;
    }
    return true;
  }

  const judge::Problem& problem_;
  int jobs_;
  const text::Observer& observer_;
  std::vector<Row> rows_;
  std::vector<std::optional<Doubt>> doubts_;
  std::atomic<std::size_t> finished_ = 0;
};

}  // namespace

std::vector<Row> grade_all(judge::Problem problem, const std::vector<std::string>& submissions,
                           int jobs, const text::Observer& observer) {
  observer.progress([] { return "preparing the tests"; });
  keep_in_memory(problem.tests);
  return Grader(problem, submissions, jobs, observer).run();
}

}  // namespace clove::grade
