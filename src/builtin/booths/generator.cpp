#include <algorithm>
#include <bit>

#include "builtin/booths/booths.hpp"

namespace clove::builtin::booths {
namespace {

constexpr Range club_range{1, contest_limits.clubs};
constexpr Range slot_range{1, contest_limits.slots};
constexpr Range contribution_range{1, contest_limits.contribution};

std::string text_of(std::int64_t slots, const List& contributions) {
  return numbers::line_of({std::ssize(contributions), slots}) + numbers::line_of(contributions);
}

std::int64_t width_of(std::int64_t value) {
  return static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>(value)));
}

// Bids tie when contributions differ by a power of two. Being one off tests a solution's precision.
List doublings(Random& random, std::int64_t clubs, bool one_off) {
  const std::int64_t base =
      random.one_in(2) ? random.pick({1, 1, 3, 5}) : random.value(contribution_range);
  const std::int64_t room = width_of(contribution_range.high / base) - 1;
  const std::int64_t most = random.one_in(2) ? room : std::min<std::int64_t>(room, 3);
  const std::int64_t least = random.one_in(2) ? 0 : std::max<std::int64_t>(most - 2, 0);
  List contributions;
  while (std::ssize(contributions) < clubs) {
    const std::int64_t tied = base << random.uniform({least, most});
    contributions.push_back(
        contribution_range.clamp(tied + (one_off ? random.uniform({-1, 1}) : 0)));
  }
  return contributions;
}

List suggest_contributions(Random& random, std::int64_t clubs) {
  if (random.one_in(3)) return random.values(clubs, contribution_range);
  return doublings(random, clubs, random.one_in(3));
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
std::int64_t suggest_slots(Random& random, const List& contributions) {
  if (random.one_in(4)) return random.value(slot_range);
  const std::int64_t newcomer = contributions[random.below(contributions.size())];
  const std::int64_t rounds = random.pick({1, 1, 1, 3});
  return bids_above(contributions, newcomer) +
         random.uniform({1, rounds * std::ssize(contributions)});
}

NamedInput edge(const char* name, std::int64_t slots, const List& contributions) {
  return {fmt::format("edge/{}", name), [=] { return text_of(slots, contributions); }};
}

// Contribution i is contribution_of(i, random).
template <class ContributionOf>
NamedInput large(const char* name, std::int64_t slots, ContributionOf contribution_of) {
  return {fmt::format("large/{}", name), [=] {
            Random random(static_cast<std::uint64_t>(slots));
            List contributions;
            for (std::int64_t i = 0; i < club_range.high; ++i) {
              contributions.push_back(contribution_of(i, random));
            }
            return text_of(slots, contributions);
          }};
}

}  // namespace

std::string Booths::generate(choice::Choices& choices) const {
  Random& random = choices.random();
  const std::int64_t clubs =
      choices.draw(club_range, random.length(club_range, choices.scale().length));
  const choice::Place length = choices.last();
  const List suggested = suggest_contributions(random, clubs);
  const std::int64_t slots = choices.draw(slot_range, suggest_slots(random, suggested));
  return text_of(slots, choices.draw_list(suggested, contribution_range, length));
}

List Booths::recognise(numbers::TokenReader& reader) const {
  const auto [slots, contributions] = read_input(reader, contest_limits);
  List values = contributions.to_vector<std::int64_t>();
  values.insert(values.begin(), {std::ssize(values), slots});
  return values;
}

std::vector<NamedInput> Booths::aimed_tests() const {
  constexpr std::int64_t most = contribution_range.high;
  constexpr std::int64_t all = slot_range.high;
  const auto uniform = [](std::int64_t, Random& random) {
    return random.uniform(contribution_range);
  };
  const auto powers = [](std::int64_t, Random& random) { return 1 << random.below(30); };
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
      large("random", all - 1, uniform),
      large("random-few-slots", 54'321, uniform),
      large("random-some-rounds", 2'950'007, uniform),
      large("all-equal", all - 77, [](std::int64_t, Random&) { return most; }),
      large("all-ones", 150'001, [](std::int64_t, Random&) { return 1; }),
      large("powers-of-two", 1'499'000, powers),
      large("powers-of-two-all-slots", all, powers),
      large("within-fifty", 987'654'321,
            [](std::int64_t, Random& random) {
              return random.uniform({most - 50, most});
            }),
      large("rising", 1'234'567, [](std::int64_t i, Random&) { return i + 1; }),
      large("one-straggler", all, [](std::int64_t i, Random&) { return i == 0 ? 1 : most - i; }),
  };
}

}  // namespace clove::builtin::booths
