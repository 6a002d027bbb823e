#include "stress/search.hpp"

#include <atomic>
#include <bit>
#include <mutex>

#include "os/interrupt.hpp"
#include "os/stopwatch.hpp"
#include "os/threads.hpp"

namespace clove::stress {
namespace {

using choice::Scale;

constexpr std::int64_t tiny = 8;
constexpr int top_level = 15;
constexpr std::int64_t top_length = std::int64_t{16} << top_level;

std::uint64_t seed_of_case(std::uint64_t seed, std::uint64_t index) {
  return choice::Random::mix(seed) + index;
}

// Cases start tiny, and most stay so. Every 32nd climbs, once through all sizes to the full limits;
// after that, each doubling of length comes half as often, so that a slow reference is rarely kept
// waiting. Where there is none to wait for, large cases come regularly.
std::int64_t length_of_case(std::uint64_t index, bool has_reference) {
  if (index < 128) return 1 + static_cast<std::int64_t>(index) * tiny / 128;
  if (index % 32 != 0) return 2 + static_cast<std::int64_t>(index % 9);
  const std::uint64_t round = index / 32 - 4;
  const std::uint64_t level = round <= 8 ? 2 * round
                              : !has_reference && round % 2 == 1
                                  ? round / 2 % (top_level + 1)
                                  : static_cast<std::uint64_t>(std::countr_zero(round));
  return level >= top_level ? Scale::unlimited : std::int64_t{16} << level;
}

std::string generated_by(const Problem& problem, std::uint64_t seed, run::Runner& runner) {
  const run::Program& generator = *problem.generator;
  const run::Limits limits = judge::helper_limits_beside(problem.limits);
  const std::uint64_t fits_an_int = choice::Random::mix(seed) % INT32_MAX + 1;
  run::Result result = runner.run(generator, limits, {.arguments = {std::to_string(fits_an_int)}});
  if (!result.exited_with(0)) run::fail_helper("generator", generator, result, limits);
  return std::move(result.output);
}

class Search {
 public:
  Search(const Problem& problem, const Solution& solution, const SearchOptions& options,
         const text::Observer& observer)
      : problem_(problem),
        solution_(solution),
        options_(options),
        observer_(observer),
        end_(options.cases.value_or(UINT64_MAX)) {}

  SearchResult run() {
    os::on_threads(options_.jobs, [this](int) { work(); });
    if (error_) std::rethrow_exception(error_);
    const std::uint64_t tried = failure_ ? end_ + 1 : finished_.load();
    const auto skipped = static_cast<std::uint64_t>(
        std::ranges::count_if(skipped_, [this](auto index) { return index < end_; }));
    return {tried - skipped, skipped, stopwatch_.seconds(), std::move(failure_)};
  }

 private:
  void work() {
    TrialRunner trials(problem_, solution_);
    for (std::uint64_t index = 0; (index = next_++) < end_;) {
      try {
        try_case(index, trials);
      } catch (const os::Interrupted&) {
        return;
      } catch (...) {
        return end_at(index, std::nullopt, std::current_exception());
      }
      const std::uint64_t finished = ++finished_;
      observer_.progress([&] {
        return fmt::format("searching: {} cases in {}", finished,
                           run::seconds_text(stopwatch_.seconds()));
      });
      if (options_.seconds && stopwatch_.seconds() >= *options_.seconds) return;
    }
  }

  void try_case(std::uint64_t index, TrialRunner& trials) {
    const std::uint64_t seed = seed_of_case(options_.seed, index);
    Scale scale{std::min(length_of_case(index, problem_.reference.has_value()), longest_.load()),
                value_bits_};
    const Start start = start_;
    std::optional<Trial> trial = trials.try_input(
        problem_.generator ? generated_by(problem_, seed, trials.runner()) : generate(seed, scale),
        start);
    if (!trial) return skip(index, scale);
    if (!trial->outcome.failed()) return;

    Failure failure{std::move(*trial), true, start};
    const auto fails_again = [&](Start how) {
      std::optional<Trial> again = trials.try_input(failure.trial.test.input, how);
      if (!again || !again->outcome.failed()) return false;
      failure.trial = std::move(*again);
      return true;
    };
    failure.repeats = fails_again(Start::ordinary);
    if (!failure.repeats && start == Start::warm && fails_again(Start::warm)) {
      start_ = Start::ordinary;  // the fork server is to blame, or luck; neither is reported
      return;
    }
    if (problem_.inputs != nullptr) {
      choice::Choices choices(seed, scale, choice::Choices::Recording::on);
      static_cast<void>(problem_.inputs->generate(choices));
      failure.script = choices.take_record();
    }
    end_at(index, std::move(failure), nullptr);
  }

  // Full limits can be more than Clove will generate.
  std::string generate(std::uint64_t seed, Scale& scale) const {
    for (;; scale.length = std::min(scale.length, top_length) / 4) {
      try {
        return problem_.inputs->generate_from(seed, scale);
      } catch (const choice::TooLarge&) {
        if (scale.length <= tiny) throw;
      }
    }
  }

  // A reference that is too slow for a tiny case may be counting up to its values.
  void skip(std::uint64_t index, Scale scale) {
    const std::lock_guard lock(mutex_);
    skipped_.push_back(index);
    const std::int64_t length = std::min(scale.length, top_length);
    longest_ =
        std::min(longest_.load(), length > 64         ? length / 4
                                  : length > 2 * tiny ? length / 2
                                                      : std::max<std::int64_t>(length - 2, 4));
    if (length < 2 * tiny)
      value_bits_ = std::min(value_bits_.load(), std::clamp(scale.value_bits / 2, 2, 10));
  }

  void end_at(std::uint64_t index, std::optional<Failure> failure, std::exception_ptr error) {
    const std::lock_guard lock(mutex_);
    if (index >= end_) return;
    end_ = index;
    failure_ = std::move(failure);
    error_ = std::move(error);
  }

  const Problem& problem_;
  const Solution& solution_;
  const SearchOptions& options_;
  const text::Observer& observer_;
  os::Stopwatch stopwatch_;
  std::atomic<std::uint64_t> next_ = 0;
  std::atomic<std::uint64_t> end_;
  std::atomic<std::uint64_t> finished_ = 0;
  std::atomic<std::int64_t> longest_ = Scale::unlimited;
  std::atomic<int> value_bits_ = Scale{}.value_bits;
  std::atomic<Start> start_ = Start::warm;
  std::mutex mutex_;
  std::vector<std::uint64_t> skipped_;
  std::optional<Failure> failure_;
  std::exception_ptr error_;
};

}  // namespace

SearchResult search(const Problem& problem, const Solution& solution, const SearchOptions& options,
                    const text::Observer& observer) {
  return Search(problem, solution, options, observer).run();
}

void search_for_shorter(Failure& failure, const Problem& problem, const Solution& solution,
                        std::uint64_t seed, std::uint64_t first) {
  const os::Stopwatch stopwatch;
  try {
    TrialRunner trials(problem, solution);
    for (std::uint64_t index = first; index < first + 200 && stopwatch.seconds() < 5; ++index) {
      std::string input = generated_by(problem, seed_of_case(seed, index), trials.runner());
      if (input.size() >= failure.trial.test.input.size()) continue;
      std::optional<Trial> trial = trials.try_input(std::move(input), Start::ordinary);
      if (trial && trial->outcome.verdict == failure.trial.outcome.verdict)
        failure.trial = std::move(*trial);
    }
  } catch (const os::Interrupted&) {
    // The shortest so far is the result.
  }
}

}  // namespace clove::stress
