#include "problems/gratitude/gratitude.hpp"

#include "problems/answer.hpp"
#include "problems/gratitude/format.hpp"

namespace clove::problems::gratitude {
namespace {

std::vector<std::uint32_t> count_messages(const Input<text::Numbers>& day) {
  return day.presses.visit([&day](const auto* presses) {
    return clove::gratitude::detail::received(static_cast<std::uint64_t>(day.people), presses,
                                              day.presses.size());
  });
}

}  // namespace

Facts Gratitude::facts() const {
  return {"gratitude", "count the thank-you messages that each person gets"};
}

void Gratitude::solve(text::Stream input, const text::ByteSink& answer) const {
  const auto day = read_input(text::BulkReader(std::move(input)), library_limits);
  const std::vector<std::uint32_t> received = count_messages(day);
  text::write_line(answer, received.size(), 0, [&](std::size_t from, std::size_t to, auto put) {
    std::for_each(received.data() + from, received.data() + to, put);
  });
}

Fault Gratitude::check(text::Stream input, text::Stream output) const {
  const auto day = read_input(text::BulkReader(std::move(input)), library_limits);
  const auto describe = [](std::size_t person, std::uint64_t given, std::uint64_t received) {
    return text::concat("person ", person, " gets ", text::counted(received, "message"), ", not ",
                        given);
  };
  return check_numbers(std::move(output), day.people, {"person", 0, library_limits.presses},
                       [&](const text::Numbers& answer) {
                         Fault fault;
                         std::ranges::for_each(count_messages(day),
                                               compare_with(answer, fault, describe));
                         return fault;
                       });
}

}  // namespace clove::problems::gratitude
