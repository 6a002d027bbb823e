// The problem's own tests come first. Those that the source recognises become parents of others.
#include <algorithm>
#include <numeric>

#include "stress/strategies/given_inputs.hpp"

namespace clove::stress {
namespace {

class GivenTests final : public Strategy {
 public:
  GivenTests(std::span<const judge::Test> tests, std::span<const std::size_t> order,
             const choice::InputSource* source)
      : tests_(tests), order_(order), source_(source) {}

  std::optional<Candidate> propose() override {
    const std::size_t number = order_[next_++];
    return candidate_of(tests_[number].load(), number, source_);
  }

  [[nodiscard]] bool finished() const override { return next_ == order_.size(); }

 private:
  std::span<const judge::Test> tests_;
  std::span<const std::size_t> order_;
  const choice::InputSource* source_;
  std::size_t next_ = 0;
};

}  // namespace

std::vector<std::size_t> tests_by_size(const judge::Problem& problem) {
  if (problem.origin.is_built_in) return {};
  std::vector<std::size_t> sizes;
  sizes.reserve(problem.tests.size());
  for (const judge::Test& test : problem.tests) sizes.push_back(test.load().input.size());
  std::vector<std::size_t> order(sizes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&sizes](std::size_t test) { return sizes[test]; });
  return order;
}

Candidate candidate_of(const judge::Case& test, std::size_t number,
                       const choice::InputSource* source) {
  Candidate candidate;
  candidate.input = test.input;
  candidate.test = number;
  std::optional<choice::Generated> known;
  if (source != nullptr) known = recognised(*source, test.input);
  candidate.is_foreign = !known || known->input != test.input;
  if (known) candidate.record = std::move(known->record);
  return candidate;
}

std::unique_ptr<Strategy> given_tests(std::span<const judge::Test> tests,
                                      std::span<const std::size_t> order,
                                      const choice::InputSource* source) {
  return std::make_unique<GivenTests>(tests, order, source);
}

}  // namespace clove::stress
