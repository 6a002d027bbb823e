// mountain: undo the raising of some peaks of a skyline, so that every peak is still a peak.
//
// Peaks are never neighbours, so each can be lowered or not whatever happens to the others.
#ifndef CLOVE_MOUNTAIN_HPP
#define CLOVE_MOUNTAIN_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <type_traits>
#include <vector>

namespace clove::mountain {

inline constexpr std::uint64_t max_peaks = 50'000'000;
inline constexpr std::uint64_t max_height = 1'000'000'000'000'000'000;

// Whether the peak at the odd `index`, from 0, is still a peak when it is 1 lower.
template <class Value>
bool can_lower(const Value* heights, std::size_t index) {
  return heights[index] - 1 > std::max(heights[index - 1], heights[index + 1]);
}

namespace detail {

// The functions here take valid arguments.
template <class Value>
std::size_t count_lowerable(const Value* heights, std::size_t count) {
  std::size_t lowerable = 0;
  for (std::size_t peak = 1; peak < count; peak += 2) lowerable += can_lower(heights, peak);
  return lowerable;
}

// The leftmost of the `raised` rightmost peaks that can be lowered.
template <class Value>
std::size_t first_lowered(const Value* heights, std::size_t count, std::uint64_t raised) {
  std::size_t peak = count;
  // It takes at least n peaks to find n more, so a count of that many never goes too far.
  while (raised > 0) {
    const auto span = static_cast<std::size_t>(2 * raised);
    peak -= span;
    raised -= count_lowerable(heights + peak - 1, span);
  }
  return peak;
}

// Calls sink(Value) for the heights from `from`, which is even, up to but not including `to`. The
// loop has no branch, so that a compiler can turn it into vector code.
template <class Value, class Sink>
void lower(const Value* heights, std::size_t from, std::size_t to, std::size_t first_lowered,
           Sink&& sink) {
  for (std::size_t peak = from + 1; peak < to; peak += 2) {
    const bool is_lowered = can_lower(heights, peak) & (peak >= first_lowered);
    sink(heights[peak - 1]);
    sink(static_cast<Value>(heights[peak] - is_lowered));
  }
  if (to % 2 == 1) sink(heights[to - 1]);
}

}  // namespace detail

// How many peaks can be lowered, in O(count) time. Throws std::invalid_argument unless there are
// 2n+1 heights within the limits above, and those at odd indexes are higher than both neighbours.
template <class Value>
std::size_t count_lowerable(const Value* heights, std::size_t count) {
  static_assert(std::is_integral_v<Value> && sizeof(Value) <= 8);
  if (count < 3 || count % 2 == 0 || count / 2 > max_peaks) {
    throw std::invalid_argument("mountain: 2n+1 heights, for n from 1 to 5*10^7");
  }
  for (std::size_t peak = 1; peak < count; peak += 2) {
    // A negative height turns into a huge one, and is refused with those.
    const auto height = static_cast<std::uint64_t>(heights[peak]);
    const std::uint64_t neighbour = std::max(static_cast<std::uint64_t>(heights[peak - 1]),
                                             static_cast<std::uint64_t>(heights[peak + 1]));
    if (height > max_height || neighbour >= height) {
      throw std::invalid_argument("mountain: heights are 0 to 10^18, and every second is a peak");
    }
  }
  return detail::count_lowerable(heights, count);
}

// Calls sink(Value) with each height as it was before `raised` peaks grew by 1, lowering the
// rightmost peaks that can be lowered. O(count) time, O(1) memory. Throws std::invalid_argument,
// before any call of sink, unless `raised` lies between 1 and count_lowerable().
template <class Value, class Sink>
void restore(const Value* heights, std::size_t count, std::uint64_t raised, Sink&& sink) {
  if (count_lowerable(heights, count) < raised || raised < 1) {
    throw std::invalid_argument("mountain: that number of peaks cannot be lowered");
  }
  detail::lower(heights, 0, count, detail::first_lowered(heights, count, raised), sink);
}

// The same, as a vector.
template <class Value = std::uint64_t>
std::vector<Value> restore(const std::vector<Value>& heights, std::uint64_t raised) {
  std::vector<Value> before;
  before.reserve(heights.size());
  restore(heights.data(), heights.size(), raised,
          [&before](Value height) { before.push_back(height); });
  return before;
}

}  // namespace clove::mountain

#endif
