#include "builtin/gratitude/gratitude.hpp"

namespace clove::builtin::gratitude {
namespace {

using clove::gratitude::detail::Person;

std::vector<Person> follow(const Input& day) {
  return day.presses.visit([&day](const auto* presses) {
    return clove::gratitude::detail::follow(static_cast<std::uint64_t>(day.people), presses,
                                            day.presses.size(), [](auto...) {});
  });
}

}  // namespace

Input read_input(numbers::TokenReader& reader, const Limits& limits) {
  const std::int64_t people = reader.number({"the number of people", 2, limits.people});
  const std::int64_t count = reader.number({"the number of presses", 1, limits.presses});
  reader.end_line();
  Input input{people, read_list(reader, count, {"press", 1, people})};
  reader.end_line();
  reader.end_input();
  return input;
}

Facts Gratitude::facts() const {
  return {"gratitude", "count the thank-you messages that each person gets"};
}

void Gratitude::solve(text::Stream input, const numbers::ByteSink& answer) const {
  const auto day = read_leniently(std::move(input), library_limits);
  const std::vector<Person> ring = follow(day);
  numbers::write_line(answer, ring.size(), 0, [&ring](std::size_t from, std::size_t to, auto put) {
    for (std::size_t i = from; i < to; ++i) put(ring[i].received);
  });
}

Fault Gratitude::check(text::Stream input, text::Stream output) const {
  const auto day = read_leniently(std::move(input), library_limits);
  const auto describe = [](std::size_t person, std::uint64_t given, std::uint64_t received) {
    return fmt::format("person {} gets {}, not {}", person, text::counted(received, "message"),
                       given);
  };
  return check_numbers(std::move(output), day.people, {"person", 0, library_limits.presses},
                       [&](const numbers::Numbers& answer) {
                         Fault fault;
                         std::ranges::for_each(follow(day), compare_with(answer, fault, describe),
                                               &Person::received);
                         return fault;
                       });
}

}  // namespace clove::builtin::gratitude
