// Trying a solution on an input that has no stored answer.
#pragma once

#include "judge/case_runner.hpp"

namespace clove::stress {

using judge::Problem;
using judge::Solution;
using judge::Start;
using judge::Verdict;

struct Trial {
  judge::Case test;  // with the reference's answer, if there is one
  judge::Outcome outcome;
};

// A thread has its own. The problem and the solution must outlive it.
class TrialRunner {
 public:
  TrialRunner(const Problem& problem, const Solution& solution)
      : problem_(problem), cases_(problem, solution) {}

  // Nothing if the reference ran out of time. Any other failure of it is an error.
  std::optional<Trial> try_input(std::string input, Start start);

  run::Runner& runner() { return cases_.runner(); }

 private:
  std::optional<std::string> ask_reference(std::string_view input, Start start);

  const Problem& problem_;
  judge::CaseRunner cases_;
  std::optional<judge::ProgramRunner> reference_;
};

}  // namespace clove::stress
