// Every input in order of size. This is what lets a search end with "all were checked".
#include "choice/enumeration.hpp"
#include "stress/strategies/strategies.hpp"

namespace clove::stress {
namespace {

constexpr std::size_t longest_small_input = 200;

class SmallestFirst final : public Strategy {
 public:
  explicit SmallestFirst(const StrategyContext& given)
      : inputs_(given.source),
        exhaustiveness_(given.exhaustiveness),
        stays_small_(given.size == Size::small) {}

  std::optional<Candidate> propose() override {
    const std::int64_t covered = inputs_.steps_covered();
    std::optional<std::string> input = inputs_.advance();
    has_given_up_ = stays_small_ && input && input->size() > longest_small_input;
    if (has_given_up_) return std::nullopt;
    if (inputs_.finished()) exhaustiveness_.note_end_of_enumeration();
    if (!input) return std::nullopt;
    exhaustiveness_.note_enumerated(covered, input->size());
    Candidate candidate = choice::Generated{std::move(*input), inputs_.record()};
    candidate.is_enumerated = true;
    return candidate;
  }

  [[nodiscard]] bool finished() const override { return has_given_up_ || inputs_.finished(); }

 private:
  choice::Enumeration inputs_;
  Exhaustiveness& exhaustiveness_;
  bool stays_small_;
  bool has_given_up_ = false;
};

}  // namespace

std::unique_ptr<Strategy> smallest_first(const StrategyContext& given) {
  return std::make_unique<SmallestFirst>(given);
}

}  // namespace clove::stress
