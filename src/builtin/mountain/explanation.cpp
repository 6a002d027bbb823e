#include "builtin/mountain/mountain.hpp"

namespace clove::builtin::mountain {
namespace {

using page::Drawing;
using Heights = std::vector<std::uint64_t>;

// Peaks count from 0 here.
struct Skylines {
  Heights now;
  Heights before;

  [[nodiscard]] std::size_t peaks() const { return now.size() / 2; }
  [[nodiscard]] bool is_lowered(std::size_t peak) const {
    return before[2 * peak + 1] != now[2 * peak + 1];
  }
  [[nodiscard]] bool can_lower(std::size_t peak) const {
    return clove::mountain::can_lower(now.data(), 2 * peak + 1);
  }
};

std::string fate_of(const Skylines& skylines, std::size_t peak) {
  const Heights& now = skylines.now;
  if (skylines.is_lowered(peak)) return fmt::format("lowered to {}", skylines.before[2 * peak + 1]);
  if (skylines.can_lower(peak)) return "could be lowered, but is not needed";
  const bool left = now[2 * peak] + 1 == now[2 * peak + 1];
  const bool right = now[2 * peak + 2] + 1 == now[2 * peak + 1];
  return fmt::format("cannot be: it would be level with {}", left && right ? "both neighbours"
                                                             : left        ? "its left neighbour"
                                                                           : "its right neighbour");
}

text::Table table_of(const Skylines& skylines, page::Window window) {
  text::Table table{"rrrrl", {{"peak", "left", "height", "right", "lowered?"}}};
  page::add_gap(table, window.begin, "peak");
  for (std::size_t peak = window.begin; peak < window.end; ++peak) {
    const auto height = [&](std::size_t offset) {
      return std::to_string(skylines.now[2 * peak + offset]);
    };
    table.rows.push_back(
        {std::to_string(peak + 1), height(0), height(1), height(2), fate_of(skylines, peak)});
  }
  page::add_gap(table, skylines.peaks() - window.end, "peak");
  return table;
}

page::Figure draw(const Skylines& skylines, bool as_answered, page::Window window) {
  const Heights& heights = as_answered ? skylines.before : skylines.now;
  const std::size_t first = 2 * window.begin;
  const std::size_t count = 2 * (window.end - window.begin) + 1;
  const auto [lowest, highest] = std::ranges::minmax(std::span(skylines.now).subspan(first, count));
  std::vector<Drawing::Point> outline{{20, 190}};
  for (std::size_t i = 0; i < count; ++i) {
    outline.push_back({20 + 440 * static_cast<double>(i) / static_cast<double>(count - 1),
                       165 - 125 * static_cast<double>(heights[first + i] - lowest) /
                                 static_cast<double>(highest - lowest)});
  }
  outline.push_back({460, 190});

  Drawing drawing;
  drawing.path(outline, "tinted");
  for (std::size_t i = 0; i < count; ++i) {
    const auto [x, y] = outline[i + 1];
    const std::size_t peak = (first + i) / 2;
    if (highest < 100'000)
      drawing.label({x, y + (i % 2 == 1 ? -16 : 13)}, std::to_string(heights[first + i]), "clear");
    if (i % 2 == 0) continue;
    if (skylines.peaks() < 100'000) drawing.label({x, 202}, std::to_string(peak + 1), "small");
    if (!as_answered)
      drawing.circle({x, y}, 5, skylines.can_lower(peak) ? "solid" : "hollow");
    else if (skylines.is_lowered(peak))
      drawing.path({{x - 6, y - 37}, {x + 6, y - 37}, {x, y - 27}, {x - 6, y - 37}}, "solid");
  }
  const std::string part =
      count < heights.size() ? fmt::format(", peaks {} to {}", window.begin + 1, window.end) : "";
  const std::string caption =
      as_answered
          ? fmt::format(
                "The answer: the skyline before the raising{}. An arrow marks each lowered peak.",
                part)
          : fmt::format(
                "The input: the skyline after the raising{}. Filled peaks can be lowered, and "
                "hollow ones cannot.",
                part);
  return {drawing.finish(212, caption), caption};
}

}  // namespace

page::Document Mountain::explain(text::Stream input, std::size_t most_rows) const {
  const auto [raised, heights, lowerable] = read_leniently(std::move(input), library_limits);
  Skylines skylines{heights.to_vector(), {}};
  skylines.before = clove::mountain::restore(skylines.now, static_cast<std::uint64_t>(raised));
  std::size_t first_lowered = 0;
  while (!skylines.is_lowered(first_lowered)) ++first_lowered;

  const page::Window drawn(skylines.peaks(), first_lowered, 10);
  return {
      fmt::format("Mountain: lowering {} of {}", raised, text::counted(skylines.peaks(), "peak")),
      {{"Peaks",
        {"A peak can be lowered only if it is at least 2 above both of its neighbours.",
         fmt::format("{} of {} can be, and {} must be. {}", lowerable,
                     text::counted(skylines.peaks(), "peak"), raised,
                     lowerable == raised
                         ? "So this is the only answer."
                         : "Any choice among them is right; this answer takes the rightmost.")},
        table_of(skylines, {skylines.peaks(), first_lowered, most_rows}),
        {draw(skylines, false, drawn), draw(skylines, true, drawn)}}}};
}

}  // namespace clove::builtin::mountain
