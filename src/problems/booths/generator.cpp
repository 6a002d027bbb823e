#include <algorithm>
#include <bit>

#include "problems/booths/booths.hpp"
#include "problems/booths/format.hpp"

namespace clove::problems::booths {
namespace {

using choice::Dice;
using choice::Range;
using List = std::vector<std::int64_t>;

constexpr Range club_range{1, contest_limits.clubs};
constexpr Range slot_range{1, contest_limits.slots};
constexpr Range contribution_range{1, contest_limits.contribution};

std::string text_of(std::int64_t slots, const List& contributions) {
  return text::line_of({std::ssize(contributions), slots}) + text::line_of(contributions);
}

std::int64_t width_of(std::int64_t value) {
  return static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>(value)));
}

// Bids tie when contributions differ by a power of two. Being one off tests a solution's precision.
List doublings(Dice& dice, std::int64_t clubs, bool one_off) {
  const std::int64_t base =
      dice.one_in(2) ? dice.pick({1, 1, 3, 5}) : dice.value(contribution_range);
  const std::int64_t room = width_of(contribution_range.high / base) - 1;
  const std::int64_t most = dice.one_in(2) ? room : std::min<std::int64_t>(room, 3);
  const std::int64_t least = dice.one_in(2) ? 0 : std::max<std::int64_t>(most - 2, 0);
  List contributions;
  while (std::ssize(contributions) < clubs) {
    const std::int64_t tied = base << dice.uniform({least, most});
    contributions.push_back(contribution_range.clamp(tied + (one_off ? dice.uniform({-1, 1}) : 0)));
  }
  return contributions;
}

List suggest_contributions(Dice& dice, std::int64_t clubs) {
  if (dice.one_in(3)) return dice.values(clubs, contribution_range);
  return doublings(dice, clubs, dice.one_in(3));
}

// The number of bids in the bands above that of the first bid of `contribution`.
std::int64_t bids_above(const List& contributions, std::int64_t contribution) {
  std::int64_t bids = 0;
  for (const std::int64_t other : contributions) {
    bids += std::max<std::int64_t>(width_of(other) - width_of(contribution), 0);
  }
  return bids;
}

// Mostly lets the slots run out where some club makes its first bid, or just after.
std::int64_t suggest_slots(Dice& dice, const List& contributions) {
  if (dice.one_in(4)) return dice.value(slot_range);
  const std::int64_t newcomer = contributions[dice.below(contributions.size())];
  const std::int64_t rounds = dice.pick({1, 1, 1, 3});
  return bids_above(contributions, newcomer) +
         dice.uniform({1, rounds * std::ssize(contributions)});
}

NamedInput edge(const char* name, std::int64_t slots, const List& contributions) {
  return {text::concat("edge/", name), [=] { return text_of(slots, contributions); }};
}

// Contribution i is contribution_of(i, dice).
template <class ContributionOf>
NamedInput large(const char* name, std::int64_t slots, ContributionOf contribution_of) {
  return {text::concat("large/", name), [=] {
            Dice dice(static_cast<std::uint64_t>(slots));
            List contributions;
            for (std::int64_t i = 0; i < club_range.high; ++i) {
              contributions.push_back(contribution_of(i, dice));
            }
            return text_of(slots, contributions);
          }};
}

}  // namespace

std::string Booths::generate(choice::Choices& choices) const {
  Dice& dice = choices.dice();
  const std::int64_t clubs =
      choices.draw(club_range, dice.length(club_range, choices.scale().length));
  const choice::Place length = choices.last();
  const List suggested = suggest_contributions(dice, clubs);
  const std::int64_t slots = choices.draw(slot_range, suggest_slots(dice, suggested));
  return text_of(slots, choices.draw_list(suggested, contribution_range, length));
}

List Booths::recognise(text::TokenReader& reader) const {
  auto [slots, values] = read_input(reader, contest_limits);
  values.insert(values.begin(), {std::ssize(values), slots});
  return std::move(values);
}

std::vector<NamedInput> Booths::aimed_tests() const {
  constexpr std::int64_t most = contribution_range.high;
  constexpr std::int64_t all = slot_range.high;
  const auto random = [](std::int64_t, Dice& dice) { return dice.uniform(contribution_range); };
  const auto powers = [](std::int64_t, Dice& dice) { return 1 << dice.below(30); };
  return {
      edge("one-club", 1, {1}),
      edge("one-club-all-slots", all, {most}),
      edge("one-slot", 1, {3, 7, 7, 5}),
      edge("newcomer-first", 2, {1, 2}),
      edge("larger-first", 4, {1, 2}),
      edge("earlier-first", 5, {6, 6, 6}),
      edge("fractions", 7, {2, 3, 5}),
      edge("one-apart", 3, {most - 1, most}),
      edge("one-off-a-tie", 2, {(1 << 28) - 1, (1 << 29) - 1}),
      edge("far-apart", 30, {1, most}),
      edge("far-apart-all-slots", all, {1, most, 2}),
      edge("below-any-double", 3301, {4, 6, 5}),
      edge("tiny-bids", 181, {most - 2, most - 1, most}),
      large("random", all - 1, random),
      large("random-few-slots", 54'321, random),
      large("random-some-rounds", 2'950'007, random),
      large("all-equal", all - 77, [](std::int64_t, Dice&) { return most; }),
      large("all-ones", 150'001, [](std::int64_t, Dice&) { return 1; }),
      large("powers-of-two", 1'499'000, powers),
      large("powers-of-two-all-slots", all, powers),
      large("within-fifty", 987'654'321,
            [](std::int64_t, Dice& dice) {
              return dice.uniform({most - 50, most});
            }),
      large("rising", 1'234'567, [](std::int64_t i, Dice&) { return i + 1; }),
      large("one-straggler", all, [](std::int64_t i, Dice&) { return i == 0 ? 1 : most - i; }),
  };
}

}  // namespace clove::problems::booths
