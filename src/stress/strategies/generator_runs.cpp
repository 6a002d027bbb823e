// A generator program makes its inputs unseen, so all there is to choose is its seed. Several take
// turns, and one that takes no seed runs once.
#include <deque>

#include "judge/generator_calls.hpp"
#include "stress/strategies/given_inputs.hpp"

namespace clove::stress {
namespace {

class GeneratorRuns final : public Strategy {
 public:
  GeneratorRuns(std::span<const judge::GeneratorCall> calls, std::uint64_t seed) : seed_(seed) {
    for (const judge::GeneratorCall& call : calls) waiting_.push_back(&call);
  }

  std::optional<Candidate> propose() override {
    Candidate candidate;
    candidate.generator = waiting_.front();
    candidate.generator_seed = generator_seed(seed_, next_++);
    candidate.is_foreign = true;
    waiting_.pop_front();
    if (judge::takes_a_seed(*candidate.generator)) waiting_.push_back(candidate.generator);
    return candidate;
  }

  [[nodiscard]] bool finished() const override { return waiting_.empty(); }

 private:
  std::deque<const judge::GeneratorCall*> waiting_;
  std::uint64_t seed_;
  std::uint64_t next_ = 0;
};

}  // namespace

// It fits an int.
std::uint64_t generator_seed(std::uint64_t seed, std::uint64_t index) {
  return choice::Random::mix(choice::Random::mix(seed) + index) % INT32_MAX + 1;
}

std::unique_ptr<Strategy> generator_runs(std::span<const judge::GeneratorCall> calls,
                                         std::uint64_t seed) {
  return std::make_unique<GeneratorRuns>(calls, seed);
}

}  // namespace clove::stress
