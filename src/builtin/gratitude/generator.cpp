#include "builtin/gratitude/gratitude.hpp"

namespace clove::builtin::gratitude {
namespace {

constexpr Range people_range{2, contest_limits.people};
constexpr Range count_range{1, contest_limits.presses};

std::string text_of(std::int64_t people, const List& presses) {
  return numbers::line_of({people, std::ssize(presses)}) + numbers::line_of(presses);
}

// Replies happen only between neighbours, so most lists wander round the ring in short steps.
List suggest_presses(Random& random, std::int64_t people, std::int64_t count) {
  if (random.one_in(3)) return random.values(count, {1, people});
  const std::int64_t repeat_odds = random.pick({2, 4, 1000});
  List presses{random.value({1, people})};
  while (std::ssize(presses) < count) {
    const std::int64_t step = random.one_in(repeat_odds) ? 0 : random.pick({-2, -1, -1, 1, 1, 2});
    presses.push_back((presses.back() - 1 + step + people) % people + 1);
  }
  return presses;
}

NamedInput edge(const char* name, std::int64_t people, const List& presses) {
  return {fmt::format("edge/{}", name), [=] { return text_of(people, presses); }};
}

// Press i is by sender_of(i).
NamedInput large(const char* name, std::int64_t people, std::int64_t (*sender_of)(std::int64_t)) {
  List presses;
  while (std::ssize(presses) < count_range.high) presses.push_back(sender_of(std::ssize(presses)));
  return {fmt::format("large/{}", name), [=] { return text_of(people, presses); }};
}

}  // namespace

std::string Gratitude::generate(choice::Choices& choices) const {
  Random& random = choices.random();
  const std::int64_t aim = choices.scale().length;
  const std::int64_t people = choices.draw(people_range, random.length(people_range, aim));
  const choice::Place limit = choices.last();
  const std::int64_t count = choices.draw(count_range, random.length(count_range, aim));
  const choice::Place length = choices.last();
  return text_of(people, choices.draw_list(suggest_presses(random, people, count), {1, people},
                                           length, limit));
}

List Gratitude::recognise(numbers::TokenReader& reader) const {
  const auto [people, presses] = read_input(reader, contest_limits);
  List values = presses.to_vector<std::int64_t>();
  values.insert(values.begin(), {people, std::ssize(values)});
  return values;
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

}  // namespace clove::builtin::gratitude
