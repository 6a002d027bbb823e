// One thread's part in a search: running a planned case, and making sure of what it shows.
#pragma once

#include "os/stopwatch.hpp"
#include "stress/schedule.hpp"

namespace clove::stress {

// All that a search keeps of a case.
struct Finding {
  std::optional<NoTrial> no_trial;
  std::optional<Answer> answer;
  std::unique_ptr<Failure> failure;
  std::size_t input_bytes = 0;
  double solution_seconds = 0;
  bool reference_printed = false;
  std::string reference_file;
};

// What the workers of a search share. The problem and the solution must outlive it.
struct Workplace {
  const Problem& problem;
  const Solution& solution;
  Problem unanswered = without_answers(problem);
  ReferencePace pace = {};
  std::atomic<Start> start = Start::quick;
};

class Worker {
 public:
  explicit Worker(Workplace& shared)
      : shared_(shared), trials_(shared.problem, shared.solution, &shared.pace) {}

  Finding run(const Plan& plan, double seconds_left);

 private:
  std::variant<Trial, NoTrial> attempt(const Plan& plan, const std::string& input, Start start);
  bool is_due_for_a_check(double case_seconds);
  std::unique_ptr<Failure> confirmed(const Plan& plan, Trial trial, Start start);

  Workplace& shared_;
  TrialRunner trials_;
  std::optional<TrialRunner> unanswered_trials_;
  os::Stopwatch age_;
  std::uint64_t warm_passes_ = 0;
  double checking_seconds_ = 0;
};

// What the problem's generator prints for a seed.
std::string generated_by(const Problem& problem, std::uint64_t seed, run::Runner& runner);

}  // namespace clove::stress
