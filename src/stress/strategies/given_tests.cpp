// The problem's own tests come first. Those that the source recognises become parents of others.
#include <algorithm>
#include <numeric>

#include "stress/strategies/strategies.hpp"

namespace clove::stress {
namespace {

class GivenTests final : public Strategy {
 public:
  explicit GivenTests(const judge::Problem& problem)
      : problem_(problem), order_(tests_by_size(problem)) {}

  std::optional<Candidate> propose() override {
    const std::size_t test = order_[next_++];
    Candidate candidate{.input = problem_.tests[test].load().input, .test = test};
    std::optional<Candidate> known;
    if (problem_.inputs.source) known = recognised(*problem_.inputs.source, candidate.input);
    candidate.is_foreign = !known || known->input != candidate.input;
    if (known) candidate.record = std::move(known->record);
    return candidate;
  }

  [[nodiscard]] bool finished() const override { return next_ == order_.size(); }

 private:
  const judge::Problem& problem_;
  std::vector<std::size_t> order_;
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

std::unique_ptr<Strategy> given_tests(const judge::Problem& problem) {
  return std::make_unique<GivenTests>(problem);
}

}  // namespace clove::stress
