#include "builtin/mountain/mountain.hpp"

#include "builtin/answer.hpp"
#include "builtin/mountain/format.hpp"

namespace clove::builtin::mountain {

Facts Mountain::facts() const {
  return {.name = "mountain",
          .summary = "lower k peaks of a skyline so that all stay peaks",
          .one_right_answer = false};
}

void Mountain::solve(text::Stream input, const numbers::ByteSink& answer) const {
  const auto skyline = read_input(numbers::BulkReader(std::move(input)), library_limits);
  skyline.heights.visit([&](const auto* heights) {
    namespace solver = clove::mountain::detail;
    const std::size_t count = skyline.heights.size();
    const std::size_t first =
        solver::first_lowered(heights, count, static_cast<std::uint64_t>(skyline.raised));
    numbers::write_line(answer, count, 0, [=](std::size_t from, std::size_t to, auto put) {
      for (std::size_t i = from; i < to; ++i) put(solver::height_before(heights, i, first));
    });
  });
}

Fault Mountain::check(text::Stream input, text::Stream output) const {
  const auto skyline = read_input(numbers::BulkReader(std::move(input)), library_limits);
  return check_numbers(
      std::move(output), std::ssize(skyline.heights), {"height", 0, library_limits.height},
      [&skyline](const numbers::Numbers& before) { return find_fault(skyline, before); });
}

}  // namespace clove::builtin::mountain
