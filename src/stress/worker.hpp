// One thread's part in a search: running a planned case, and making sure of what it shows.
#pragma once

#include "stress/schedule.hpp"

namespace clove::stress {

// All that a search keeps of a case.
struct CaseSummary {
  std::optional<NoTrial> no_trial = {};
  std::optional<Answer> answer = {};
  std::unique_ptr<Failure> failure = {};
  std::size_t input_bytes = 0;
  std::uint64_t generated_hash = 0;  // of the input, if a generator printed it
  double solution_seconds = 0;
  bool without_reference = false;  // the input was too long for it
  bool is_long_and_answered = false;
  std::optional<std::string> short_answer = {};  // to such an input
  bool reference_printed = false;
  std::string reference_file = {};
};

class Worker {
 public:
  explicit Worker(SharedSearchState& shared)
      : shared_(shared), trials_(shared.matchup, &shared.pace), age_(shared.matchup.host) {}

  CaseSummary run(const Plan& plan);

 private:
  Attempt first_attempt(const Plan& plan, const std::string& input, TrialTerms& terms);
  Attempt attempt(const Plan& plan, const std::string& input, const TrialTerms& terms);
  Attempt attempt_with_a_fair_time(const Plan& plan, const std::string& input, TrialTerms terms);
  bool is_due_for_a_check(double case_seconds);
  void confirm(const Plan& plan, Trial failed, TrialTerms terms, CaseSummary& summary);
  bool is_explained_away(const Plan& plan, const Trial& failed, const Trial& passed,
                         const TrialTerms& terms);

  SharedSearchState& shared_;
  TrialRunner trials_;
  HostStopwatch age_;
  std::uint64_t quick_passes_ = 0;
  double checking_seconds_ = 0;
};

}  // namespace clove::stress
