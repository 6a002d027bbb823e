#include "problems/gratitude/gratitude.hpp"

#include "problems/answer.hpp"
#include "problems/gratitude/format.hpp"

namespace clove::problems::gratitude {
namespace {

template <class Sink>
void count_messages(const Input<text::Numbers>& input, Sink&& sink) {
  input.presses.visit([&](const auto* presses) {
    clove::gratitude::count_messages(static_cast<std::uint64_t>(input.people), presses,
                                     input.presses.size(), sink);
  });
}

}  // namespace

Facts Gratitude::facts() const {
  return {"gratitude", "count the thank-you messages that each person gets"};
}

void Gratitude::solve(text::Stream input, const text::ByteSink& answer) const {
  const auto day = read_input(text::BulkReader(std::move(input)), library_limits);
  text::write_line(answer, 0, [&day](auto put) { count_messages(day, put); });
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
                         count_messages(day, compare_with(answer, fault, describe));
                         return fault;
                       });
}

}  // namespace clove::problems::gratitude
