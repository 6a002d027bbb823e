#include "choice/shrinker.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <unordered_set>

#include "choice/record_edits.hpp"

namespace clove::choice {
namespace {

using Places = std::vector<Place>;

// Passes that cost a run for each value, or for each pair, wait until there are no more than this.
constexpr std::size_t few_enough_for_each = 300;
constexpr std::size_t few_enough_for_pairs = 24;

// The order is 0, 1, -1, 2, -2 and so on.
std::pair<std::uint64_t, bool> weight_of(const Step& step) {
  const auto bits = static_cast<std::uint64_t>(step.value);
  return {step.value < 0 ? 0 - bits : bits, step.value < 0};
}

bool is_smaller(const Record& candidate, const Record& best) {
  if (candidate.size() != best.size()) return candidate.size() < best.size();
  return std::ranges::lexicographical_compare(candidate, best, {}, weight_of, weight_of);
}

// How far a value is from its simplest, and a move of part of that way.
std::uint64_t excess(const Step& step) {
  const std::int64_t simplest = step.range.simplest();
  return Range{std::min(step.value, simplest), std::max(step.value, simplest)}.span();
}

void move(Step& step, std::uint64_t amount, bool down) {
  const auto bits = static_cast<std::uint64_t>(step.value);
  step.value = static_cast<std::int64_t>(down ? bits - amount : bits + amount);
}

void simplify(Step& step, std::uint64_t amount) {
  // The bound that holds it may be moving too, so only zero stops it here; replaying clamps.
  move(step, std::min(amount, weight_of(step).first), step.value > 0);
}

Step& at(Record& record, Place place) { return record[static_cast<std::size_t>(place)]; }

class Shrinker {
 public:
  Shrinker(const InputSource& source, const Record& script, const ShrinkHooks& hooks)
      : source_(source), hooks_(hooks) {
    Choices choices(script);
    tried_.insert(std::hash<std::string>()(source.generate(choices)));
    adopt(choices.take_record());
  }

  // Cheap passes that remove much come first, and dearer ones only when those are stuck.
  void run() {
    const auto helps = [this](auto... passes) {
      const std::size_t before = improvements_;
      ((this->*passes)(), ...);
      return improvements_ > before;
    };
    // Values that hold each other up can creep down by one a round, which is not worth the wait.
    for (int idle_rounds = 0; idle_rounds < 12;) {
      const std::size_t size = best_.size();
      if (helps(&Shrinker::delete_items, &Shrinker::drop_labels) &&
          best_.size() > few_enough_for_each)
        continue;
      const bool improved = helps(&Shrinker::zero_blocks, &Shrinker::lower_together,
                                  &Shrinker::lower_each, &Shrinker::reorder) ||
                            helps(&Shrinker::move_amounts, &Shrinker::delete_and_lower) ||
                            best_.size() < size;
      idle_rounds = best_.size() < size ? 0 : idle_rounds + 1;
      if (improved && idle_rounds < 12) continue;
      if (!helps(&Shrinker::delete_and_redraw) && !helps(&Shrinker::guess_small_values)) return;
      idle_rounds = 0;
    }
  }

 private:
  void adopt(Record record) {
    best_ = std::move(record);
    lists_ = lists_in(best_);
    values_ = values_in(best_, 0, static_cast<Place>(best_.size()));
    lengths_.clear();
    for (const List& list : lists_) lengths_.insert(list.length);
    ++improvements_;
  }

  bool attempt(const Record& script, std::uint64_t seed = 0) {
    if (script.empty()) return false;
    hooks_.tick();
    Choices choices(script, seed);
    std::string input;
    try {
      input = source_.generate(choices);
    } catch (const DeadEnd&) {
      return false;
    }
    Record record = choices.take_record();
    if (!is_smaller(record, best_) || !tried_.insert(std::hash<std::string>()(input)).second ||
        !hooks_.still_fails(input)) {
      return false;
    }
    adopt(std::move(record));
    return true;
  }

  // Tries change(step) on the values at `places` of `base`.
  template <class Change>
  bool attempt_on(Record base, const Places& places, Change change) {
    for (const Place place : places) change(at(base, place));
    return attempt(base);
  }

  // Offers slices of the size() things, halves first and from the back, as delta debugging does.
  // Gives up when many slices of one size have all been refused.
  template <class Size, class Try>
  static void by_slices(Size size, Try try_slice) {
    for (std::size_t count = size(); count > 0; count = count == 3 ? 2 : count / 2) {
      std::size_t refused = 0;
      bool any = false;
      for (std::size_t end = size();
           (end = std::min(end, size())) > 0 && refused < 2 * few_enough_for_each;) {
        const std::size_t taken = std::min(count, end);
        const bool accepted = try_slice(Slice{end - taken, taken});
        any |= accepted;
        refused = accepted ? 0 : refused + 1;
        end -= !accepted && size() <= 12 ? 1 : taken;  // in a short list, slices may overlap
      }
      if (!any && refused >= 64) return;
    }
  }

  // Finds a large amount up to `most` that try_amount() accepts, by bisection.
  template <class Try>
  static void by_bisection(std::uint64_t most, Try try_amount) {
    for (std::uint64_t left = 0; left < std::min<std::uint64_t>(most, 3); ++left) {
      if (try_amount(most - left)) return;
    }
    // A failure that hangs on parity refuses 1 but not 2. One that refuses all is rarely movable.
    if (most <= 3) return;
    std::uint64_t good = try_amount(most / 2) ? most / 2
                         : try_amount(1)      ? 1
                         : try_amount(2)      ? 2
                                              : 0;
    for (std::uint64_t bad = most; good > 0 && bad - good > 1;) {
      const std::uint64_t middle = good + (bad - good) / 2;
      (try_amount(middle) ? good : bad) = middle;
    }
  }

  [[nodiscard]] std::size_t size_of(std::size_t list) const {
    return list < lists_.size() ? lists_[list].size() : 0;
  }

  // The values in a slice of a list, less those that shape the record.
  [[nodiscard]] Places contents(std::size_t list, Slice slice) const {
    Places places = values_in(best_, lists_[list], slice);
    std::erase_if(places, [this](Place place) { return lengths_.contains(place); });
    return places;
  }

  Places movable() {
    Places places = values_;
    std::erase_if(places, [this](Place place) { return excess(at(best_, place)) == 0; });
    return places;
  }

  void delete_items() {
    for (std::size_t list = 0; list < std::min(lists_.size(), few_enough_for_each); ++list) {
      by_slices([&] { return size_of(list); },
                [&](Slice slice) {
                  for (const Relabel relabel : {Relabel::by_merging, Relabel::by_position,
                                                Relabel::by_value, Relabel::no}) {
                    if (attempt(without_items(best_, lists_, lists_[list], slice, relabel)))
                      return true;
                  }
                  return false;
                });
    }
  }

  void drop_labels() {
    std::set<Place, std::greater<>> limits;
    for (const Place place : values_) limits.insert(at(best_, place).link);
    limits.erase(nowhere);
    if (limits.size() > few_enough_for_each) return;
    for (const Place limit : limits) {  // a deletion moves only later places
      std::vector<std::int64_t> unused = unused_labels(best_, limit);
      by_slices([&] { return unused.size(); },
                [&](Slice slice) {
                  const auto labels = std::span(unused).subspan(slice.from, slice.count);
                  if (!attempt(without_labels(best_, limit, {labels.begin(), labels.end()})))
                    return false;
                  unused = unused_labels(best_, limit);
                  return true;
                });
    }
  }

  void zero_blocks() {
    for (std::size_t list = 0; list < std::min(lists_.size(), few_enough_for_each); ++list) {
      by_slices([&] { return size_of(list); },
                [&](Slice slice) {
                  const Places places = contents(list, slice);
                  return std::ranges::any_of(
                             places,
                             [this](Place place) { return excess(at(best_, place)) > 0; }) &&
                         attempt_on(best_, places, [](Step& step) { step.value = 0; });
                });
    }
  }

  // Moves all of `places` towards their simplest by one amount.
  void lower(const Places& places) {
    Record base = best_;
    std::uint64_t most = 0;
    for (const Place place : places) {
      const std::uint64_t room = excess(at(base, place));
      if (room > 0 && (most == 0 || room < most)) most = room;
    }
    by_bisection(most, [&](std::uint64_t amount) {
      return attempt_on(base, places, [amount](Step& step) { simplify(step, amount); });
    });
  }

  // Lowering one value alone would undo a tie, a ratio or a difference.
  void lower_together() {
    for (std::size_t list = 0; list < std::min(lists_.size(), few_enough_for_pairs); ++list) {
      const auto all = [&] { return contents(list, {0, size_of(list)}); };
      for (const std::int64_t divisor : {1 << 16, 1 << 4, 2, 3}) {
        while (list < lists_.size() &&
               attempt_on(best_, all(), [divisor](Step& step) { step.value /= divisor; })) {
        }
      }
      if (list < lists_.size()) lower(all());
    }
    std::map<std::int64_t, Places> by_value;
    for (const Place place : movable()) by_value[at(best_, place).value].push_back(place);
    const std::size_t size = best_.size();
    for (auto& [value, places] : by_value) {
      if (by_value.size() > few_enough_for_each || best_.size() != size) return;
      std::erase_if(places, [this](Place place) { return lengths_.contains(place); });
      if (places.size() > 1) lower(places);
    }
  }

  void lower_each() {
    const bool only_lengths = movable().size() > few_enough_for_each;
    for (std::size_t i = 0;
         i < (only_lengths ? std::min(values_.size(), few_enough_for_pairs) : values_.size());
         ++i) {
      const Place place = values_[i];
      if (at(best_, place).value < 0 && at(best_, place).value != INT64_MIN) {
        attempt_on(best_, {place}, [](Step& step) { step.value = -step.value; });
      }
      if (excess(at(best_, place)) > 0) lower({place});
    }
  }

  void reorder() {
    for (std::size_t list = 0; list < lists_.size() && values_.size() <= few_enough_for_each;
         ++list) {
      const auto in_order = [&] {
        std::vector<std::size_t> order(size_of(list));
        std::iota(order.begin(), order.end(), 0);
        return order;
      };
      std::vector<std::size_t> order = in_order();
      std::ranges::stable_sort(order, {}, [&](std::size_t item) {
        return weight_of(at(best_, lists_[list].bounds[item] + 1));
      });
      attempt(reordered(best_, lists_[list], order));
      for (std::size_t item = 1; item < size_of(list); ++item) {
        order = in_order();
        std::swap(order[item - 1], order[item]);
        attempt(reordered(best_, lists_[list], order));
      }
    }
  }

  // Keeps a sum, or a difference, while the earlier of two values goes down.
  void move_amounts() {
    const std::size_t size = best_.size();
    const std::size_t reach = values_.size() <= few_enough_for_pairs ? values_.size() : 2;
    for (std::size_t i = 0; i < values_.size() && values_.size() <= few_enough_for_each; ++i) {
      for (std::size_t j = i + 1; j < std::min(values_.size(), i + reach) && best_.size() == size;
           ++j) {
        const Place giver = values_[i];
        const Place taker = values_[j];
        if (lengths_.contains(taker)) continue;
        Record base = best_;
        const bool up = at(base, giver).value > 0;
        const Step& room = at(base, taker);
        const Range way =
            up ? Range{room.value, room.range.high} : Range{room.range.low, room.value};
        by_bisection(std::min(excess(at(base, giver)), way.span()), [&](std::uint64_t amount) {
          Record edited = base;
          simplify(at(edited, giver), amount);
          move(at(edited, taker), amount, !up);
          return attempt(edited);
        });
        if (best_.size() == size) lower({giver, taker});
      }
    }
  }

  // An item may have used up some of a second size, such as a number of slots.
  void delete_and_lower() {
    if (values_.size() > few_enough_for_pairs) return;
    for (const List& list : std::vector(lists_)) {
      for (const Place other : movable()) {
        if (other == list.length || (other > list.bounds.front() && other < list.bounds.back()))
          continue;
        for (std::uint64_t amount = 1;
             amount <= std::min<std::uint64_t>(4, excess(at(best_, other))); ++amount) {
          Record lowered = best_;
          simplify(at(lowered, other), amount);
          for (std::size_t item = 0; item < list.size(); ++item) {
            if (attempt(without_items(lowered, lists_, list, {item, 1}, Relabel::no))) return;
          }
        }
      }
    }
  }

  // A shorter failing input may have little in common with this one.
  void delete_and_redraw() {
    Random random(best_.size());
    for (int tries = 0;
         tries < hooks_.random_tries && !lists_.empty() && values_.size() <= few_enough_for_each;
         ++tries) {
      const List& list = lists_[random.below(lists_.size())];
      if (list.size() == 0) continue;
      const std::size_t count = random.one_in(3) ? 1 + random.below(list.size()) : 1;
      const std::int64_t odds = random.pick({1, 1, 2, 3});
      Record loosened = best_;
      for (const Place place : values_) {
        if (!lengths_.contains(place) && random.one_in(odds))
          at(loosened, place).kind = Step::Kind::redraw;
      }
      const Slice slice{random.below(list.size() - count + 1), count};
      // Only a shorter input is worth a run here, which the least length may not allow.
      if (list.length == nowhere || excess(at(best_, list.length)) == 0) continue;
      if (attempt(without_items(loosened, lists_, list, slice, Relabel::no), random.next())) return;
    }
  }

  // Nor may one with small values: 2 and 1024 tie as 1 and 2 do, but nothing between them does.
  void guess_small_values() {
    Random random(improvements_);
    for (int tries = 0;
         tries < hooks_.random_tries / 2 && values_.size() <= few_enough_for_pairs / 2; ++tries) {
      const auto bits = static_cast<int>(random.below(3));
      Places places = values_;
      std::erase_if(places, [this](Place place) { return lengths_.contains(place); });
      attempt_on(best_, places,
                 [&](Step& step) { step.value = random.uniform(near_simplest(step.range, bits)); });
    }
  }

  const InputSource& source_;
  const ShrinkHooks& hooks_;
  Record best_;
  std::vector<List> lists_;
  Places values_;
  std::unordered_set<Place> lengths_;
  std::unordered_set<std::size_t> tried_;  // every run starts a process
  std::size_t improvements_ = 0;
};

}  // namespace

void shrink(const InputSource& source, const Record& script, const ShrinkHooks& hooks) {
  Shrinker(source, script, hooks).run();
}

}  // namespace clove::choice
