#include "judge/checker_trial.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "os/interrupt.hpp"
#include "text/parse.hpp"
#include "text/split.hpp"

namespace clove::judge {
namespace {

constexpr std::string_view junk_output = "junk?! -31415926535 x\n";

struct Reaction {
  bool accepts = false;
  bool breaks = false;
  std::string words = {};
};

// Breaking on an output is one way of not accepting it.
Reaction reaction_to(std::string_view output, const Checker& checker, run::Runner& runner,
                     const Case& test) {
  try {
    const Ruling ruling = checker(runner, test, output);
    const bool earns_nothing = ruling.score == 0.0 || ruling.score_multiplier == 0.0;
    return {.accepts = !ruling.fault && !earns_nothing,
            .words = ruling.fault.value_or(ruling.message)};
  } catch (const text::Error& error) {
    os::throw_if_interrupted();
    return {.breaks = true, .words = error.what()};
  }
}

// A checker for CMS prints its score, and exits with 0 whatever that is.
std::string hint_on_style(std::string_view words) {
  const std::vector<std::string> printed = text::words_of(words);
  const bool has_zero =
      std::ranges::any_of(printed, [](auto& word) { return text::real_number(word) == 0.0L; });
  return has_zero ? "; if it prints a score, give --checker-style cms" : "";
}

class TriedChecker {
 public:
  TriedChecker(Checker checker, std::string name)
      : checker_(std::move(checker)), name_(std::move(name)) {}

  void try_once(run::Runner& runner, const Case& test) {
    const std::lock_guard lock(mutex_);
    if (!trial_) {
      trial_ = try_checker(checker_, runner, test);
      is_unproven_ = trial_->is_unproven;
    }
    if (trial_->flaw)
      throw text::Error(fmt::format("{} cannot be trusted: it {}", name_, *trial_->flaw));
  }

  Ruling check(run::Runner& runner, const Case& test, std::string_view output) {
    try_once(runner, test);
    Ruling ruling = checker_(runner, test, output);
    if (!ruling.fault) is_unproven_ = false;
    if (is_unproven_) {
      throw text::Error(fmt::format(
          "{} cannot be trusted: it has accepted nothing, and rejects a test's own answer just as "
          "it does junk: {}",
          name_, *ruling.fault));
    }
    return ruling;
  }

 private:
  Checker checker_;
  std::string name_;
  std::mutex mutex_;
  std::optional<CheckerTrial> trial_;
  std::atomic<bool> is_unproven_ = false;
};

}  // namespace

CheckerTrial try_checker(const Checker& checker, run::Runner& runner, const Case& test) {
  const Reaction junk = reaction_to(junk_output, checker, runner, test);
  if (junk.accepts) return {"accepts junk as an output" + hint_on_style(junk.words)};
  // Without an answer to go by, nothing may be the right output.
  if (text::trimmed(test.answer.value_or("")).empty()) return {};
  const Reaction nothing = reaction_to("", checker, runner, test);
  if (nothing.accepts) return {"accepts an empty output"};
  const Reaction answer = reaction_to(*test.answer, checker, runner, test);
  if (answer.breaks && junk.breaks && nothing.breaks) throw text::Error(answer.words);
  return {.is_unproven =
              !answer.accepts && answer.words == junk.words && answer.words == nothing.words};
}

Checker tried_checker(Checker checker, const std::string& name, const std::vector<Test>& tests) {
  const auto tried = std::make_shared<TriedChecker>(std::move(checker), name);
  if (!tests.empty()) {
    run::Runner runner;
    tried->try_once(runner, tests.front().load());
  }
  return std::bind_front(&TriedChecker::check, tried);
}

}  // namespace clove::judge
