#include "guess/steps.hpp"

#include <algorithm>
#include <set>

#include "guess/patterns.hpp"
#include "text/strings.hpp"

namespace clove::guess {
namespace {

constexpr Reach usual_reach{.sizes = 200'000, .values = 1'000'000'000};
constexpr std::size_t most_rules_named = 3;

// Gives up the rules whose evidence is in [from, to), the weakest first. They go one at a time if
// there are few enough.
void give_up(std::span<const Rule> rules, double from, double to, std::size_t most_steps,
             std::vector<PlannedStep>& plan) {
  std::vector<const Rule*> tier;
  for (const Rule& rule : rules) {
    if (rule.bits >= from && rule.bits < to) tier.push_back(&rule);
  }
  std::ranges::stable_sort(tier, {}, &Rule::bits);
  std::size_t next = 0;
  for (std::size_t step = 1; next < tier.size(); ++step) {
    const double last = tier[std::max(next + 1, step * tier.size() / most_steps) - 1]->bits;
    std::vector<std::string> claims;
    for (; next < tier.size() && tier[next]->bits <= last; ++next)
      claims.push_back(fmt::format(R"("{}")", tier[next]->with_names(tier[next]->claim)));
    if (claims.size() > most_rules_named) claims = {text::counted(claims.size(), "guess")};
    plan.push_back({RuleSet(rules, next < tier.size() ? tier[next]->bits : to),
                    {},
                    fmt::format("without {}", fmt::join(claims, ", "))});
  }
}

// The constants that may be limits. The 200005 of an array's size stands for 200000. Larger ones
// are moduli and infinities.
std::set<std::int64_t> limits_among(std::span<const std::int64_t> constants) {
  std::set<std::int64_t> limits;
  for (const std::int64_t constant : constants) {
    if (constant <= 100 || constant > 100'000'000) continue;
    std::int64_t unit = 1;
    while (unit * 10 <= constant) unit *= 10;
    const std::int64_t slack = constant % unit;
    limits.insert(slack <= unit / 8 ? constant - slack : constant);
  }
  return limits;
}

PlannedStep widened(RuleSet rules, Reach reach, std::string_view remark) {
  return {std::move(rules), reach,
          fmt::format("sizes up to {} and values up to {}{}", spelled(reach.sizes),
                      spelled(reach.values), remark)};
}

}  // namespace

std::vector<PlannedStep> plan_steps(std::span<const Rule> rules,
                                    std::span<const std::int64_t> constants) {
  std::vector<PlannedStep> plan{
      {RuleSet(rules), {}, "all that the samples show"},
      {RuleSet(rules, bits::least_value), {}, "values up to round limits"},
      {RuleSet(rules, 0), {}, "values below the samples' least"}};
  give_up(rules, 0, bits::likely, 3, plan);
  give_up(rules, bits::likely, bits::sure, 2, plan);

  // Wide ranges come with the rules again, so that what they find is likely to be valid.
  const RuleSet likely(rules, bits::likely);
  const std::set<std::int64_t> limits = limits_among(constants);
  Reach reach = usual_reach;
  if (!limits.empty()) {
    // Sizes stop at the largest constant that can be one: past it, even a right program overruns.
    const auto too_large = limits.upper_bound(widest_reach.sizes);
    if (too_large != limits.begin()) reach.sizes = *std::prev(too_large);
    for (const std::int64_t limit : {*limits.begin(), *limits.rbegin()})
      plan.push_back(widened(likely, {std::min(limit, reach.sizes), limit}, ""));
  }
  plan.push_back(widened(RuleSet(rules, 0), reach, ""));
  plan.push_back(widened(likely, reach, ", with only the likely rules"));
  plan.push_back(widened(RuleSet(rules, bits::sure), reach, ", with only the sure rules"));
  return plan;
}

}  // namespace clove::guess
