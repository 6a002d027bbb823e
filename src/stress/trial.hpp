// Trying a solution on one input.
#pragma once

#include <atomic>
#include <functional>
#include <limits>
#include <variant>

#include "stress/host.hpp"

namespace clove::stress {

// A solution that is put to a problem. What it refers to must outlive it and its copies.
struct Matchup {
  const Problem& problem;
  const Solution& solution;
  const Host& host = this_host();
  // Why the reference's answer to an input of a guessed shape is garbage, though it has given one.
  // Asked only about inputs on which the solution fails, and from any thread.
  std::function<judge::Rejection(const std::string& input)> hidden_fault = {};
  // Once the reference has called an input invalid, it is asked about each failure.
  std::shared_ptr<std::atomic<bool>> reference_validates = std::make_shared<std::atomic<bool>>();

  [[nodiscard]] Matchup with(const Solution& other) const {
    return {problem, other, host, hidden_fault, reference_validates};
  }
  [[nodiscard]] Matchup on(const Host& other) const {
    return {problem, solution, other, hidden_fault, reference_validates};
  }
};

struct TrialTerms {
  Start start = Start::ordinary;
  bool compares = true;                    // otherwise only crashes and limits count
  std::optional<run::Limits> limits = {};  // of the solution, in place of the problem's
  double seconds_left = std::numeric_limits<double>::max();  // the reference gets hardly more
};

struct Trial {
  judge::Case test;  // with the reference's answer, if there is one
  judge::Outcome outcome;
  std::optional<double> reference_seconds = {};
  std::string reference_file = {};  // one that the reference wrote, if it printed nothing

  [[nodiscard]] double seconds() const {
    return outcome.run.seconds + reference_seconds.value_or(0);
  }
};

// Why an input says nothing about the solution.
struct NoTrial {
  enum class Reason {
    refused,           // by the validator
    invalid,           // as the reference says, by its exit code
    reference_failed,  // on an input of a guessed shape, which may well be invalid
    reference_too_slow,
    out_of_search_time  // the reference was stopped before its limit
  };

  Reason reason;
  std::string detail = {};  // safe for a terminal

  [[nodiscard]] bool is_for_want_of_time() const {
    return reason == Reason::reference_too_slow || reason == Reason::out_of_search_time;
  }
};

using Attempt = std::variant<Trial, NoTrial>;

// Null unless there was a trial, and the solution failed it.
Trial* if_failed(Attempt& attempt);

// The reference has the solution's time limit, or more if it is slow even at its quickest.
class ReferencePace {
 public:
  [[nodiscard]] bool is_known() const { return quickest_ < std::numeric_limits<double>::max(); }
  [[nodiscard]] double limit_beside(const run::Limits& limits) const;
  void note(double seconds);

 private:
  std::atomic<double> quickest_ = std::numeric_limits<double>::max();
};

// A thread has its own.
class TrialRunner {
 public:
  // Threads can share what they learn of the reference's pace.
  explicit TrialRunner(const Matchup& matchup, ReferencePace* shared = nullptr);

  // Throws if the reference fails in a way that NoTrial has no reason for.
  Attempt attempt(std::string input, const TrialTerms& terms = {});
  // The same, for a caller that does not care why there was no trial.
  std::optional<Trial> try_input(std::string input, const TrialTerms& terms = {});
  // For a case that is known to be valid, and has its answer.
  Trial try_test(judge::Case test, const TrialTerms& terms = {});

  std::string generate(const judge::GeneratorCall& call, std::uint64_t seed) {
    return programs_->run_generator(call, seed);
  }

 private:
  std::optional<NoTrial> ask_reference(Trial& trial, const TrialTerms& terms);
  std::optional<NoTrial> doubt_about(const Trial& failed, const TrialTerms& terms);
  std::optional<NoTrial> ask_whether_valid(const judge::Case& test, const TrialTerms& terms);
  void run_solution(Trial& trial, const TrialTerms& terms);

  Matchup matchup_;
  const Problem& problem_ = matchup_.problem;
  std::unique_ptr<Programs> programs_;
  ReferencePace own_pace_;
  ReferencePace& pace_;
};

}  // namespace clove::stress
