#include <algorithm>

#include "package/verify.hpp"
#include "text/split.hpp"

namespace clove::package {
namespace {

using judge::Verdict;

// For the runs from which the limit is derived.
constexpr double longest_first_run = 10;

class Trials {
 public:
  Trials(const Jury& jury, int jobs, const OnExample& on_example)
      : jury_(jury), metadata_(jury.package().metadata()), jobs_(jobs), on_example_(on_example) {
    for (Example& example : examples_of(jury.package())) {
      const std::string name = example.name;
      entries_.push_back({std::move(example), {name}});
    }
  }

  std::optional<double> derive(std::optional<double> stated) {
    std::optional<double> slowest;
    for (Entry& entry : entries_) {
      const auto bounds = [&](const std::string& test) {
        return entry.example.sets_lower_bound(test, metadata_.legacy);
      };
      if (std::ranges::none_of(jury_.data(), bounds, &TestData::name) || !build(entry)) continue;
      run(entry, stated.value_or(longest_first_run), bounds);
      for (const auto& [test, outcome] : entry.outcomes) {
        if (outcome.verdict != Verdict::TLE)
          slowest = std::max(slowest.value_or(0), outcome.run.seconds);
      }
    }
    return slowest ? std::optional(metadata_.time_limit_for(*slowest)) : std::nullopt;
  }

  std::vector<ExampleResult> finish(double time_limit) {
    std::vector<ExampleResult> results;
    for (Entry& entry : entries_) {
      if (build(entry)) {
        run(entry, time_limit, [&entry](const std::string& test) {
          return std::ranges::find(entry.outcomes, test, &TestOutcome::test) ==
                 entry.outcomes.end();
        });
        conclude(entry, time_limit);
      }
      results.push_back(entry.result);
      entry.submission.reset();
    }
    return results;
  }

 private:
  struct Entry {
    Example example;
    ExampleResult result;
    std::optional<Submission> submission = {};
    std::vector<TestOutcome> outcomes = {};
  };

  // Says whether it can be run; if not, its result says why.
  bool build(Entry& entry) {
    on_example_(entry.example.name);
    if (entry.submission || entry.result.status != Status::ok) return entry.submission.has_value();
    try {
      if (entry.example.claims.empty())
        throw run::MissingTool("its class claims nothing that Clove can check");
      entry.submission =
          build_submission(jury_.package(), entry.example.path, {}, entry.example.entry_point);
    } catch (const run::MissingTool& error) {
      const std::string remark =
          text::replaced(error.what(), jury_.package().shown(entry.example.path), "it");
      entry.result = {entry.example.name, Status::skipped, remark};
    } catch (const run::CompileError& error) {
      entry.result = {entry.example.name, Status::failed, "does not compile:\n" + error.log,
                      Verdict::CE};
    }
    return entry.submission.has_value();
  }

  template <class Wanted>
  void run_some(const Entry& entry, double seconds, int jobs, Wanted wanted,
                const std::function<bool(TestOutcome)>& take) const {
    run::Limits limits = metadata_.limits;
    limits.seconds = seconds;
    std::vector<judge::Test> tests = jury_.tests_of(*entry.submission, limits);
    std::erase_if(tests, [&wanted](const judge::Test& test) { return !wanted(test.name); });
    judge::run_tests(tests, jobs, limits, [&](std::size_t index, judge::Outcome outcome) {
      outcome.run.output = outcome.run.errors = std::string();
      return take({tests[index].name, std::move(outcome)});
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
                            entry.example.sets_lower_bound(outcome.test, metadata_.legacy);
      entry.outcomes.push_back(std::move(outcome));
      return !hopeless;
    });
  }

  void conclude(Entry& entry, double time_limit) const {
    ExampleResult& result = entry.result;
    result.verdict = Verdict::AC;
    for (const TestData& test : jury_.data()) {
      const auto found = std::ranges::find(entry.outcomes, test.name, &TestOutcome::test);
      if (found == entry.outcomes.end()) continue;
      judge::Outcome& outcome = found->outcome;
      if (outcome.run.seconds > time_limit) outcome.verdict = Verdict::TLE;
      if (result.verdict == Verdict::AC) result.verdict = outcome.verdict;
      result.slowest = std::max(result.slowest, outcome.run.seconds);
    }
    result.remark = broken_claim(entry.example, entry.outcomes);
    if (!result.remark.empty()) {
      result.status = Status::failed;
    } else if (entry.example.must_time_out() &&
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

  const Jury& jury_;
  const Metadata& metadata_;
  int jobs_;
  const OnExample& on_example_;
  std::vector<Entry> entries_;
};

}  // namespace

Verification verify_examples(const Jury& jury, std::optional<double> time_limit, int jobs,
                             const OnExample& on_example) {
  Trials trials(jury, jobs, on_example);
  Verification verification;
  verification.derived_limit = trials.derive(time_limit);
  verification.time_limit =
      time_limit.value_or(verification.derived_limit.value_or(run::Limits{}.seconds));
  verification.examples = trials.finish(verification.time_limit);
  if (std::ranges::none_of(verification.examples,
                           [](auto& example) { return example.name.starts_with("accepted/"); })) {
    verification.examples.push_back(
        {"accepted/", Status::failed, "the package has no accepted submission"});
  }
  return verification;
}

std::optional<double> derive_time_limit(const Jury& jury, int jobs, const OnExample& on_example) {
  return Trials(jury, jobs, on_example).derive(std::nullopt);
}

}  // namespace clove::package
