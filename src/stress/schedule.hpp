// Which input comes next. The strategies take turns, each with its share of the work.
//
// Work is reckoned from the sizes of the inputs and not by the clock, so that a seed gives the same
// cases on any machine. The clock has a say only when cases turn out slow.
#pragma once

#include "stress/shared_search_state.hpp"

namespace clove::stress {

// The inputs of one step of a search.
struct SearchStep {
  enum class Tests {
    unused,
    run,    // first of all
    passed  // in an earlier step, so they serve only as parents
  };

  const InputShape* shape;  // null for the problem's tests alone
  Tests tests;
  bool has_generators;  // those of the problem, if it has any
};

struct Plan {
  Candidate candidate = {};
  Strategy* strategy = nullptr;
  InputClass input_class = {};
  bool without_reference = false;  // it is too long for the reference
  double advance = 0;              // see Costs::advance
  Exhaustiveness::Reach reach = {};
};

// For one thread at a time. What it is given by reference must outlive it.
class Schedule {
 public:
  Schedule(SharedSearchState& shared, const SearchStep& step, const SearchOptions& options,
           Exhaustiveness& exhaustiveness);

  // One try, which may come to nothing. Not once it has finished.
  std::optional<Plan> next();
  // No strategy finds anything new.
  [[nodiscard]] bool finished() const;
  // And that is because every input has been planned.
  [[nodiscard]] bool has_planned_all() const;

  // As soon as a case has ended. One that was dropped or cut off has no time to tell.
  void note_time(const Plan& plan, std::optional<double> seconds, bool timed_out);
  // For each plan that awaits its answer. Unless steered_by_clock(), in the order of the plans.
  void learn(const Plan& plan, std::optional<Answer> answer);

  // Whether times have changed the order of the cases, so that the seed no longer repeats it.
  [[nodiscard]] bool steered_by_clock() const { return steered_; }
  [[nodiscard]] std::uint64_t passed_over() const { return passed_over_; }

 private:
  struct Lane {
    std::unique_ptr<Strategy> strategy;
    Turns turns;
    double due = turns.first;            // its next turn
    std::optional<Candidate> kept = {};  // by a patient one
    int misses = 0;                      // tries since its last new input
    std::size_t longest_input = 0;

    [[nodiscard]] bool finished() const { return strategy->finished() && !kept; }
    void charge(double work) { due += work / turns.share; }
  };

  void add_strategies(const choice::InputSource& source, const SearchOptions& options);
  void offer_tests(const choice::InputSource& source);
  Lane& lane_due();
  std::optional<Candidate> new_candidate(Lane& lane);
  void charge_miss(Lane& lane, double work);
  void put_off(Lane& lane, Candidate slow);

  SharedSearchState& shared_;
  const Problem& problem_;
  Exhaustiveness& exhaustiveness_;
  std::optional<Corpus> corpus_;
  std::vector<Lane> lanes_;
  double work_in_vain_ = 0;  // since the last plan
  int refusals_ = 0;         // of slow inputs, since the last plan
  std::uint64_t passed_over_ = 0;
  bool steered_ = false;
};

}  // namespace clove::stress
