#include "problems/booths/booths.hpp"

#include "problems/answer.hpp"
#include "problems/booths/format.hpp"

namespace clove::problems::booths {
namespace {

template <class Sink>
void allocate(const Input<text::Numbers>& input, Sink&& sink) {
  input.contributions.visit([&](const auto* contributions) {
    clove::booths::allocate(contributions, input.contributions.size(),
                            static_cast<std::uint64_t>(input.slots), sink);
  });
}

}  // namespace

Facts Booths::facts() const { return {"booths", "share slots among clubs by halving bids", 1}; }

void Booths::solve(text::Stream input, const text::ByteSink& answer) const {
  const auto fair = read_input(text::BulkReader(std::move(input)), library_limits);
  // Contributions are under 2^60, so no club is more than 60 slots from the mean.
  const std::uint64_t mean = static_cast<std::uint64_t>(fair.slots) / fair.contributions.size();
  text::write_line(answer, mean - std::min<std::uint64_t>(mean, 64),
                   [&fair](auto put) { allocate(fair, put); });
}

Fault Booths::check(text::Stream input, text::Stream output) const {
  const auto fair = read_input(text::BulkReader(std::move(input)), library_limits);
  const auto describe = [](std::size_t club, std::uint64_t given, std::uint64_t won) {
    return text::concat("club ", club, " is given ", text::counted(given, "slot"), ", but wins ",
                        won);
  };
  return check_numbers(std::move(output), std::ssize(fair.contributions),
                       {"club", 0, library_limits.slots}, [&](const text::Numbers& answer) {
                         Fault fault;
                         allocate(fair, compare_with(answer, fault, describe));
                         return fault;
                       });
}

}  // namespace clove::problems::booths
