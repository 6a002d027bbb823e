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
  Reviewer(const Materials& materials, const Budget& budget, const text::Observer& observer)
      : materials_(materials), problem_(materials.problem), budget_(budget), observer_(observer) {}

  Review run() {
    for (const ClaimedSolution& solution : materials_.solutions) build(solution);
    add_first_tests(materials_, entrants_[0].program, review_, observer_);
    problem_.tests = own_tests();
    for_each(Claim::right, &Reviewer::compare_with_reference);
    if (!review_.false_claims.empty()) return std::move(review_);

    // From here on the search meets inputs of full size, for which a named reference may be slow.
    if (searches()) problem_.oracle.reference = entrants_[0].program.program;
    for_each(Claim::wrong, &Reviewer::add_test_against);
    for_each(Claim::slow, &Reviewer::hold_to_slow);
    for_each(Claim::right, &Reviewer::hold_to_right);
    for_each(Claim::wrong, &Reviewer::hold_to_wrong);
    for (Entrant& entrant : entrants_) review_.performances.push_back(std::move(entrant.result));
    return std::move(review_);
  }

 private:
  struct Entrant {
    Performance result;
    judge::Solution program = {};
    std::optional<std::string> found_input = {};  // by the search

    [[nodiscard]] const std::string& name() const { return result.solution.name; }
  };

  struct FailedTest {
    judge::Test test;
    judge::Outcome outcome;
  };

  [[nodiscard]] bool searches() const { return !materials_.is_built_in; }

  void build(const ClaimedSolution& solution) {
    observer_.progress([&solution] { return "compiling " + solution.name; });
    Entrant& entrant = entrants_.emplace_back(Entrant{{solution}});
    try {
      entrant.program = problem_.builder.build(solution.file, problem_.builder.options);
      entrant.result.verdict = Verdict::AC;
    } catch (const text::Error& error) {
      // A built-in problem can be exported where there is no compiler.
      if (!materials_.is_built_in) throw text::Error(error.what());
      observer_.warn(solution.name + " is not checked, since it cannot be built here");
    }
  }

  void for_each(Claim claim, void (Reviewer::*step)(Entrant&)) {
    for (Entrant& entrant : entrants_) {
      if (entrant.result.solution.claim == claim && entrant.result.verdict) (this->*step)(entrant);
    }
  }

  // The search starts from these, and they are tidy.
  [[nodiscard]] std::vector<judge::Test> own_tests() const {
    std::vector<judge::Test> tests;
    for (const TestSuite::Entry& entry : review_.suite.entries()) {
      if (entry.origin <= TestSuite::Origin::own)
        tests.push_back({entry.label, [test = entry.test] { return *test; }});
    }
    return tests;
  }

  void compare_with_reference(Entrant& entrant) {
    if (!searches() || !review_.false_claims.empty()) return;
    const Path reference = problem_.oracle.reference->name;
    const bool is_the_reference = fs::equivalent(entrant.result.solution.file, reference);
    if (is_the_reference && !problem_.rules.checker && !problem_.rules.interactor) return;
    std::optional<stress::Failure> failure = search(entrant, seconds_for_right).failure;
    if (!failure) return;
    const bool is_stored = !failure->test.empty();
    if (!is_stored) shrink(*failure, entrant, problem_);
    FalseClaim claim =
        not_right(entrant.result.solution,
                  is_stored ? "the test " + failure->test : "an input that the search found",
                  failure->trial.test, failure->trial.outcome);
    if (!is_the_reference && !is_stored && failure->trial.outcome.verdict == Verdict::WA) {
      claim.message =
          fmt::format("{} and {} disagree", entrant.name(),
                      text::printable(fs::proximate(reference, problem_.origin.folder).string()));
    }
    review_.false_claims.push_back(std::move(claim));
  }

  stress::SearchResult search(Entrant& entrant, double usual_seconds) const {
    stress::SearchOptions options;
    options.cases = budget_.cases;
    // With a number of cases the clock does not steer the search, so it finds the same test again.
    if (entrant.result.solution.claim != Claim::right && !options.cases) options.cases = UINT64_MAX;
    options.seconds = budget_.cases || budget_.seconds ? budget_.seconds : usual_seconds;
    options.jobs = budget_.jobs;
    text::Observer observer = observer_;
    observer.progress = [&](auto& line) {
      observer_.progress([&] { return fmt::format("{}: {}", entrant.name(), line()); });
    };
    stress::SearchResult found = stress::search(problem_, entrant.program, options, observer);
    os::throw_if_interrupted();
    if (!found.failure) entrant.result.searched = found.cases;
    return found;
  }

  // Says whether the clock had no say in the result.
  bool shrink(stress::Failure& failure, const Entrant& entrant, judge::Problem problem) const {
    if (!failure.repeats || failure.script.empty()) return failure.repeats;
    if (failure.without_reference) problem = stress::without_answers(std::move(problem));
    stress::Failure shrunk = failure;
    stress::ShrinkOptions options;
    options.may_sanitize = false;  // a judge has no sanitizer
    const bool finished =
        stress::minimise(shrunk, problem, entrant.program, options, observer_).finished;
    os::throw_if_interrupted();
    if (shrunk.repeats) failure = std::move(shrunk);
    return finished;
  }

  void add_test_against(Entrant& entrant) {
    if (!searches()) return;
    stress::SearchResult found = search(entrant, seconds_for_others);
    if (!found.failure) return;
    const bool timed_out = found.failure->trial.outcome.verdict == Verdict::TLE;
    // A time-out is shrunk only as far as it keeps its margin.
    judge::Problem problem = problem_;
    if (timed_out) problem.rules.limits.seconds *= time_margin;
    const bool is_repeatable =
        shrink(*found.failure, entrant, problem) && !timed_out && !found.steered_by_clock;

    judge::Case test{found.failure->trial.test.input};
    const judge::Outcome outcome = Answerer(problem_, entrants_[0].program).answer(test);
    if (outcome.failed()) {
      return review_.false_claims.push_back(not_right(
          materials_.solutions[0], "the input that defeats " + entrant.name(), test, outcome));
    }
    if (!is_repeatable) {
      observer_.note(
          fmt::format("The test for {} depends on running times, so the next export may differ.",
                      entrant.name()));
    }
    entrant.found_input = test.input;
    review_.suite.add({timed_out ? TestSuite::Origin::time_out : TestSuite::Origin::wrong_answer,
                       "defeats-" + entrant.result.solution.file.stem().string(),
                       std::make_shared<judge::Case>(std::move(test))});
  }

  // Gives its first failure. Waiting out the time-outs after the first would take too long.
  std::optional<FailedTest> run_suite(Entrant& entrant) const {
    Performance& result = entrant.result;
    const std::vector<judge::Test> tests = review_.suite.tests();
    std::optional<FailedTest> first;
    // Beside other runs, a time-out would have to be measured twice.
    const int jobs = result.solution.claim == Claim::slow ? 1 : budget_.jobs;
    judge::run_tests(
        problem_.rules, tests, entrant.program, jobs,
        [&](std::size_t index, judge::Outcome outcome) {
          const judge::Test& test = tests[index];
          const Verdict verdict = outcome.verdict;
          observer_.progress([&] { return fmt::format("{}: {}", entrant.name(), test.name); });
          result.slowest = std::max(result.slowest, outcome.run.seconds);
          if (!outcome.failed()) return true;
          result.failures.insert(verdict);
          if (!first || review_.suite.entries()[index].test->input == entrant.found_input) {
            result.verdict = verdict;
            result.test = test.name;
          }
          if (!first) first = FailedTest{test, std::move(outcome)};
          return verdict != Verdict::TLE && result.solution.claim == Claim::wrong;
        });
    return first;
  }

  void report_not_right(const Entrant& entrant, const FailedTest& failed) {
    const TestSuite::Entry* const entry = review_.suite.find(failed.test.load().input);
    review_.false_claims.push_back(not_right(entrant.result.solution, "the test " + entry->label,
                                             *entry->test, failed.outcome));
  }

  void report_survivor(const Entrant& entrant) {
    review_.false_claims.push_back(
        {fmt::format("{} survives: it passes all {} and {} of the search", entrant.name(),
                     text::counted(review_.suite.entries().size(), "test"),
                     text::counted(entrant.result.searched, "case"))});
  }

  void hold_to_right(Entrant& entrant) {
    if (const std::optional<FailedTest> failed = run_suite(entrant))
      return report_not_right(entrant, *failed);
    if (entrant.result.slowest * time_margin > problem_.rules.limits.seconds)
      observer_.warn(entrant.name() + " takes more than half of the time limit");
  }

  void hold_to_wrong(Entrant& entrant) {
    if (!run_suite(entrant)) return report_survivor(entrant);
    if (entrant.result.failures == std::set{Verdict::TLE})
      observer_.warn(entrant.name() + " is too slow, but was not seen to give a wrong answer");
  }

  void hold_to_slow(Entrant& entrant) {
    std::optional<FailedTest> failed = run_suite(entrant);
    if (!failed) add_test_against(entrant);
    if (entrant.found_input) failed = run_suite(entrant);
    if (!failed) return report_survivor(entrant);
    if (failed->outcome.verdict == Verdict::WA) return report_not_right(entrant, *failed);
    if (failed->outcome.verdict == Verdict::TLE) return find_clear_time_out(entrant);
    observer_.warn(fmt::format("{} gets {} before it is seen to be too slow", entrant.name(),
                               name_of(failed->outcome.verdict)));
  }

  // Which test times out first depends on the machine, so the longest one that does is named.
  void find_clear_time_out(Entrant& entrant) const {
    const std::vector<judge::Test> tests = review_.suite.tests();
    std::vector<judge::Test> rest(std::ranges::find(tests, entrant.result.test, &judge::Test::name),
                                  tests.end());
    std::multimap<std::size_t, judge::Test, std::greater<>> longest_first;
    for (const judge::Test& test : rest) longest_first.emplace(test.load().input.size(), test);
    judge::CaseRunner runner(problem_.rules, entrant.program);
    runner.limits.seconds *= time_margin;
    for (const auto& [size, test] : longest_first) {
      if (runner.run_case(test.load()).verdict != Verdict::TLE) continue;
      entrant.result.test = test.name;
      return;
    }
    observer_.warn(entrant.name() +
                   " needs less than twice the time limit, so a faster judge may accept it");
  }

  const Materials& materials_;
  judge::Problem problem_;
  const Budget& budget_;
  const text::Observer& observer_;
  std::vector<Entrant> entrants_;
  Review review_;
};

}  // namespace

FalseClaim not_right(const ClaimedSolution& solution, std::string_view where, judge::Case test,
                     judge::Outcome outcome) {
  std::string message = fmt::format(
      "{} gets {} on {}{}", solution.name, name_of(outcome.verdict), text::printable(where),
      outcome.verdict == Verdict::TLE ? "; if it is meant to be slow, it belongs in slow/" : "");
  return {std::move(message), {{std::move(test), std::move(outcome), solution.file}}};
}

Review review(const Materials& materials, const Budget& budget, const text::Observer& observer) {
  return Reviewer(materials, budget, observer).run();
}

}  // namespace clove::setter
