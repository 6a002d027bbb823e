// Trying a solution on an input that has no stored answer.
#pragma once

#include <atomic>
#include <limits>
#include <variant>

#include "judge/case_runner.hpp"

namespace clove::stress {

using judge::Problem;
using judge::Solution;
using judge::Start;
using judge::Verdict;

struct Trial {
  judge::Case test;  // with the reference's answer, if there is one
  judge::Outcome outcome;
  std::optional<double> reference_seconds = {};
  std::string reference_file = {};  // one that the reference wrote, if it printed nothing
};

// Why an input says nothing about the solution.
struct NoTrial {
  enum class Cause {
    refused,           // by the validator
    reference_failed,  // on an input of a guessed shape, which may well be invalid
    reference_too_slow,
    out_of_search_time  // the reference was stopped before its limit
  };

  Cause cause;
  std::string detail = {};  // safe for a terminal
};

// The reference has the solution's time limit, or more if it is slow even at its quickest.
class ReferencePace {
 public:
  [[nodiscard]] bool is_known() const { return quickest_ < std::numeric_limits<double>::max(); }
  [[nodiscard]] double limit_beside(const run::Limits& limits) const;
  void note(double seconds);

 private:
  std::atomic<double> quickest_ = std::numeric_limits<double>::max();
};

// A thread has its own. All that it is given must outlive it.
class TrialRunner {
 public:
  // Threads can share what they learn of the reference's pace.
  TrialRunner(const Problem& problem, const Solution& solution, ReferencePace* shared = nullptr)
      : problem_(problem), cases_(problem.rules, solution), pace_(shared ? *shared : own_pace_) {}

  // Throws if the reference fails in a way that NoTrial has no cause for.
  std::variant<Trial, NoTrial> attempt(std::string input, Start start);
  // The same, for a caller that does not care why there was no trial.
  std::optional<Trial> try_input(std::string input, Start start);

  // Fills in the answer of a trial's test, without a run of the solution.
  std::optional<NoTrial> ask_reference(Trial& trial, Start start);

  judge::CaseRunner& cases() { return cases_; }
  run::Runner& runner() { return cases_.runner(); }

  // The reference gets hardly more than this.
  double search_seconds_left = std::numeric_limits<double>::max();

 private:
  judge::Outcome run_reference(const judge::Case& test, const run::Limits& limits, Start start);

  const Problem& problem_;
  judge::CaseRunner cases_;
  ReferencePace own_pace_;
  ReferencePace& pace_;
  std::optional<judge::ProgramRunner> reference_;
  std::optional<run::Runner> interactor_runner_;
};

// The problem as it stands for an input that the reference cannot do: only crashes and limits
// count.
Problem without_answers(Problem problem);

}  // namespace clove::stress
