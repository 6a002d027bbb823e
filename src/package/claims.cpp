#include "package/claims.hpp"

#include <algorithm>

#include "text/suggest.hpp"

namespace clove::package {
namespace {

judge::Rejection breach_of(const Claim& claim, const judge::Problem& problem,
                           const Outcomes& outcomes) {
  bool required_seen = claim.required.empty();
  bool message_seen = claim.message.empty();
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    const std::string& test = problem.tests[i].name;
    if (!outcomes[i] || !claim.covers(test)) continue;
    const judge::Outcome& outcome = *outcomes[i];
    const std::string_view verdict = format_verdict(outcome.verdict);
    if (!claim.permitted.empty() && std::ranges::count(claim.permitted, verdict) == 0) {
      return fmt::format("{} on {} is not allowed{}{}", name_of(outcome.verdict), test,
                         outcome.reason.empty() ? "" : ": ",
                         outcome.reason.substr(0, outcome.reason.find('\n')));
    }
    required_seen |= std::ranges::count(claim.required, verdict) > 0;
    message_seen |= outcome.message.find(claim.message) != std::string::npos;
  }
  const std::string where =
      claim.tests.empty() ? "no test" : "no test in " + text::printable(claim.tests);
  if (!required_seen) return fmt::format("{} gives {}", where, text::listed(claim.required, "or"));
  if (!message_seen)
    return fmt::format("{} gives the message {}", where, text::in_quotes(claim.message));
  return std::nullopt;
}

}  // namespace

judge::Rejection broken_verdict_claim(const Submission& submission, const judge::Problem& problem,
                                      const Outcomes& outcomes) {
  for (const Claim& claim : submission.claims) {
    if (judge::Rejection breach = breach_of(claim, problem, outcomes)) return breach;
  }
  return std::nullopt;
}

judge::Rejection broken_score_claim(const Submission& submission, const judge::Scoring& scoring,
                                    const judge::Scorecard& card) {
  const judge::Grade total = *card.total();
  for (const Claim& claim : submission.claims) {
    if (!claim.score) continue;
    if (claim.tests.empty() && !claim.score->holds(total.score))
      return fmt::format("it scores {}, not {}", total.score, claim.score->text());
    for (const judge::GroupResult& group : card.groups()) {
      if (glob_names(claim.tests, group.name) && !claim.score->holds(group.score))
        return fmt::format("it scores {} in {}, not {}", group.score, group.name,
                           claim.score->text());
    }
  }
  if (!submission.claims_partial_score) return std::nullopt;
  if (total.verdict != judge::Verdict::AC)
    return fmt::format("it is {} as a whole, and earns nothing", name_of(total.verdict));
  if (is_best(total.score, scoring)) return "it has the best score, so it is not partial";
  return std::nullopt;
}

bool is_best(double score, const judge::Scoring& scoring) {
  return scoring.best_score && ScoreRange{*scoring.best_score, *scoring.best_score}.holds(score);
}

}  // namespace clove::package
