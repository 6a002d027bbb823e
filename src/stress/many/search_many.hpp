// One search for many programs: the wrong ones that a class's or a jury's tests let through.
#pragma once

#include <string>
#include <vector>

#include "stress/search.hpp"

namespace clove::stress {

struct Suspect {
  std::string name;
  Solution solution;
};

struct Counterexample {
  struct Defeat {
    std::size_t suspect;
    judge::Outcome outcome;  // with only the start of its output
  };

  judge::Case test;
  std::vector<Defeat> defeats;
  std::vector<std::string> doubts = {};  // why the input may not be valid
  Path kept_as = {};
};

struct ManyOptions {
  std::optional<std::uint64_t> cases = {};
  std::optional<double> seconds = {};  // for each program
  int jobs = 1;
  bool keeps = false;  // the counterexamples join the problem's tests
};

struct ManyResult {
  std::vector<std::string> suspects = {};
  // As few as defeat all who fell. The one that defeats the most comes first.
  std::vector<Counterexample> counterexamples = {};
  std::size_t cases = 0;
  std::size_t fewest_cases = 0;  // that a program which stood got through in its time
  // The shape is a guess and there is no validator, so nothing shows that the inputs are valid.
  bool may_be_invalid = false;
  bool is_interrupted = false;
};

// Throws, before any other work, if the problem cannot be searched so.
void check_searchable(const Problem& problem, const ManyOptions& options);

// Memory does not grow with the number of suspects. Ctrl-C ends it early.
ManyResult search_many(const Problem& problem, const std::vector<Suspect>& suspects,
                       const ManyOptions& options, const text::Observer& observer,
                       const Host& host = this_host());

}  // namespace clove::stress
