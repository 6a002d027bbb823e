#include "problems/booths/booths.hpp"

#include "problems/answer.hpp"
#include "problems/booths/format.hpp"

namespace clove::problems::booths {
namespace {

// Calls use(shares). The solver's passes over a long list run on several cores.
template <class Use>
void allocate(const Input<text::Numbers>& fair, Use use) {
  const auto pass = [](std::size_t clubs, auto scan, auto merge) {
    text::in_parts(clubs, 256 << 10, text::threads_for_list(clubs), scan, merge);
  };
  fair.contributions.visit([&](const auto* contributions) {
    use(clove::booths::detail::Shares(contributions, fair.contributions.size(),
                                      static_cast<std::uint64_t>(fair.slots), pass));
  });
}

}  // namespace

Facts Booths::facts() const { return {"booths", "share slots among clubs by halving bids", 1}; }

void Booths::solve(text::Stream input, const text::ByteSink& answer) const {
  const auto fair = read_input(text::BulkReader(std::move(input)), library_limits);
  const std::size_t clubs = fair.contributions.size();
  // Contributions are under 2^60, so no club is more than 60 slots from the mean.
  const std::uint64_t mean = static_cast<std::uint64_t>(fair.slots) / clubs;
  allocate(fair, [&](const auto& shares) {
    text::write_line(
        answer, clubs, mean - std::min<std::uint64_t>(mean, 64),
        [&](std::size_t from, std::size_t to, auto put) { shares.hand_out(from, to, put); });
  });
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
                         allocate(fair, [&](const auto& shares) {
                           shares.hand_out(0, answer.size(), compare_with(answer, fault, describe));
                         });
                         return fault;
                       });
}

}  // namespace clove::problems::booths
