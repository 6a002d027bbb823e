#include "choice/enumeration.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace clove::choice {
namespace {

// Small, since the walk moves by one at a time.
std::int64_t steps_out(const Choice& choice) {
  return std::abs(choice.value - choice.range.simplest());
}

bool is_at_its_start(const Choice& choice) {
  return choice.kind != Choice::Kind::value || choice.value == choice.range.simplest();
}

// In the order 0, 1, -1, 2, -2 and so on.
std::optional<std::int64_t> next_further_out(const Choice& choice) {
  const auto [low, high] = choice.range;
  const std::int64_t value = choice.value;
  if (value > 0 && low <= -value) return -value;
  if (value <= 0 && high > 0 && 1 - value <= high) return 1 - value;
  if (value > 0 && value < high) return value + 1;
  if (value > 0) return low < -value ? std::optional(-value - 1) : std::nullopt;
  return value > low ? std::optional(value - 1) : std::nullopt;
}

}  // namespace

std::optional<std::string> Enumeration::advance() {
  std::optional<std::string> input;
  Choices choices(odometer_);
  try {
    input = source_.generate(choices);
  } catch (const DeadEnd&) {
    // The choices up to there still show where to go on.
  }
  record_ = choices.take_record();
  const std::int64_t steps = steps_of_odometer();
  if (covered_ < 0) starts_at_smallest_ = input && std::ranges::all_of(record_, is_at_its_start);
  if (steps <= covered_) input.reset();
  move_on(steps);
  return input;
}

// Also extends the odometer to all the choices that were asked for, with their ranges.
std::int64_t Enumeration::steps_of_odometer() {
  std::int64_t steps = 0;
  std::size_t count = 0;
  for (const Choice& choice : record_) {
    if (choice.kind != Choice::Kind::value) continue;
    if (count == odometer_.size())
      odometer_.push_back({.value = choice.range.simplest(), .range = {}});
    odometer_[count].range = choice.range;
    steps += steps_out(odometer_[count++]);
  }
  odometer_.resize(count);
  return steps;
}

void Enumeration::move_on(std::int64_t steps) {
  ++walked_;
  for (; !odometer_.empty(); odometer_.pop_back()) {
    Choice& last = odometer_.back();
    steps -= steps_out(last);
    const std::optional<std::int64_t> next = next_further_out(last);
    if (!next) continue;
    last.value = *next;
    if (steps + steps_out(last) <= bound_) return;
    left_some_out_ = true;
  }
  start_next_pass();
}

// Each pass should be two to four times as long as the last, so that little is walked twice.
void Enumeration::start_next_pass() {
  finished_ = !std::exchange(left_some_out_, false);
  std::int64_t growth = bound_ - covered_;
  if (walked_ < 2 * walked_before_) growth = std::min(2 * growth, bound_ + 1);
  if (walked_ > 4 * walked_before_) growth = std::max<std::int64_t>(growth / 2, 1);
  covered_ = bound_;
  bound_ += growth;
  walked_before_ = std::exchange(walked_, 0);
}

}  // namespace clove::choice
