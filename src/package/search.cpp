#include "package/search.hpp"

#include <algorithm>

#include "os/interrupt.hpp"
#include "stress/strategies/given_inputs.hpp"

namespace clove::package {
namespace {

// The reference gives the answers, so it would pass whatever it did.
std::vector<stress::Suspect> suspects_in(const Verification& verification,
                                         const run::Program& reference) {
  std::vector<stress::Suspect> suspects;
  for (const CheckResult& result : verification.submissions) {
    if (result.passing && result.passing->program.name != reference.name)
      suspects.push_back({result.name, *result.passing});
  }
  return suspects;
}

void search_opened(judge::Problem problem, const stress::ManyOptions& options,
                   const text::Observer& observer, Verification& verification) {
  if (!problem.oracle.reference) {
    verification.unchecked.emplace_back("new inputs (no accepted submission can be run)");
    return;
  }
  const std::vector<stress::Suspect> suspects =
      suspects_in(verification, *problem.oracle.reference);
  if (suspects.empty()) {
    verification.unchecked.emplace_back("new inputs (none but the reference passes every test)");
    return;
  }
  keep_smallest_tests(problem);
  verification.search = stress::search_many(problem, suspects, options, observer);
  verification.interrupted = verification.search->is_interrupted;
}

}  // namespace

std::size_t keep_smallest_tests(judge::Problem& problem) {
  constexpr std::size_t most = 20;
  problem.scoring.reset();
  std::vector<std::size_t> order = stress::tests_by_size(problem);
  order.resize(std::min(order.size(), most));
  std::ranges::sort(order);
  std::vector<judge::Test> kept;
  kept.reserve(order.size());
  for (const std::size_t index : order) kept.push_back(problem.tests[index]);
  return std::exchange(problem.tests, kept).size() - kept.size();
}

void search_passing_submissions(const std::function<judge::Problem(double seconds)>& open,
                                const stress::ManyOptions& options, const text::Observer& observer,
                                Verification& verification) {
  if (verification.interrupted) return;
  if (std::ranges::count(verification.validators, Status::failed, &CheckResult::status) > 0) {
    verification.unchecked.emplace_back("new inputs (the validators have not passed)");
    return;
  }
  try {
    search_opened(open(verification.time_limit()), options, observer, verification);
  } catch (const os::Interrupted&) {
    verification.interrupted = true;
  }
}

}  // namespace clove::package
