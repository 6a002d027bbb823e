// Looking for an input on which a solution fails.
#pragma once

#include <span>

#include "stress/search_stats.hpp"
#include "stress/strategies/strategies.hpp"
#include "stress/trial.hpp"
#include "text/observer.hpp"

namespace clove::stress {

// Where inputs come from: the problem's own source, or one of the shapes guessed for it.
using InputShape = judge::GuessedShape;

struct Failure {
  Trial trial;
  bool repeats = true;
  Start start = Start::quick;      // the quickest that can be trusted with this solution
  InputShape shape = {};           // the one that makes the input, and any smaller one
  choice::Record record = {};      // empty if no shape makes the input
  bool without_reference = false;  // only crashes and limits count; see TrialTerms::compares
  std::string test = {};           // the name of the problem's test that failed, if it was one
  bool is_replayed = false;        // it is SearchOptions::first_input

  [[nodiscard]] bool can_be_shrunk() const { return !record.empty(); }
};

struct SearchOptions {
  std::uint64_t seed = 1;
  std::optional<std::uint64_t> cases = {};  // skipped and dropped ones included
  std::optional<double> seconds = {};
  int jobs = 1;
  Size size = Size::any;
  bool compares = true;  // see TrialTerms
  std::span<const StrategyRow> strategies = all_strategies;
  // With `seconds`, slow cases are held to a share of the time, and so the clock steers the search.
  // This forbids that, as far as the reference stays within its limit.
  bool keeps_its_order = false;
  // Tried before the first shape that allows it. If it passes, it changes nothing.
  std::optional<std::string> first_input = {};
};

enum class StopReason {
  failure,
  out_of_cases,
  out_of_time,
  out_of_inputs,     // no strategy finds a new one
  silent_reference,  // it answers in a file, so there is nothing to compare with
  interrupted
};

struct SearchResult {
  std::uint64_t cases = 0;    // different inputs that ran to a verdict
  std::uint64_t skipped = 0;  // as the reference ran out of time
  double seconds = 0;
  StopReason stop_reason = StopReason::out_of_inputs;
  std::optional<Failure> failure = {};
  InputShape last_shape = {};  // of a guess, the widest that was reached
  SearchStats stats = {};
  bool steered_by_clock = false;      // so the seed may not give these cases again
  std::uint64_t cases_to_repeat = 0;  // otherwise the seed does, with this bound

  [[nodiscard]] std::uint64_t tried() const {
    return cases + skipped + stats.dropped() + stats.repeated;
  }
};

// Under a guess, the search goes in steps: the problem's tests, and then each guessed shape from
// the strictest to the widest. It takes the next only if nothing fails in the one before.
//
// Unless the clock has steered it, a case depends only on the options and on the answers to cases
// well before it, and the first failure in that order is the result. So the number of jobs does not
// matter. Ctrl-C ends it early.
SearchResult search(const Matchup& matchup, const SearchOptions& options,
                    const text::Observer& observer);

// The problem's one shape, or its guessed ones from the strictest to the widest. The widest reach
// to `constants`.
std::vector<InputShape> shapes_of(const judge::Inputs& inputs,
                                  std::span<const std::int64_t> constants);

// Gives the failure the first of `shapes` that makes its input, if any does.
void assign_shape(Failure& failure, std::span<const InputShape> shapes);

}  // namespace clove::stress
