#include "grade/grade.hpp"

#include <algorithm>
#include <atomic>

#include "grade/remarks.hpp"
#include "grade/roster.hpp"
#include "grade/stability.hpp"
#include "judge/judge.hpp"
#include "os/interrupt.hpp"
#include "os/threads.hpp"
#include "run/sandbox.hpp"
#include "text/split.hpp"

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

// That of the first failure, or else of the first test that has one. "Only" is said of a whole
// submission only if it is so for each failure.
std::string remark_of(const judge::Judgement& judgement) {
  const auto says_only = [](const std::string& remark) { return remark.starts_with("only "); };
  for (const TestResult& test : judgement.tests) {
    if (!judgement.failure.failed() && !test.remark.empty()) return test.remark;
    if (test.verdict != Verdict::AC && says_only(judgement.failure.remark) &&
        !says_only(test.remark))
      return {};
  }
  return judgement.failure.remark;
}

Row row_of(const std::string& name, const judge::Judgement& judgement) {
  Row row{.name = name,
          .verdict = judgement.verdict(),
          .message = judgement.failure.reason,
          .score = judgement.score,
          .remark = remark_of(judgement)};
  for (const TestResult& test : judgement.tests) {
    row.verdicts.resize(test.index);
    row.verdicts.emplace_back(test.verdict);
    row.passed += test.verdict == Verdict::AC;
    row.slowest = std::max(row.slowest.value_or(0), test.seconds);
    if (test.verdict != Verdict::AC && row.failed_test.empty()) row.failed_test = test.name;
  }
  return row;
}

// Whatever goes wrong with one submission is its row, and no more.
Row guarded(const Student& student, const std::function<Row(const Student&)>& grade) {
  // Where a class was unpacked is nobody's concern.
  const auto as_handed_in = [&student](std::string_view message) {
    return text::replaced(message, student.work.string(), student.name);
  };
  try {
    return grade(student);
  } catch (const building::CompileError& error) {
    return {student.name, Verdict::CE, as_handed_in(error.log)};
  } catch (const std::exception& error) {
    os::throw_if_interrupted();
    return {student.name, std::nullopt, as_handed_in(error.what())};
  }
}

void search_those_who_passed(const judge::Problem& problem,
                             const std::vector<std::optional<judge::Solution>>& passed,
                             const Request& request, Grades& grades,
                             const text::Observer& observer) {
  std::vector<stress::Suspect> suspects;
  std::vector<Row*> rows;
  for (std::size_t index = 0; index < passed.size(); ++index) {
    if (!passed[index]) continue;
    rows.push_back(&grades.rows[index]);
    suspects.push_back({rows.back()->name, *passed[index]});
  }
  const stress::ManyResult& found =
      grades.search.emplace(stress::search_many(problem, suspects, *request.search, observer));
  // A student is shown no input that may be invalid.
  if (!request.wants_examples || found.may_be_invalid) return;
  observer.progress([] { return "looking for causes"; });
  os::for_each_index(suspects.size(), request.jobs, [&](std::size_t suspect) {
    for (const stress::Counterexample& example : found.counterexamples) {
      const auto defeat =
          std::ranges::find(example.defeats, suspect, &stress::Counterexample::Defeat::suspect);
      if (defeat == example.defeats.end()) continue;
      rows[suspect]->example =
          example_of({problem, suspects[suspect].solution}, "", {example.test, defeat->outcome});
      return;
    }
  });
}

}  // namespace

Grades grade_all(judge::Problem problem, const Request& request, const text::Observer& observer) {
  run::require_sandbox();
  if (request.search) stress::check_searchable(problem, *request.search);
  observer.progress([] { return "preparing the tests"; });
  keep_in_memory(problem.tests);
  problem.builder.options.trust = run::Trust::foreign;
  problem.builder.options.keep_in_cache = false;
  problem.rules.remark_on = std::bind_front(remark_on, problem.rules);
  const Roster roster = roster_of(request.submissions, request.file_pattern);
  const std::vector<Student>& students = roster.students;

  // Submissions are judged side by side, a core each.
  const int workers =
      static_cast<int>(std::clamp<std::ptrdiff_t>(std::ssize(students), 1, request.jobs));
  judge::Machine machine;
  const judge::JudgeOptions options{.jobs = request.jobs / workers,
                                    .machine = workers > 1 ? &machine : nullptr};
  std::vector<std::optional<judge::Solution>> passed(students.size());
  const auto grade = [&](const Student& student) {
    std::shared_lock beside_others = machine.share();
    const judge::Solution solution = problem.builder.handed_in(student.work, request.file_pattern);
    beside_others.unlock();
    const judge::Judgement judgement = judge_solution(problem, solution, options);
    Row row = row_of(student.name, judgement);
    row.unstable = changed_verdict(problem, solution, judgement, machine);
    beside_others = machine.share();
    if (request.wants_examples && judgement.failure.failed())
      row.example = smallest_failure(problem, solution, judgement);
    if (request.search && !judgement.failure.failed())
      passed[static_cast<std::size_t>(&student - students.data())] = solution;
    return row;
  };

  Grades grades;
  for (const judge::Test& test : problem.tests) grades.tests.push_back(test.name);
  for (const Student& student : students)
    grades.rows.push_back({student.name, std::nullopt, "grading was interrupted"});

  std::atomic<std::size_t> finished = 0;
  try {
    os::for_each_index(students.size(), workers, [&](std::size_t index) {
      os::throw_if_interrupted();
      observer.progress([&] {
        return fmt::format("graded {} of {}: {}", finished.load(), students.size(),
                           students[index].name);
      });
      grades.rows[index] = guarded(students[index], grade);
      ++finished;
    });
  } catch (const os::Interrupted&) {
    return grades;  // the rows that are finished still count
  }
  if (request.search) search_those_who_passed(problem, passed, request, grades, observer);
  return grades;
}

}  // namespace clove::grade
