// Trying a solution on one input that has no stored answer.
#pragma once

#include "judge/checker.hpp"

namespace clove::judge {

struct Rules {
  run::Program solution;
  run::Limits limits;
  // Answers come from the reference if there is one, else from the problem, else from nowhere.
  std::optional<run::Program> reference = {};
  const builtin::BuiltIn* problem = nullptr;
  Checker checker = {};  // without one, any output will do
};

struct Trial {
  std::string input;
  std::optional<std::string> expected;
  Outcome outcome;
};

enum class Start : bool { ordinary, warm };

// A thread has its own.
class Examiner {
 public:
  explicit Examiner(const Rules& rules) : rules_(rules) {}

  // Nothing if the reference ran out of time. Any other failure of it is an error.
  std::optional<Trial> examine(std::string input, Start start);

  run::Runner& runner() { return ordinary_; }

 private:
  run::Result run_with(std::optional<run::Runner>& server, const run::Program& program,
                       const run::Limits& limits, std::string_view input, Start start);

  const Rules& rules_;
  run::Runner ordinary_;
  std::optional<run::Runner> solution_server_;
  std::optional<run::Runner> reference_server_;
};

}  // namespace clove::judge
