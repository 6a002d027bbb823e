#include "stress/many/case_bank.hpp"

#include <algorithm>
#include <mutex>

#include "choice/random.hpp"
#include "os/interrupt.hpp"
#include "stress/forwarding_programs.hpp"

namespace clove::stress {
namespace {

constexpr std::size_t most_banked_bytes = std::size_t{256} << 20;
constexpr std::size_t smallest_cases_first = 200;

// A host on which a solution is not run, but its case is noted.
class Bank final : public Host {
 public:
  explicit Bank(const Host& host) : host_(host) {}

  [[nodiscard]] std::unique_ptr<Programs> programs_for(const Problem& problem,
                                                       const Solution& solution) const override {
    return std::make_unique<Teller>(*this, host_.programs_for(problem, solution));
  }
  [[nodiscard]] double now() const override { return host_.now(); }

  std::vector<judge::Case> take() { return std::move(cases_); }

 private:
  class Teller final : public ForwardingPrograms {
   public:
    Teller(const Bank& bank, std::unique_ptr<Programs> real)
        : ForwardingPrograms(std::move(real)), bank_(bank) {}

    judge::Outcome run_solution(const judge::Case& test, const run::Limits& /*limits*/,
                                Start /*start*/, UseChecker /*checker*/) override {
      const std::size_t bytes = test.input.size() + (test.answer ? test.answer->size() : 0);
      const std::lock_guard lock(bank_.mutex_);
      // Each case may take half of the room that is left, so small ones always fit.
      if (test.stored.empty() && bytes <= (most_banked_bytes - bank_.bytes_) / 2) {
        bank_.cases_.push_back(test);
        bank_.bytes_ += bytes;
      }
      return {};
    }

   private:
    const Bank& bank_;
  };

  const Host& host_;
  mutable std::mutex mutex_;
  mutable std::vector<judge::Case> cases_;
  mutable std::size_t bytes_ = 0;
};

}  // namespace

std::vector<judge::Case> bank_cases(const Matchup& of_the_reference, const SearchOptions& options,
                                    const text::Observer& observer) {
  Bank bank(of_the_reference.host);
  const SearchResult result =
      search({of_the_reference.problem, of_the_reference.solution, bank}, options, observer);
  os::throw_if_interrupted();
  if (result.cases == result.stats.tests + result.stats.without_reference &&
      !result.stats.all_inputs) {
    throw text::Error("the search checked nothing, since " + (result.stats.first_drop.empty()
                                                                  ? "the reference ran out of time"
                                                                  : result.stats.first_drop));
  }
  if (result.stats.answers_go_to_a_file())
    throw text::Error("the reference answers in a file; give --output-file");

  // Threads brought them in any order.
  std::vector<judge::Case> cases = bank.take();
  std::ranges::sort(cases, {}, [](const judge::Case& test) {
    return std::tuple(test.input.size(), std::string_view(test.input), !test.answer);
  });
  cases.erase(
      std::unique(cases.begin(), cases.end(), [](auto& a, auto& b) { return a.input == b.input; }),
      cases.end());
  choice::Random random(options.seed);
  for (auto last = std::ssize(cases) - 1; last > std::int64_t{smallest_cases_first}; --last)
    std::swap(cases[static_cast<std::size_t>(last)],
              cases[static_cast<std::size_t>(random.uniform({smallest_cases_first, last}))]);
  return cases;
}

}  // namespace clove::stress
