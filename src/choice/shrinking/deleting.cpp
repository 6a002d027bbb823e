#include <set>

#include "choice/shrinking/offers.hpp"
#include "choice/shrinking/passes.hpp"

namespace clove::choice::shrinking {
namespace {

// Offers slices of what find() returns, and asks it again after each success.
template <class Find, class Without>
void delete_among(Best& best, Find find, Without without) {
  auto found = find();
  by_slices([&] { return found.size(); },
            [&](Slice slice) {
              if (!best.attempt(without(std::span(found).subspan(slice.from, slice.count))))
                return false;
              found = find();
              return true;
            });
}

// `base` has the lists of the best record.
bool delete_slice(Best& best, const Record& base, std::size_t list, Slice slice) {
  for (const Relabel relabel : {Relabel::by_contracting, Relabel::by_merging, Relabel::by_position,
                                Relabel::by_value, Relabel::no}) {
    // In a long list, merging nearly always makes a loop or a repeat, which few shapes allow.
    if (relabel == Relabel::by_merging && best.size_of(list) > few_enough_for_each) continue;
    if (best.attempt(without_items(base, best.lists(), best.lists()[list], slice, relabel)))
      return true;
  }
  return false;
}

}  // namespace

// Nearly any other large set of edges would leave a connected graph in pieces.
void delete_spare_edges(Best& best) {
  for (std::size_t list = 0; list < std::min(best.lists().size(), few_enough_for_each); ++list) {
    delete_among(
        best,
        [&] {
          return best.size_of(list) == 0 ? std::vector<std::size_t>()
                                         : spare_edges(best.record(), best.lists()[list]);
        },
        [&](auto edges) { return without_edges(best.record(), best.lists()[list], edges); });
  }
}

void delete_items(Best& best) {
  for (std::size_t list = 0; list < std::min(best.lists().size(), few_enough_for_each); ++list) {
    by_slices([&] { return best.size_of(list); },
              [&](Slice slice) { return delete_slice(best, best.record(), list, slice); });
  }
}

void delete_unused_labels(Best& best) {
  std::set<Place, std::greater<>> limits;
  for (const Place place : best.values()) limits.insert(best.at(place).link);
  limits.erase(nowhere);
  if (limits.size() > few_enough_for_each) return;
  for (const Place limit : limits) {  // a deletion moves only later places
    delete_among(
        best, [&] { return unused_labels(best.record(), limit); },
        [&](auto labels) {
          return without_labels(best.record(), limit, {labels.begin(), labels.end()});
        });
  }
}

// A sum overflows with fewer items if each is as large as it can be.
void delete_and_raise(Best& best) {
  for (std::size_t list = 0; list < std::min(best.lists().size(), very_few); ++list) {
    const std::size_t size = best.size_of(list);
    Record raised = best.record();
    for (const Place place : best.contents(list, {0, size})) {
      Choice& choice = choice_at(raised, place);
      if (choice.link == nowhere)
        choice.value = choice.value < 0 ? choice.range.low : choice.range.high;
    }
    for (std::size_t count = size / 2; count > 0; count /= 4) {
      if (delete_slice(best, raised, list, {size - count, count})) return;
    }
  }
}

// An item may have used up some of a second size, such as a number of slots.
void delete_and_lower(Best& best) {
  if (best.values().size() > few_enough_for_pairs) return;
  for (const List& list : std::vector(best.lists())) {
    for (const Place other : best.movable()) {
      if (other == list.length || (other > list.bounds.front() && other < list.bounds.back()))
        continue;
      for (std::uint64_t amount = 1; amount <= std::min<std::uint64_t>(4, excess(best.at(other)));
           ++amount) {
        Record lowered = best.record();
        simplify(choice_at(lowered, other), amount);
        for (std::size_t item = 0; item < list.size(); ++item) {
          if (best.attempt(without_items(lowered, best.lists(), list, {item, 1}, Relabel::no)))
            return;
        }
      }
    }
  }
}

}  // namespace clove::choice::shrinking
