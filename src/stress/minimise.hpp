// Shrinking a failure by running the programs.
#pragma once

#include "stress/search.hpp"

namespace clove::stress {

struct ShrinkOptions {
  // Otherwise a smaller input may also give a wrong answer or crash, whatever the first one did.
  bool keeps_verdict = true;
  double seconds = 60;
  double seconds_for_a_limit = 10;  // for a failure that takes a whole limit to show
  bool may_sanitize = true;
  std::optional<run::Limits> limits = {};  // of the solution, in place of the problem's
};

struct ShrinkStats {
  std::size_t size_before = 0;
  std::uint64_t runs = 0;
  bool finished = true;  // not cut short by the clock or by Ctrl-C
  // The ordinary build failed only now and then, so the trial is one of the sanitized build.
  bool is_sanitized = false;
  // The user's input fails only with its own spacing, which no smaller input would have.
  bool needs_its_spacing = false;

  // The long failure that was found first, if a small one with another verdict took its place.
  struct OtherFailure {
    Verdict verdict;
    std::size_t bytes;
  };
  std::optional<OtherFailure> other_failure = {};
};

inline bool takes_a_whole_limit(Verdict verdict) {
  return verdict == Verdict::TLE || verdict == Verdict::OLE;
}

// Replaces the failure's trial and record with those of a smaller input of the same shape that
// fails reliably, from an ordinary start. If there is none, the failure says that it does not
// repeat.
ShrinkStats minimise(Failure& failure, const Matchup& matchup, const ShrinkOptions& options,
                     const text::Observer& observer);

}  // namespace clove::stress
