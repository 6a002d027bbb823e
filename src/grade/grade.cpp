#include "grade/grade.hpp"

#include <algorithm>
#include <atomic>

#include "grade/hand_in.hpp"
#include "grade/stability.hpp"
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
Row guarded(const std::string& name, const std::function<Row(const std::string&)>& grade) {
  try {
    return grade(name);
  } catch (const building::CompileError& error) {
    return {name, Verdict::CE, error.log};
  } catch (const std::exception& error) {
    os::throw_if_interrupted();
    return {name, std::nullopt, error.what()};
  }
}

}  // namespace

std::vector<Row> grade_all(judge::Problem problem, const std::vector<std::string>& submissions,
                           int jobs, const text::Observer& observer) {
  observer.progress([] { return "preparing the tests"; });
  keep_in_memory(problem.tests);

  // Submissions are judged side by side, a core each.
  const int workers =
      static_cast<int>(std::clamp<std::ptrdiff_t>(std::ssize(submissions), 1, jobs));
  judge::Machine machine;
  const judge::JudgeOptions options{.jobs = jobs / workers,
                                    .machine = workers > 1 ? &machine : nullptr};
  const auto grade = [&](const std::string& name) {
    std::shared_lock while_building = machine.share();
    const HandIn hand_in(name, problem);
    while_building.unlock();
    const judge::Judgement judgement = judge_solution(problem, hand_in.solution(), options);
    Row row = row_of(name, judgement);
    row.unstable = changed_verdict(problem, hand_in.solution(), judgement, machine);
    return row;
  };

  std::vector<Row> rows;
  rows.reserve(submissions.size());
  for (const std::string& name : submissions)
    rows.push_back({name, std::nullopt, "grading was interrupted"});
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> finished = 0;
  try {
    os::on_threads(workers, [&](int) {
      for (std::size_t index = 0; (index = next++) < rows.size(); ++finished) {
        os::throw_if_interrupted();
        const std::string& name = submissions[index];
        observer.progress(
            [&] { return fmt::format("graded {} of {}: {}", finished.load(), rows.size(), name); });
        rows[index] = guarded(name, grade);
      }
    });
  } catch (const os::Interrupted&) {
    // The rows that are finished still count.
  }
  return rows;
}

}  // namespace clove::grade
