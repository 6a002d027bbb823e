// A generator program makes its inputs unseen, so all there is to choose is its seed.
#include "stress/strategies/given_inputs.hpp"

namespace clove::stress {
namespace {

class GeneratorRuns final : public Strategy {
 public:
  explicit GeneratorRuns(std::uint64_t seed) : seed_(seed) {}

  std::optional<Candidate> propose() override {
    Candidate candidate;
    candidate.generator_seed = generator_seed(seed_, next_++);
    return candidate;
  }

 private:
  std::uint64_t seed_;
  std::uint64_t next_ = 0;
};

}  // namespace

// It fits an int.
std::uint64_t generator_seed(std::uint64_t seed, std::uint64_t index) {
  return choice::Random::mix(choice::Random::mix(seed) + index) % INT32_MAX + 1;
}

std::unique_ptr<Strategy> generator_runs(std::uint64_t seed) {
  return std::make_unique<GeneratorRuns>(seed);
}

}  // namespace clove::stress
