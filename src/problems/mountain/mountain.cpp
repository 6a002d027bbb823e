#include "problems/mountain/mountain.hpp"

#include "problems/answer.hpp"
#include "problems/mountain/format.hpp"

namespace clove::problems::mountain {

Facts Mountain::facts() const {
  return {.name = "mountain",
          .summary = "lower k peaks of a skyline so that all stay peaks",
          .one_right_answer = false};
}

void Mountain::solve(text::Stream input, const text::ByteSink& answer) const {
  const auto skyline = read_input(text::BulkReader(std::move(input)), library_limits);
  skyline.heights.visit([&](const auto* heights) {
    namespace solver = clove::mountain::detail;
    const std::size_t count = skyline.heights.size();
    const std::size_t first =
        solver::first_lowered(heights, count, static_cast<std::uint64_t>(skyline.raised));
    text::write_line(answer, count, 0, [=](std::size_t from, std::size_t to, auto put) {
      for (std::size_t i = from; i < to; ++i) put(solver::height_before(heights, i, first));
    });
  });
}

Fault Mountain::check(text::Stream input, text::Stream output) const {
  const auto skyline = read_input(text::BulkReader(std::move(input)), library_limits);
  return check_numbers(
      std::move(output), std::ssize(skyline.heights), {"height", 0, library_limits.height},
      [&skyline](const text::Numbers& before) { return find_fault(skyline, before); });
}

}  // namespace clove::problems::mountain
