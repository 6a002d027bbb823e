#include "builtin/booths/booths.hpp"

#include "allocation/allocation.hpp"
#include "os/threads.hpp"

namespace clove::builtin::booths {
namespace {

// Calls use(shares). The solver's passes over a long list run on several cores.
template <class Use>
void allocate(const Input& fair, Use use) {
  const auto pass = [](std::size_t clubs, auto scan, auto merge) {
    os::in_parts(clubs, 256 << 10, os::threads_for_list(clubs), scan, merge);
  };
  fair.contributions.visit([&](const auto* contributions) {
    namespace solver = clove::booths::detail;
    const std::size_t clubs = fair.contributions.size();
    const auto slots = static_cast<std::uint64_t>(fair.slots);
    use(solver::Shares(contributions, clubs, solver::find_cut(contributions, clubs, slots, pass)));
  });
}

}  // namespace

Input read_input(numbers::TokenReader& reader, const Limits& limits) {
  const std::int64_t clubs = reader.number({"the number of clubs", 1, limits.clubs});
  const std::int64_t slots = reader.number({"the number of slots", 1, limits.slots});
  reader.end_line();
  Input input{slots, read_list(reader, clubs, {"contribution", 1, limits.contribution})};
  reader.end_line();
  reader.end_input();
  return input;
}

Facts Booths::facts() const { return {"booths", "share slots among clubs by halving bids", 1}; }

void Booths::solve(text::Stream input, const numbers::ByteSink& answer) const {
  const auto fair = read_leniently(std::move(input), library_limits);
  const std::size_t clubs = fair.contributions.size();
  // Contributions are under 2^60, so no club is more than 60 slots from the mean.
  const std::uint64_t mean = static_cast<std::uint64_t>(fair.slots) / clubs;
  allocate(fair, [&](const auto& shares) {
    numbers::write_line(answer, clubs, mean - std::min<std::uint64_t>(mean, 64),
                        [&](std::size_t from, std::span<std::uint64_t> batch) {
                          os::run_tuned([&] {
                            shares.hand_out(
                                from, from + batch.size(),
                                [out = batch.data()](std::uint64_t won) mutable { *out++ = won; });
                          });
                        });
  });
}

Rejection Booths::check(text::Stream input, text::Stream output) const {
  const auto fair = read_leniently(std::move(input), library_limits);
  const auto describe = [](std::size_t club, std::uint64_t given, std::uint64_t won) {
    return fmt::format("club {} is given {}, but wins {}", club, text::counted(given, "slot"), won);
  };
  return check_numbers(std::move(output), std::ssize(fair.contributions),
                       {"club", 0, library_limits.slots}, [&](const numbers::Numbers& answer) {
                         Rejection fault;
                         allocate(fair, [&](const auto& shares) {
                           shares.hand_out(0, answer.size(), compare_with(answer, fault, describe));
                         });
                         return fault;
                       });
}

page::Document Booths::explain(text::Stream input, std::size_t most_rows) const {
  const auto [slots, contributions] = read_leniently(std::move(input), library_limits);
  return explanation_of(
      allocation::Allocation(contributions.to_vector(), static_cast<std::uint64_t>(slots)),
      most_rows, most_rows / 2);
}

}  // namespace clove::builtin::booths
