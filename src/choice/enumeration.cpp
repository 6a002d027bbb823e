#include "choice/enumeration.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace clove::choice {
namespace {

// Small, since the walk moves by one at a time.
std::int64_t steps_out(const Step& step) { return std::abs(step.value - step.range.simplest()); }

// In the order 0, 1, -1, 2, -2 and so on.
std::optional<std::int64_t> next_further_out(const Step& step) {
  const auto [low, high] = step.range;
  const std::int64_t value = step.value;
  if (value > 0 && low <= -value) return -value;
  if (value <= 0 && high > 0 && 1 - value <= high) return 1 - value;
  if (value > 0 && value < high) return value + 1;
  if (value > 0) return low < -value ? std::optional(-value - 1) : std::nullopt;
  return value > low ? std::optional(value - 1) : std::nullopt;
}

}  // namespace

std::optional<std::string> Enumeration::advance() {
  std::optional<std::string> input;
  Choices choices(script_);
  try {
    input = source_.generate(choices);
  } catch (const DeadEnd&) {
    // The choices up to there still show where to go on.
  }
  record_ = choices.take_record();
  const std::int64_t steps = steps_of_script();
  if (steps <= covered_) input.reset();
  move_on(steps);
  return input;
}

// Also extends the script to all the choices that were asked for, with their ranges.
std::int64_t Enumeration::steps_of_script() {
  std::int64_t steps = 0;
  std::size_t count = 0;
  for (const Step& step : record_) {
    if (step.kind != Step::Kind::value) continue;
    if (count == script_.size()) script_.push_back({.value = step.range.simplest(), .range = {}});
    script_[count].range = step.range;
    steps += steps_out(script_[count++]);
  }
  script_.resize(count);
  return steps;
}

void Enumeration::move_on(std::int64_t steps) {
  ++walked_;
  for (; !script_.empty(); script_.pop_back()) {
    Step& last = script_.back();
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
