// Every input in order of size. This is what lets a search end with "all were checked".
#include "choice/enumeration.hpp"
#include "stress/strategies/strategies.hpp"

namespace clove::stress {
namespace {

class SmallestFirst final : public Strategy {
 public:
  explicit SmallestFirst(const choice::InputSource& source) : inputs_(source) {}

  std::optional<Candidate> propose() override {
    const std::int64_t covered = inputs_.steps_covered();
    std::optional<std::string> input = inputs_.advance();
    if (!input) return std::nullopt;
    return Candidate{.input = std::move(*input), .record = inputs_.record(), .note = covered};
  }

  [[nodiscard]] bool finished() const override { return inputs_.finished(); }

 private:
  choice::Enumeration inputs_;
};

}  // namespace

std::unique_ptr<Strategy> smallest_first(const choice::InputSource& source) {
  return std::make_unique<SmallestFirst>(source);
}

}  // namespace clove::stress
