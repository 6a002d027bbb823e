#include "problems/gratitude/format.hpp"
#include "problems/gratitude/gratitude.hpp"

namespace clove::problems::gratitude {
namespace {

using choice::Dice;
using choice::Range;
using List = std::vector<std::int64_t>;

constexpr Range people_range{2, contest_limits.people};
constexpr Range count_range{1, contest_limits.presses};

std::string text_of(std::int64_t people, const List& presses) {
  return text::line_of({people, std::ssize(presses)}) + text::line_of(presses);
}

// Replies happen only between neighbours, so most lists wander round the ring in short steps.
List suggest_presses(Dice& dice, std::int64_t people, std::int64_t count) {
  if (dice.one_in(3)) return dice.values(count, {1, people});
  const std::int64_t repeat_odds = dice.pick({2, 4, 1000});
  List presses{dice.value({1, people})};
  while (std::ssize(presses) < count) {
    const std::int64_t step = dice.one_in(repeat_odds) ? 0 : dice.pick({-2, -1, -1, 1, 1, 2});
    presses.push_back((presses.back() - 1 + step + people) % people + 1);
  }
  return presses;
}

NamedInput edge(const char* name, std::int64_t people, const List& presses) {
  return {text::concat("edge/", name), [=] { return text_of(people, presses); }};
}

// Press i is by sender_of(i).
NamedInput large(const char* name, std::int64_t people, std::int64_t (*sender_of)(std::int64_t)) {
  List presses;
  while (std::ssize(presses) < count_range.high) presses.push_back(sender_of(std::ssize(presses)));
  return {text::concat("large/", name), [=] { return text_of(people, presses); }};
}

}  // namespace

std::string Gratitude::generate(choice::Choices& choices) const {
  Dice& dice = choices.dice();
  const std::int64_t aim = choices.scale().length;
  const std::int64_t people = choices.draw(people_range, dice.length(people_range, aim));
  const choice::Place limit = choices.last();
  const std::int64_t count = choices.draw(count_range, dice.length(count_range, aim));
  const choice::Place length = choices.last();
  return text_of(
      people, choices.draw_list(suggest_presses(dice, people, count), {1, people}, length, limit));
}

List Gratitude::recognise(text::TokenReader& reader) const {
  auto [people, values] = read_input(reader, contest_limits);
  values.insert(values.begin(), {people, std::ssize(values)});
  return std::move(values);
}

std::vector<NamedInput> Gratitude::aimed_tests() const {
  constexpr std::int64_t all = people_range.high;
  return {
      edge("one-press", 2, {1}),
      edge("wraps-round", all, {all}),
      edge("reply-wraps-back", all, {all, 1}),
      edge("replies-again", 3, {1, 2, 2, 2}),
      edge("latest-sender", 4, {2, 3, 1, 2, 3, 2}),
      edge("sending-changes-nothing", 4, {1, 1, 2, 1}),
      large("one-person", all, [](std::int64_t) { return all; }),
      large("two-people", 2, [](std::int64_t i) { return i % 3 % 2 + 1; }),
      large("rising", all, [](std::int64_t i) { return i + 1; }),
      large("falling", all, [](std::int64_t i) { return all - i; }),
      large("round-and-round", 300, [](std::int64_t i) { return i * 7 % 300 + 1; }),
  };
}

}  // namespace clove::problems::gratitude
