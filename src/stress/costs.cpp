#include "stress/costs.hpp"

#include <algorithm>
#include <bit>

#include "text/strings.hpp"

namespace clove::stress {
namespace {

constexpr double share_of_slow_cases = 0.4;

}  // namespace

InputClass class_of(std::string_view input) {
  std::size_t values = 0;
  std::size_t most_digits = 0;
  std::size_t digits = 0;
  for (const char byte : input) {
    digits = text::is_digit(byte) ? digits + 1 : 0;
    most_digits = std::max(most_digits, digits);
    // Digits that pass 64 bits are the letters of a word.
    if (digits > InputClass::most_digits || (digits <= 1 && !text::is_space(byte))) ++values;
  }
  return {std::min<std::size_t>(std::bit_width(values), InputClass::most_length),
          std::min(most_digits, InputClass::most_digits)};
}

bool Costs::allows(InputClass input) const {
  if (!head_start_ && time_out_seconds_ == 0) return true;
  const Runs& runs = runs_[input.length][input.digits];
  if (runs.time_outs > runs.count / 4) return false;
  return slow_seconds_ <= share_of_slow_cases * all_seconds_ + head_start_.value_or(0) ||
         if_slow(estimate(input)) == 0;
}

double Costs::advance(InputClass input) {
  const double seconds = if_slow(estimate(input));
  slow_seconds_ += seconds;
  return seconds;
}

void Costs::note(InputClass input, double seconds, bool timed_out) {
  Runs& runs = runs_[input.length][input.digits];
  runs.count += 1;
  runs.seconds += seconds;
  if (timed_out) {
    runs.time_outs += 1;
    time_out_seconds_ = seconds;
    if (input.is_long()) hopeless_length_ = std::min(hopeless_length_, input.length);
  } else {
    quickest_ = std::min(quickest_, seconds);
  }
  all_seconds_ += seconds;
  slow_seconds_ += if_slow(seconds);
}

// A class that has not run yet is at most as slow as a larger one, and at least as a smaller one.
double Costs::estimate(InputClass input) const {
  if (const Runs& own = runs_[input.length][input.digits]; own.count > 0)
    return own.seconds / own.count;
  double at_least = time_out_seconds_;
  double at_most = std::numeric_limits<double>::max();
  for (std::size_t length = 0; length < runs_.size(); ++length) {
    for (std::size_t digits = 0; digits < runs_[length].size(); ++digits) {
      const Runs& runs = runs_[length][digits];
      if (runs.count == 0) continue;
      const double mean = runs.seconds / runs.count;
      if (length <= input.length && digits <= input.digits) at_least = std::max(at_least, mean);
      if (length >= input.length && digits >= input.digits) at_most = std::min(at_most, mean);
    }
  }
  return std::min(at_least, at_most);
}

double Costs::if_slow(double seconds) const {
  return seconds > 0.005 && seconds / 8 > quickest_ ? seconds : 0;
}

}  // namespace clove::stress
