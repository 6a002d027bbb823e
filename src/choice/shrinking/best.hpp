// The smallest failing record so far, which the shrinker's passes read and try to beat.
#pragma once

#include <unordered_set>

#include "choice/record_edits.hpp"
#include "choice/shrinker.hpp"

namespace clove::choice::shrinking {

using Places = std::vector<Place>;

// Passes that cost a run for each value, for each pair, or several for each pair, wait until there
// are no more values than this.
inline constexpr std::size_t few_enough_for_each = 300;
inline constexpr std::size_t few_enough_for_pairs = 24;
inline constexpr std::size_t very_few = 8;

inline Choice& choice_at(Record& record, Place place) {
  return record[static_cast<std::size_t>(place)];
}

// The distance from zero.
std::uint64_t magnitude(const Choice& choice);
// Orders values as 0, 1, -1, 2, -2 and so on.
std::pair<std::uint64_t, bool> weight_of(const Choice& choice);
// The distance from the simplest value in its range.
std::uint64_t excess(const Choice& choice);

void shift(Choice& choice, std::uint64_t amount, bool down);
// Moves a value towards zero. Its bounds may be moving too, so they are left to the replay.
void simplify(Choice& choice, std::uint64_t amount);

// An attempt that succeeds replaces the record, so places and lists from before it may be stale.
class Best {
 public:
  Best(const InputSource& source, const Record& failing, const ShrinkHooks& hooks);

  // Whether the edited record makes a smaller input that still fails. `seed` is for its redraws.
  bool attempt(const Record& edited, std::uint64_t seed = 0);

  // Attempts `base` with change(choice) made to the values at `places`.
  template <class Change>
  bool attempt_on(Record base, const Places& places, Change change) {
    for (const Place place : places) change(choice_at(base, place));
    return attempt(base);
  }

  [[nodiscard]] const Record& record() const { return record_; }
  [[nodiscard]] const Choice& at(Place place) const {
    return record_[static_cast<std::size_t>(place)];
  }
  // Grows with each success.
  [[nodiscard]] std::size_t version() const { return version_; }
  [[nodiscard]] const ShrinkHooks& hooks() const { return hooks_; }

  [[nodiscard]] const std::vector<List>& lists() const { return lists_; }
  // 0 for a list that is gone.
  [[nodiscard]] std::size_t size_of(std::size_t list) const;

  [[nodiscard]] const Places& values() const { return values_; }
  // Those that are not yet at their simplest.
  [[nodiscard]] Places movable() const;
  [[nodiscard]] bool is_length(Place place) const { return lengths_.contains(place); }
  // Leaves the values that do not shape the record.
  [[nodiscard]] Places without_lengths(Places places) const;
  // Such values in a slice of a list.
  [[nodiscard]] Places contents(std::size_t list, Slice slice) const;

 private:
  void adopt(Record record);

  const InputSource& source_;
  const ShrinkHooks& hooks_;
  Record record_;
  std::vector<List> lists_;
  Places values_;
  std::unordered_set<Place> lengths_;
  std::unordered_set<std::size_t> tried_;  // every run starts a process
  std::size_t version_ = 0;
};

}  // namespace clove::choice::shrinking
