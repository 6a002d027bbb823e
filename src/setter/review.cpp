#include "setter/review.hpp"

#include <algorithm>

#include "judge/test_run.hpp"
#include "os/interrupt.hpp"
#include "setter/first_tests.hpp"
#include "stress/minimise.hpp"

namespace clove::setter {
namespace {

using judge::Verdict;

// Judges differ in speed, so the format wants this much room on both sides of the time limit.
constexpr double time_margin = 2;

// A right solution always uses up its search, and a wrong one hardly ever does.
constexpr double seconds_for_right = 5;
constexpr double seconds_for_others = 20;

class Reviewer {
 public:
  Reviewer(const Materials& materials, PackageBuilder& builder, const Budget& budget,
           const text::Observer& observer)
      : materials_(materials),
        problem_(materials.problem),
        builder_(builder),
        budget_(budget),
        observer_(observer) {}

  Review run() {
    for (const JurySolution& solution : materials_.solutions) build(solution);
    add_first_tests(materials_, built_[0].program, review_, observer_);
    problem_.tests = own_tests();
    for_each(Intent::right, &Reviewer::compare_with_reference);
    if (!review_.false_claims.empty()) return std::move(review_);

    // From here on the search meets inputs of full size, for which a named reference may be slow.
    if (searches()) problem_.oracle.reference = built_[0].program.program;
    for_each(Intent::wrong, &Reviewer::add_test_against);
    for_each(Intent::slow, &Reviewer::hold_to_slow);
    for_each(Intent::right, &Reviewer::hold_to_right);
    for_each(Intent::wrong, &Reviewer::hold_to_wrong);
    for (BuiltSolution& built : built_) review_.performances.push_back(std::move(built.result));
    return std::move(review_);
  }

 private:
  struct BuiltSolution {
    Performance result;
    judge::Solution program = {};
    std::optional<std::string> found_input = {};  // by the search

    [[nodiscard]] const std::string& name() const { return result.solution.name; }
  };

  struct FailedTest {
    judge::Test test;
    judge::Outcome outcome;
  };

  [[nodiscard]] bool searches() const { return !problem_.origin.is_built_in; }

  void build(const JurySolution& solution) {
    observer_.progress([&solution] { return "compiling " + solution.name; });
    BuiltSolution& built = built_.emplace_back(BuiltSolution{{solution}});
    try {
      built.program = builder_.solution(solution);
      built.result.verdict = Verdict::AC;
    } catch (const text::Error& error) {
      // A built-in problem can be exported where there is no compiler.
      if (!problem_.origin.is_built_in) throw text::Error(error.what());
      observer_.warn(solution.name + " is not checked, since it cannot be built here");
    }
  }

  void for_each(Intent intent, void (Reviewer::*step)(BuiltSolution&)) {
    for (BuiltSolution& built : built_) {
      if (built.result.solution.intent == intent && built.result.verdict) (this->*step)(built);
    }
  }

  // The search starts from these, and they are tidy.
  [[nodiscard]] std::vector<judge::Test> own_tests() const {
    std::vector<judge::Test> tests;
    for (const TestSuite::Entry& entry : review_.suite.entries()) {
      if (entry.section <= TestSuite::Section::own)
        tests.push_back({entry.label, [test = entry.test] { return *test; }});
    }
    return tests;
  }

  void compare_with_reference(BuiltSolution& built) {
    if (!searches() || !review_.false_claims.empty()) return;
    const Path reference = file_of(*problem_.oracle.reference);
    const bool is_the_reference = fs::equivalent(built.result.solution.file, reference);
    if (is_the_reference && !problem_.rules.checker && !problem_.rules.interactor &&
        !built.result.solution.asks_for_online_judge()) {
      return;
    }
    std::optional<stress::Failure> failure = search(built, seconds_for_right).failure;
    if (!failure) return;
    const bool is_stored = !failure->test.empty();
    if (!is_stored) shrink(*failure, built, problem_.rules.limits);
    FalseClaim claim =
        not_right(built.result.solution,
                  is_stored ? "the test " + failure->test : "an input that the search found",
                  failure->trial.test, failure->trial.outcome);
    if (!is_the_reference && !is_stored && failure->trial.outcome.verdict == Verdict::WA) {
      claim.message =
          fmt::format("{} and {} disagree", built.name(),
                      text::printable(fs::proximate(reference, problem_.origin.folder).string()));
    }
    review_.false_claims.push_back(std::move(claim));
  }

  stress::SearchResult search(BuiltSolution& built, double usual_seconds) const {
    stress::SearchOptions options;
    options.cases = budget_.cases;
    // So that the next export finds the same test.
    options.keeps_its_order = built.result.solution.intent != Intent::right;
    options.seconds = budget_.cases || budget_.seconds ? budget_.seconds : usual_seconds;
    options.jobs = budget_.jobs;
    text::Observer observer = observer_;
    observer.progress = [&](auto& line) {
      observer_.progress([&] { return fmt::format("{}: {}", built.name(), line()); });
    };
    stress::SearchResult found = stress::search({problem_, built.program}, options, observer);
    os::throw_if_interrupted();
    if (!found.failure) built.result.searched = found.cases;
    return found;
  }

  // Says whether the clock had no say in the result.
  bool shrink(stress::Failure& failure, const BuiltSolution& built,
              const run::Limits& limits) const {
    if (!failure.repeats || !failure.can_be_shrunk()) return failure.repeats;
    stress::Failure shrunk = failure;
    stress::ShrinkOptions options;
    options.limits = limits;
    options.may_sanitize = false;  // a judge has no sanitizer
    const bool finished =
        stress::minimise(shrunk, {problem_, built.program}, options, observer_).finished;
    os::throw_if_interrupted();
    if (shrunk.repeats) failure = std::move(shrunk);
    return finished;
  }

  void add_test_against(BuiltSolution& built) {
    if (!searches()) return;
    stress::SearchResult found = search(built, seconds_for_others);
    if (!found.failure) return;
    const bool timed_out = found.failure->trial.outcome.verdict == Verdict::TLE;
    // A time-out is shrunk only as far as it keeps its margin.
    run::Limits limits = problem_.rules.limits;
    if (timed_out) limits.seconds *= time_margin;
    const bool is_repeatable =
        shrink(*found.failure, built, limits) && !timed_out && !found.steered_by_clock;

    judge::Case test{found.failure->trial.test.input};
    // It may come from one of the setter's generators.
    if (const judge::Rejection fault = tidy_to_fit(problem_.inputs, "input", test.input)) {
      return review_.false_claims.push_back(
          {fmt::format("the input that defeats {} is not valid: {}", built.name(), *fault)});
    }
    const judge::Outcome outcome = Answerer(problem_, built_[0].program).answer(test);
    if (outcome.failed()) {
      return review_.false_claims.push_back(not_right(
          materials_.solutions[0], "the input that defeats " + built.name(), test, outcome));
    }
    if (!is_repeatable) {
      observer_.note(
          fmt::format("The test for {} depends on running times, so the next export may differ.",
                      built.name()));
    }
    built.found_input = test.input;
    review_.suite.add({timed_out ? TestSuite::Section::time_out : TestSuite::Section::wrong_answer,
                       "defeats-" + built.result.solution.file.stem().string(),
                       std::make_shared<judge::Case>(std::move(test))});
  }

  // Gives its first failure. Waiting out the time-outs after the first would take too long.
  std::optional<FailedTest> run_suite(BuiltSolution& built) const {
    Performance& result = built.result;
    const std::vector<judge::Test> tests = review_.suite.tests();
    std::optional<FailedTest> first;
    // Beside other runs, a time-out would have to be measured twice.
    const int jobs = result.solution.intent == Intent::slow ? 1 : budget_.jobs;
    judge::run_tests(
        problem_.rules, tests, built.program, jobs, [&](std::size_t index, judge::Outcome outcome) {
          const judge::Test& test = tests[index];
          const Verdict verdict = outcome.verdict;
          observer_.progress([&] { return fmt::format("{}: {}", built.name(), test.name); });
          result.slowest = std::max(result.slowest, outcome.run.seconds);
          if (!outcome.failed()) return true;
          result.failures.insert(verdict);
          if (!first || review_.suite.entries()[index].test->input == built.found_input) {
            result.verdict = verdict;
            result.test = test.name;
          }
          if (!first) first = FailedTest{test, std::move(outcome)};
          return verdict != Verdict::TLE && result.solution.intent == Intent::wrong;
        });
    return first;
  }

  void report_not_right(const BuiltSolution& built, const FailedTest& failed) {
    const TestSuite::Entry* const entry = review_.suite.find(failed.test.load().input);
    review_.false_claims.push_back(
        not_right(built.result.solution, "the test " + entry->label, *entry->test, failed.outcome));
  }

  void report_survivor(const BuiltSolution& built) {
    review_.false_claims.push_back(
        {fmt::format("{} survives: it passes all {} and {} of the search", built.name(),
                     text::counted(review_.suite.entries().size(), "test"),
                     text::counted(built.result.searched, "case"))});
  }

  void hold_to_right(BuiltSolution& built) {
    if (const std::optional<FailedTest> failed = run_suite(built))
      return report_not_right(built, *failed);
    if (built.result.slowest * time_margin > problem_.rules.limits.seconds)
      observer_.warn(built.name() + " takes more than half of the time limit");
  }

  void hold_to_wrong(BuiltSolution& built) {
    if (!run_suite(built)) return report_survivor(built);
    if (built.result.failures == std::set{Verdict::TLE})
      observer_.warn(built.name() + " is too slow, but was not seen to give a wrong answer");
  }

  void hold_to_slow(BuiltSolution& built) {
    std::optional<FailedTest> failed = run_suite(built);
    if (!failed) add_test_against(built);
    if (built.found_input) failed = run_suite(built);
    if (!failed) return report_survivor(built);
    if (failed->outcome.verdict == Verdict::WA) return report_not_right(built, *failed);
    if (failed->outcome.verdict == Verdict::TLE) return find_clear_time_out(built);
    observer_.warn(fmt::format("{} gets {} before it is seen to be too slow", built.name(),
                               name_of(failed->outcome.verdict)));
  }

  // Which test times out first depends on the machine, so the longest one that does is named.
  void find_clear_time_out(BuiltSolution& built) const {
    const std::vector<judge::Test> tests = review_.suite.tests();
    std::vector<judge::Test> rest(std::ranges::find(tests, built.result.test, &judge::Test::name),
                                  tests.end());
    std::multimap<std::size_t, judge::Test, std::greater<>> longest_first;
    for (const judge::Test& test : rest) longest_first.emplace(test.load().input.size(), test);
    judge::CaseRunner runner(problem_.rules, built.program);
    runner.limits.seconds *= time_margin;
    for (const auto& [size, test] : longest_first) {
      if (runner.run_case(test.load()).verdict != Verdict::TLE) continue;
      built.result.test = test.name;
      return;
    }
    observer_.warn(built.name() +
                   " needs less than twice the time limit, so a faster judge may accept it");
  }

  const Materials& materials_;
  judge::Problem problem_;  // as the search sees it: with tidy tests, and the quickest reference
  PackageBuilder& builder_;
  const Budget& budget_;
  const text::Observer& observer_;
  std::vector<BuiltSolution> built_;
  Review review_;
};

}  // namespace

FalseClaim not_right(const JurySolution& solution, std::string_view where, judge::Case test,
                     judge::Outcome outcome) {
  std::string message = fmt::format(
      "{} gets {} on {}{}", solution.name, name_of(outcome.verdict), text::printable(where),
      outcome.verdict == Verdict::TLE ? "; if it is meant to be slow, it belongs in slow/" : "");
  return {std::move(message), {{std::move(test), std::move(outcome), solution.file}}};
}

Review review(const Materials& materials, PackageBuilder& builder, const Budget& budget,
              const text::Observer& observer) {
  return Reviewer(materials, builder, budget, observer).run();
}

}  // namespace clove::setter
