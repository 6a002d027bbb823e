// What a search has covered, and what it has left out.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace clove::stress {

struct SearchStats {
  // The number of possible inputs, if every one of them was checked.
  std::optional<std::uint64_t> all_inputs;
  std::int64_t steps = -1;        // every input so near the smallest was checked; see Enumeration
  std::size_t largest_input = 0;  // in bytes, of those that were checked in full
  double slowest_run = 0;

  std::uint64_t tests = 0;              // of the problem's own
  std::uint64_t without_reference = 0;  // cases too long for it, on which only a crash could show
  std::uint64_t passed_over = 0;        // inputs that were not run, as they were likely to be slow
  std::uint64_t refused = 0;            // by the validator
  std::uint64_t invalid = 0;            // by the word of the reference
  std::uint64_t reference_failed = 0;   // on an input of a guessed shape
  std::string first_drop;               // why the first of those three kinds was dropped
  std::uint64_t dropped_draws = 0;      // by the source, since they broke a condition
  std::string size_shortfall;           // why the source did not reach its full size

  std::uint64_t repeated = 0;          // runs of a generator that printed an earlier input
  std::uint64_t repeated_at_once = 0;  // those that printed what the run before them did

  bool passed_last_failure = false;  // see SearchOptions::first_input

  std::uint64_t long_inputs = 0;  // that were compared with an answer
  std::map<std::string, std::uint64_t>
      short_answers;  // how many of them had each; only the first few

  double reference_limit = 0;  // in seconds
  bool reference_printed = false;
  std::string reference_file;  // one that it wrote in place of printing

  // For each of the shapes that are guessed from the samples, the strictest first.
  struct Guess {
    std::string change;                       // how it differs from those before it
    std::optional<std::uint64_t> cases = {};  // nothing if the search ended before it
  };
  std::vector<Guess> guesses;

  [[nodiscard]] std::uint64_t dropped() const { return refused + invalid + reference_failed; }
  [[nodiscard]] bool answers_go_to_a_file() const {
    return !reference_printed && !reference_file.empty();
  }
};

}  // namespace clove::stress
