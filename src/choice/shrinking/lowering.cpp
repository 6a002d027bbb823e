#include <map>
#include <numeric>

#include "choice/shrinking/offers.hpp"
#include "choice/shrinking/passes.hpp"

namespace clove::choice::shrinking {
namespace {

bool attempt_zeros(Best& best, const Places& places) {
  return std::ranges::any_of(places, [&](Place place) { return excess(best.at(place)) > 0; }) &&
         best.attempt_on(best.record(), places, [](Choice& choice) { choice.value = 0; });
}

void make_positive(Choice& choice) {
  if (choice.value < 0 && choice.value != INT64_MIN) choice.value = -choice.value;
}

// Moves all of `places` towards their simplest by one amount.
void lower(Best& best, const Places& places) {
  const Record base = best.record();
  std::uint64_t most = 0;
  for (const Place place : places) {
    const std::uint64_t room = excess(best.at(place));
    if (room > 0 && (most == 0 || room < most)) most = room;
  }
  by_bisection(most, [&](std::uint64_t amount) {
    return best.attempt_on(base, places, [amount](Choice& choice) { simplify(choice, amount); });
  });
}

// Keeps the sum of the two, while the giver goes down.
void move_amount(Best& best, Place giver, Place taker) {
  const Record base = best.record();
  const bool up = best.at(giver).value > 0;
  const Choice& room = best.at(taker);
  const Range way = up ? Range{room.value, room.range.high} : Range{room.range.low, room.value};
  by_bisection(std::min(excess(best.at(giver)), way.span()), [&](std::uint64_t amount) {
    Record edited = base;
    simplify(choice_at(edited, giver), amount);
    shift(choice_at(edited, taker), amount, !up);
    return best.attempt(edited);
  });
}

}  // namespace

// The ends of an edge cannot all be the same, but its weight can, so labels are spared if need be.
void zero_blocks(Best& best) {
  for (std::size_t list = 0; list < std::min(best.lists().size(), few_enough_for_each); ++list) {
    by_slices([&] { return best.size_of(list); },
              [&](Slice slice) {
                Places places = best.contents(list, slice);
                const auto is_label = [&](Place place) { return best.at(place).link != nowhere; };
                return attempt_zeros(best, places) ||
                       (std::erase_if(places, is_label) > 0 && attempt_zeros(best, places));
              });
  }
}

// Lowering one value alone would undo a tie, a ratio or a difference.
void lower_together(Best& best) {
  for (std::size_t list = 0; list < std::min(best.lists().size(), few_enough_for_pairs); ++list) {
    const auto all = [&] { return best.contents(list, {0, best.size_of(list)}); };
    best.attempt_on(best.record(), all(), make_positive);
    for (const std::int64_t divisor : {1 << 16, 1 << 4, 2, 3}) {
      const auto divide = [divisor](Choice& choice) { choice.value /= divisor; };
      while (best.attempt_on(best.record(), all(), divide)) {
      }
    }
    lower(best, all());
  }
  std::map<std::int64_t, Places> by_value;
  for (const Place place : best.without_lengths(best.movable()))
    by_value[best.at(place).value].push_back(place);
  const std::size_t size = best.record().size();
  for (const auto& [value, places] : by_value) {
    if (by_value.size() > few_enough_for_each || best.record().size() != size) return;
    if (places.size() > 1) lower(best, places);
  }
}

// Of very many values it takes the first few, where the sizes and parameters are.
void lower_each(Best& best) {
  const std::size_t most =
      best.movable().size() > few_enough_for_each ? few_enough_for_pairs : SIZE_MAX;
  for (std::size_t i = 0; i < std::min(best.values().size(), most); ++i) {
    const Place place = best.values()[i];
    if (best.at(place).value < 0) best.attempt_on(best.record(), {place}, make_positive);
    if (excess(best.at(place)) > 0) lower(best, {place});
  }
}

void reorder(Best& best) {
  if (best.values().size() > few_enough_for_each) return;
  for (std::size_t list = 0; list < best.lists().size(); ++list) {
    const auto in_order = [&] {
      std::vector<std::size_t> order(best.size_of(list));
      std::iota(order.begin(), order.end(), 0);
      return order;
    };
    std::vector<std::size_t> order = in_order();
    std::ranges::stable_sort(order, {}, [&](std::size_t item) {
      return weight_of(best.at(best.lists()[list].bounds[item] + 1));
    });
    best.attempt(reordered(best.record(), best.lists()[list], order));
    for (std::size_t item = 1; item < best.size_of(list); ++item) {
      order = in_order();
      std::swap(order[item - 1], order[item]);
      best.attempt(reordered(best.record(), best.lists()[list], order));
    }
  }
}

// Keeps a sum, or a difference, while the earlier of two values goes down.
void move_amounts(Best& best) {
  const Places values = best.values();
  if (values.size() > few_enough_for_each) return;
  const auto same_places = [&] { return best.values() == values; };
  const std::size_t reach = values.size() <= few_enough_for_pairs ? values.size() : 2;
  for (std::size_t i = 0; i < values.size(); ++i) {
    for (std::size_t j = i + 1; j < std::min(values.size(), i + reach); ++j) {
      if (best.is_length(values[j])) continue;
      if (same_places()) move_amount(best, values[i], values[j]);
      if (same_places()) lower(best, {values[i], values[j]});
    }
  }
}

}  // namespace clove::choice::shrinking
