// Which input comes next. The strategies take turns, each with its share of the work.
//
// Work is reckoned from the sizes of the inputs and not by the clock, so that a seed gives the same
// cases on any machine. The clock has a say only when cases turn out slow.
#pragma once

#include "stress/costs.hpp"
#include "stress/search.hpp"
#include "stress/seen_inputs.hpp"
#include "stress/strategies/strategies.hpp"

namespace clove::stress {

// Every input within so many steps of the smallest has been planned; none was longer than `bytes`.
struct Enumerated {
  std::int64_t steps = -1;
  std::size_t bytes = 0;
};

struct Plan {
  Candidate candidate;
  Strategy* strategy = nullptr;
  InputClass input_class = {};
  bool without_reference = false;  // it is too long for the reference
  double advance = 0;              // see Costs::advance
  Enumerated before = {};
};

// For one thread at a time. The problem must outlive it.
class Schedule {
 public:
  Schedule(const Problem& problem, const Solution& solution, const SearchOptions& options);

  // One try, which may come to nothing.
  std::optional<Plan> next();
  // No strategy finds anything new.
  [[nodiscard]] bool finished() const;
  // And that is because every input has been planned.
  [[nodiscard]] bool has_planned_all() const;

  // As soon as a case has run. A dropped one has no time to tell.
  void note_time(const Plan& plan, std::optional<double> seconds, bool timed_out);
  // For each plan that has a record. Unless steered_by_clock(), in the order of the plans.
  void learn(const Plan& plan, std::optional<Answer> answer);

  // Whether times have changed the order of the cases, so that the seed no longer repeats it.
  [[nodiscard]] bool steered_by_clock() const { return steered_; }
  [[nodiscard]] std::uint64_t passed_over() const { return passed_over_; }

 private:
  struct Lane {
    std::unique_ptr<Strategy> strategy;
    double share;         // of the work, in percent
    double due = 0;       // its next turn; 1 is the work of about 100 tiny cases
    int cheap_turns = 0;  // its first inputs are not charged for their size
    bool is_patient =
        false;  // it keeps a slow input until there is time, and does not pass it over
    std::optional<Candidate> kept = {};
    int misses = 0;  // tries since its last new input
  };

  void add_lanes(const SearchOptions& options);
  Lane& lane_due();
  std::optional<Candidate> new_candidate(Lane& lane);
  void charge_miss(Lane& lane, double work);

  const Problem& problem_;
  bool stays_small_;
  Constants constants_;
  std::optional<Parents> parents_;
  std::vector<Lane> lanes_;
  const Strategy* enumeration_ = nullptr;
  Enumerated enumerated_;
  bool enumeration_has_gaps_ = false;
  SeenInputs seen_;
  Costs costs_;
  double work_in_vain_ = 0;  // since the last plan
  int refusals_ = 0;         // of slow inputs, since the last plan
  std::uint64_t passed_over_ = 0;
  bool steered_ = false;
};

}  // namespace clove::stress
