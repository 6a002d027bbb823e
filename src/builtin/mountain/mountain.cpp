#include "builtin/mountain/mountain.hpp"

#include "os/threads.hpp"

namespace clove::builtin::mountain {
namespace {

namespace solver = clove::mountain::detail;

// Heights go up to each peak and down after it. `index`, from 0, is that of `height`.
bool may_follow(std::size_t index, std::int64_t previous, std::int64_t height) {
  return index % 2 == 1 ? height > previous : height < previous;
}

bool zigzags(std::size_t first, std::span<const std::int64_t> heights) {
  bool holds = false;
  os::run_tuned([&holds, first, heights] {
    // A sum with no branch can be vector code. Heights are not negative, so no difference
    // overflows.
    std::uint64_t faults = 0;

    for (std::size_t i = 1; i < heights.size(); ++i) {
      const std::int64_t rise = heights[i] - heights[i - 1];
      const std::int64_t sign = static_cast<std::int64_t>((first + i) % 2) - 1;  // -1 after a peak
      faults += (rise ^ sign) - sign <= 0;
    }
    holds = faults == 0;
  });
  return holds;
}

// How the peak compares with its neighbour, when `height` may not follow `previous`.
std::string relation(std::size_t index, std::int64_t previous, std::int64_t height) {
  return fmt::format("{} its {} neighbour", height == previous ? "level with" : "lower than",
                     index % 2 == 1 ? "left" : "right");
}

std::string not_a_peak(std::size_t index, std::int64_t previous, std::int64_t height) {
  return fmt::format("position {} is not a peak: it is {}", index + index % 2,
                     relation(index, previous, height));
}

// `before` has as many heights as the input.
Rejection find_fault(const Input& input, const numbers::Numbers& before) {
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
    if (i > 0 && !may_follow(i, previous, height)) {
      return fmt::format("peak {} is {}", (i + 1) / 2, relation(i, previous, height));
    }
    lowered += given - height;
  }
  if (lowered == input.raised) return std::nullopt;
  return fmt::format("the answer lowers {}, but must lower {}", text::counted(lowered, "peak"),
                     input.raised);
}

}  // namespace

Input read_input(numbers::TokenReader& reader, const Limits& limits) {
  const std::int64_t peaks = reader.number({"the number of peaks", 1, limits.peaks});
  const std::int64_t raised = reader.number({"the number of raised peaks", 1, peaks});
  const text::Position raised_at = reader.last_token();
  reader.end_line();
  Input input{raised, read_list(reader, 2 * peaks + 1, {"height", 0, limits.height},
                                {zigzags, not_a_peak})};
  reader.end_line();
  reader.end_input();
  input.heights.visit([&input](const auto* heights) {
    const std::size_t count = input.heights.size();
    const auto count_part = [heights](std::size_t from, std::size_t to) {
      return static_cast<std::int64_t>(solver::count_lowerable(heights + from, to - from));
    };
    os::in_parts(count, 256 << 10, os::threads_for_list(count), count_part,
                 [&input](std::int64_t part) { input.lowerable += part; });
  });
  if (input.lowerable < raised) {
    reader.fail(raised_at, fmt::format("no answer exists: {} must be lowered, but {}{} can be",
                                       text::counted(raised, "peak"),
                                       input.lowerable > 0 ? "only " : "", input.lowerable));
  }
  return input;
}

Facts Mountain::facts() const {
  return {.name = "mountain",
          .summary = "lower k peaks of a skyline so that all stay peaks",
          .one_right_answer = false};
}

void Mountain::solve(text::Stream input, const numbers::ByteSink& answer) const {
  const auto skyline = read_leniently(std::move(input), library_limits);
  skyline.heights.visit([&](const auto* heights) {
    const std::size_t count = skyline.heights.size();
    std::size_t first = 0;
    os::run_tuned([&] {
      first = solver::first_lowered(heights, count, static_cast<std::uint64_t>(skyline.raised));
    });
    numbers::write_line(answer, count, 0, [=](std::size_t from, std::span<std::uint64_t> batch) {
      os::run_tuned([=] {
        solver::lower(heights, from, from + batch.size(), first,
                      [out = batch.data()](std::uint64_t height) mutable { *out++ = height; });
      });
    });
  });
}

Rejection Mountain::check(text::Stream input, text::Stream output) const {
  const auto skyline = read_leniently(std::move(input), library_limits);
  return check_numbers(
      std::move(output), std::ssize(skyline.heights), {"height", 0, library_limits.height},
      [&skyline](const numbers::Numbers& before) { return find_fault(skyline, before); });
}

}  // namespace clove::builtin::mountain
