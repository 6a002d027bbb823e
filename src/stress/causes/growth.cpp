// A time-out, measured: the failing input is cut down to several sizes, and the time is taken to
// follow a power of the size only if it does so all the way up to that input.
#include <algorithm>
#include <cmath>
#include <set>

#include "choice/record_edits.hpp"
#include "stress/causes/experiments.hpp"

namespace clove::stress {
namespace {

constexpr std::int64_t least_size_to_vary = 64;
constexpr double least_measurable_seconds = 0.02;
constexpr std::size_t timings_wanted = 5;

// One input at any smaller size. All its long lists get shorter together, so that a loop over n in
// a loop over q shows as a square. If it has none, its large numbers get smaller.
class ScaledInputs {
 public:
  ScaledInputs(const choice::InputSource& source, const choice::Record& failing) : source_(source) {
    choice::Choices choices(failing);
    static_cast<void>(source.generate(choices));
    record_ = choices.take_record();
    for (const choice::List& list : choice::lists_in(record_)) vary(list.length);
    varies_lengths_ = !varied_.empty();
    if (varies_lengths_) return;
    for (const choice::Place place :
         choice::values_in(record_, 0, static_cast<choice::Place>(record_.size())))
      vary(place);
  }

  // The greatest of the values that vary, which is called n. Its value is 0 if none does.
  [[nodiscard]] const choice::Choice& largest() const { return largest_; }
  [[nodiscard]] bool varies_lengths() const { return varies_lengths_; }

  // Nothing if the shape has no such input.
  [[nodiscard]] std::optional<std::string> of_size(double size) const {
    const double share = size / static_cast<double>(largest_.value);
    const auto scaled = [share](std::int64_t value) {
      return std::llround(static_cast<double>(value) * share);
    };
    choice::Record record = record_;
    for (const choice::Place place : varied_)
      at(record, place).value = scaled(at(record, place).value);
    // Otherwise the ends of queries and edges would all be clamped to the last item.
    for (choice::Choice& label : record) {
      if (label.kind == choice::Choice::Kind::value && varied_.contains(label.link) &&
          label.value > at(record, label.link).value)
        label.value = scaled(label.value);
    }
    try {
      choice::Choices choices(record);
      return source_.generate(choices);
    } catch (const choice::DeadEnd&) {
      return std::nullopt;
    }
  }

 private:
  static choice::Choice& at(choice::Record& record, choice::Place place) {
    return record[static_cast<std::size_t>(place)];
  }

  void vary(choice::Place place) {
    if (place == choice::nowhere) return;
    const choice::Choice& size = at(record_, place);
    if (size.value < least_size_to_vary || size.value == size.range.low) return;
    varied_.insert(place);
    if (size.value > largest_.value) largest_ = size;
  }

  const choice::InputSource& source_;
  choice::Record record_;
  std::set<choice::Place> varied_;
  choice::Choice largest_;
  bool varies_lengths_ = false;
};

struct SizeTiming {
  double size;
  double seconds;  // less those that the program takes to start
};

// From the least size that can be measured, upwards.
std::vector<SizeTiming> timings_of(const ScaledInputs& inputs, const Matchup& matchup) {
  const auto whole = static_cast<double>(inputs.largest().value);
  double size = std::max(1.0, static_cast<double>(inputs.largest().range.low));
  TrialRunner trials(matchup);
  std::optional<double> start_seconds;
  std::vector<SizeTiming> timings;
  while (size < whole && timings.size() < timings_wanted) {
    const std::optional<std::string> input = inputs.of_size(size);
    const std::optional<Trial> trial =
        input ? trials.try_input(*input, {.compares = false}) : std::nullopt;
    if (trial && trial->outcome.run.timed_out()) break;
    if (trial && !trial->outcome.failed()) {
      const double seconds = trial->outcome.run.seconds;
      start_seconds = std::min(start_seconds.value_or(seconds), seconds);
      if (seconds - *start_seconds >= std::max(least_measurable_seconds, *start_seconds))
        timings.push_back({size, seconds - *start_seconds});
    }
    size = std::round(size * (timings.empty() ? 2 : 1.5));
  }
  return timings;
}

double exponent_between(const SizeTiming& small, const SizeTiming& large) {
  return std::log(large.seconds / small.seconds) / std::log(large.size / small.size);
}

std::string size_text(double size) { return fmt::to_string(fmt::group_digits(std::llround(size))); }

std::string rough_time(double seconds) {
  if (seconds < 600) return fmt::format("{:.{}f} s", seconds, seconds < 10 ? 1 : 0);
  if (seconds < 7200) return fmt::format("{:.0f} minutes", seconds / 60);
  if (seconds < 3 * 86400) return fmt::format("{:.0f} hours", seconds / 3600);
  return seconds < 1000 * 86400 ? fmt::format("{:.0f} days", seconds / 86400) : "years";
}

}  // namespace

std::vector<Cause> measure_growth(const Evidence& evidence) {
  const Failure& failure = evidence.failure;
  if (failure.trial.outcome.run.ending != run::Ending::out_of_time || failure.record.empty())
    return {};
  const ScaledInputs inputs(*failure.shape.source, failure.record);
  const std::vector<SizeTiming> timings = timings_of(inputs, evidence.matchup);
  if (timings.size() < 3) return {};
  const SizeTiming& first = timings.front();
  const SizeTiming& middle = timings[timings.size() / 2];
  const SizeTiming& last = timings.back();
  const double exponent = std::round(2 * exponent_between(first, last)) / 2;
  const auto seconds_at = [&](std::int64_t size) {
    return last.seconds * std::pow(static_cast<double>(size) / last.size, exponent);
  };
  // An endless loop on this one input is not explained by the time that smaller ones take.
  const bool is_a_power =
      exponent > 0 && std::abs(exponent_between(first, middle) - exponent_between(middle, last)) <
                          std::max(0.5, exponent / 2);
  if (!is_a_power ||
      seconds_at(inputs.largest().value) < evidence.matchup.problem.rules.limits.seconds / 2)
    return {};

  const std::int64_t limit = inputs.largest().range.high;
  return {{.kind = "growth",
           .message = fmt::format(
               "time grows like {}, where n is {}: {:.2f} s at n = {} and {:.2f} s at n = {}; so "
               "about {} at the limit, n = {}",
               exponent == 1 ? "n" : fmt::format("n^{}", exponent),
               inputs.varies_lengths() ? "the length of the longest list" : "the largest number",
               first.seconds, size_text(first.size), last.seconds, size_text(last.size),
               rough_time(seconds_at(limit)), fmt::group_digits(limit)),
           .exponent = exponent}};
}

}  // namespace clove::stress
