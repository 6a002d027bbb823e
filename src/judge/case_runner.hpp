// The one place that runs a solution on a case and gives its verdict.
#pragma once

#include "judge/problem.hpp"
#include "quick_start/starter.hpp"

namespace clove::judge {

// A quick start takes a fraction of the time, but what it finds must be confirmed by an ordinary
// one.
enum class Start : bool { ordinary, quick };

// Starts one program again and again, quickly where that is asked for and works. A quick start is
// only for a case so small that the start is the cost. On a larger one it would save little, and
// what a program has warmed up in earlier cases could hide a time-out.
class ProgramRunner {
 public:
  // Both must outlive this. `ordinary` can serve others between our runs.
  ProgramRunner(const run::Program& program, run::Runner& ordinary)
      : program_(program), ordinary_(ordinary) {}

  run::Result run(const run::Limits& limits, run::Job job, Start start);

 private:
  const run::Program& program_;
  run::Runner& ordinary_;
  std::optional<quick_start::Starter> starter_;
  std::size_t longest_quick_input_ = 16 << 10;
};

// A thread has its own. The rules and the solution must outlive it.
class CaseRunner {
 public:
  CaseRunner(const Rules& rules, const Solution& solution)
      : limits(rules.limits), rules_(rules), solution_(solution) {}

  // Throws if a checker or interactor fails, and os::Interrupted after Ctrl-C. A case of several
  // passes has the outcome of the last, with the greatest time and memory of any.
  Outcome run_case(const Case& test, Start start = Start::ordinary);

  // What the rules say of an output, whoever wrote it.
  Ruling check(const Case& test, std::string_view output);

  // For other programs, between cases.
  run::Runner& runner() { return runner_; }

  run::Limits limits;

 private:
  Outcome run_pass(const Case& test, Start start);
  Outcome run_interactively(const Case& test);
  run::Runner& judges_runner() {
    return judges_runner_ ? *judges_runner_ : judges_runner_.emplace();
  }

  const Rules& rules_;
  const Solution& solution_;
  run::Runner runner_;
  ProgramRunner solution_runner_{solution_.program, runner_};
  std::optional<run::Runner>
      judges_runner_;  // of the checker and the interactor, with its own folders
};

}  // namespace clove::judge
