// Learning which inputs take long, so that a few of them do not use up the search.
//
// A brute force is slow on many values or on large ones, so inputs are classed by those two.
#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <optional>
#include <string_view>

namespace clove::stress {

struct InputClass {
  static constexpr std::size_t most_length = 27;
  static constexpr std::size_t most_digits = 19;

  std::size_t length = 0;  // the bits in the count of its numbers and letters
  std::size_t digits = 0;  // of its largest number

  [[nodiscard]] bool is_long() const { return length > 7; }
};

InputClass class_of(std::string_view input);

class Costs {
 public:
  // Slow cases get a share of the time, and `head_start` seconds on top. Without one, they are not
  // held back until the reference has run out of time.
  explicit Costs(std::optional<double> head_start) : head_start_(head_start) {}

  // Whether a case of this class should run now.
  [[nodiscard]] bool allows(InputClass input) const;
  // Whether the reference has run out of time on a long input that was no longer.
  [[nodiscard]] bool is_beyond_reference(InputClass input) const {
    return input.length >= hopeless_length_;
  }

  // Books what a case is likely to take while it runs, or every thread would take a slow one at
  // once.
  double advance(InputClass input);
  void take_back(double advance) { slow_seconds_ -= advance; }

  void note(InputClass input, double seconds, bool timed_out);

 private:
  struct Runs {
    double count = 0;
    double time_outs = 0;
    double seconds = 0;
  };

  [[nodiscard]] double estimate(InputClass input) const;
  [[nodiscard]] double if_slow(double seconds) const;

  std::optional<double> head_start_;
  std::array<std::array<Runs, InputClass::most_digits + 1>, InputClass::most_length + 1> runs_{};
  std::size_t hopeless_length_ = InputClass::most_length + 1;
  double quickest_ = std::numeric_limits<double>::max();
  double time_out_seconds_ = 0;  // what the latest one took
  double all_seconds_ = 0;
  double slow_seconds_ = 0;
};

}  // namespace clove::stress
