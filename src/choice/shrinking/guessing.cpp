#include <algorithm>

#include "choice/shrinking/passes.hpp"

namespace clove::choice::shrinking {
namespace {

// Draws all values anew, each within 2^most_bits of its simplest at the most.
void guess_values(Best& best, int tries, std::size_t most_bits) {
  Random random(best.version());
  for (; tries > 0 && best.values().size() <= few_enough_for_pairs / 2 && best.hooks().may_guess();
       --tries) {
    const auto bits = static_cast<int>(random.below(most_bits + 1));
    best.attempt_on(best.record(), best.without_lengths(best.values()), [&](Choice& choice) {
      choice.value = random.uniform(near_simplest(choice.range, bits));
    });
  }
}

}  // namespace

// Bisecting large values takes many runs, and often slow ones. A few guesses may spare them all.
void guess_instead_of_large_values(Best& best) {
  if (std::ranges::any_of(best.movable(), [&](Place at) { return excess(best.at(at)) > 1000; }))
    guess_values(best, best.hooks().random_tries / 16, 2);
}

// A shorter failing input may have little in common with this one.
void delete_and_redraw(Best& best) {
  if (best.lists().empty() || best.values().size() > few_enough_for_each) return;
  Random random(best.record().size());
  for (int tries = 0; tries < best.hooks().random_tries && best.hooks().may_guess(); ++tries) {
    const List& list = best.lists()[random.below(best.lists().size())];
    // Only a shorter input is worth a run here, which the least length may not allow.
    if (list.size() == 0 || list.length == nowhere || excess(best.at(list.length)) == 0) continue;
    const std::size_t count = random.one_in(3) ? 1 + random.below(list.size()) : 1;
    const std::int64_t odds = random.pick({1, 1, 2, 3});
    Record loosened = best.record();
    for (const Place place : best.without_lengths(best.values())) {
      if (random.one_in(odds)) choice_at(loosened, place).kind = Choice::Kind::redraw;
    }
    const Slice slice{random.below(list.size() - count + 1), count};
    if (best.attempt(without_items(loosened, best.lists(), list, slice, Relabel::no),
                     random.next()))
      return;
  }
}

// Bisection ends at any failing value whose neighbours pass: at 935, where 35 fails too. The values
// take turns, so that those with little room below them leave their runs to the others.
void count_up(Best& best) {
  Places rising = best.movable();
  int tries = 2 * best.hooks().random_tries;
  for (std::uint64_t height = 1; !rising.empty() && rising.size() <= few_enough_for_pairs;
       ++height) {
    std::erase_if(rising, [&](Place place) { return excess(best.at(place)) <= height; });
    for (const Place place : rising) {
      if (tries-- <= 0 || !best.hooks().may_guess() ||
          best.attempt_on(best.record(), {place},
                          [height](Choice& choice) { simplify(choice, excess(choice) - height); }))
        return;
    }
  }
}

// 2 and 1024 may tie as 1 and 2 do, while nothing between them does.
void guess_small_values(Best& best) {
  guess_values(best, best.hooks().random_tries / 2, 2);
  guess_values(best, best.hooks().random_tries / 4, 5);
}

}  // namespace clove::choice::shrinking
