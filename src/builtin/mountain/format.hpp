// The input of mountain, and what makes an answer right.
#pragma once

#include <clove/mountain.hpp>
#include <optional>

#include "numbers/token_reader.hpp"

namespace clove::builtin::mountain {

struct Limits {
  std::int64_t peaks;
  std::int64_t height;
};

inline constexpr Limits contest_limits{100, 100};
inline constexpr Limits library_limits{clove::mountain::max_peaks, clove::mountain::max_height};

template <class List>
struct Input {
  std::int64_t raised;
  List heights;
};

// Heights go up to each peak and down after it.
struct Zigzag {
  static bool fit(std::size_t index, std::int64_t previous, std::int64_t height) {
    return index % 2 == 1 ? height > previous : height < previous;
  }
  // How the peak among two heights that do not fit compares with the other.
  static std::string relation(std::size_t index, std::int64_t previous, std::int64_t height) {
    return fmt::format("{} its {} neighbour", height == previous ? "level with" : "lower than",
                       index % 2 == 1 ? "left" : "right");
  }
  static std::string complaint(std::size_t index, std::int64_t previous, std::int64_t height) {
    return fmt::format("position {} is not a peak: it is {}", index + index % 2,
                       relation(index, previous, height));
  }
};

inline std::size_t count_lowerable(const std::vector<std::int64_t>& heights) {
  return clove::mountain::count_lowerable(heights.data(), heights.size());
}

template <class List>
std::size_t count_lowerable(const List& heights) {
  return heights.visit([&heights](const auto* data) {
    return clove::mountain::count_lowerable(data, heights.size());
  });
}

template <class Reader>
auto read_input(Reader&& reader, const Limits& limits) {
  const std::int64_t peaks = reader.number({"the number of peaks", 1, limits.peaks});
  const std::int64_t raised = reader.number({"the number of raised peaks", 1, peaks});
  const text::Position raised_at = reader.last_token();
  reader.end_line();
  auto heights = reader.template list<Zigzag>(2 * peaks + 1, {"height", 0, limits.height});
  reader.end_line();
  reader.end_input();
  const std::size_t lowerable = count_lowerable(heights);
  if (lowerable < static_cast<std::size_t>(raised)) {
    reader.fail(raised_at, fmt::format("no answer exists: {} must be lowered, but {}{} can be",
                                       text::counted(raised, "peak"), lowerable > 0 ? "only " : "",
                                       lowerable));
  }
  return Input<decltype(heights)>{raised, std::move(heights)};
}

// `before` has as many heights as the input.
template <class List>
std::optional<std::string> find_fault(const Input<List>& input, const List& before) {
  std::int64_t lowered = 0;
  for (std::size_t i = 0; i < before.size(); ++i) {
    const auto height = static_cast<std::int64_t>(before[i]);
    const auto given = static_cast<std::int64_t>(input.heights[i]);
    if (i % 2 == 0 && height != given) {
      return fmt::format("position {} is no peak and must stay at {}, but is {}", i + 1, given,
                         height);
    }
    if (height != given && height != given - 1) {
      return fmt::format("peak {} must be {} or {}, but is {}", (i + 1) / 2, given, given - 1,
                         height);
    }
    const auto previous = static_cast<std::int64_t>(before[i > 0 ? i - 1 : 0]);
    if (i > 0 && !Zigzag::fit(i, previous, height)) {
      return fmt::format("peak {} is {}", (i + 1) / 2, Zigzag::relation(i, previous, height));
    }
    lowered += given - height;
  }
  if (lowered == input.raised) return std::nullopt;
  return fmt::format("the answer lowers {}, but must lower {}", text::counted(lowered, "peak"),
                     input.raised);
}

}  // namespace clove::builtin::mountain
