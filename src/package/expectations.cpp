#include "package/expectations.hpp"

#include <algorithm>

#include "package/glob.hpp"
#include "text/suggest.hpp"

namespace clove::package {
namespace {

bool is_among(judge::Verdict verdict, const std::vector<std::string>& names) {
  const bool passed_a_limit = verdict == judge::Verdict::MLE || verdict == judge::Verdict::OLE;
  return std::ranges::any_of(names, [&](const std::string& name) {
    return name == name_of(verdict) || (passed_a_limit && name == "RTE");
  });
}

bool is_spared(const Submission& submission, const std::string& test) {
  return std::ranges::any_of(submission.expectations, [&test](const Expectation& expectation) {
    return expectation.spares_time_limit && expectation.covers(test);
  });
}

judge::Rejection breach_of(const Expectation& expectation, const std::vector<judge::Test>& tests,
                           const Outcomes& outcomes) {
  bool required_seen = expectation.required.empty();
  bool message_seen = expectation.message.empty();
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    const std::string& test = tests[i].name;
    if (!outcomes[i] || !expectation.covers(test)) continue;
    const judge::Outcome& outcome = *outcomes[i];
    if (!expectation.permitted.empty() && !is_among(outcome.verdict, expectation.permitted)) {
      return fmt::format("{} on {} is not allowed{}{}", name_of(outcome.verdict), test,
                         outcome.reason.empty() ? "" : ": ",
                         outcome.reason.substr(0, outcome.reason.find('\n')));
    }
    required_seen |= is_among(outcome.verdict, expectation.required);
    message_seen |= outcome.message.find(expectation.message) != std::string::npos;
  }
  const std::string where =
      expectation.tests.empty() ? "no test" : "no test in " + text::printable(expectation.tests);
  if (!required_seen)
    return fmt::format("{} gives {}", where, text::listed(expectation.required, "or"));
  if (!message_seen)
    return fmt::format("{} gives the message {}", where, text::in_quotes(expectation.message));
  return std::nullopt;
}

}  // namespace

bool Expectation::covers(const std::string& test) const {
  return tests.empty() || glob_matches(tests, test);
}

bool Submission::sets_lower_bound(const std::string& test, bool legacy) const {
  if (legacy && merit != Merit::accepted) return false;
  return !is_spared(*this, test) &&
         std::ranges::any_of(expectations, [&test](const Expectation& expectation) {
           return !expectation.permitted.empty() &&
                  !is_among(judge::Verdict::TLE, expectation.permitted) && expectation.covers(test);
         });
}

bool Submission::sets_upper_bound(const std::string& test) const {
  return !is_spared(*this, test) &&
         std::ranges::any_of(expectations, [&test](const Expectation& expectation) {
           return expectation.required == std::vector<std::string>{"TLE"} &&
                  expectation.covers(test);
         });
}

judge::Rejection unmet_by_verdicts(const Submission& submission,
                                   const std::vector<judge::Test>& tests,
                                   const Outcomes& outcomes) {
  for (const Expectation& expectation : submission.expectations) {
    if (judge::Rejection breach = breach_of(expectation, tests, outcomes)) return breach;
  }
  return std::nullopt;
}

judge::Rejection unmet_by_score(const Submission& submission, const judge::Scoring& scoring,
                                const judge::Scorecard& card) {
  const judge::Grade total = *card.total();
  for (const Expectation& expectation : submission.expectations) {
    if (!expectation.score) continue;
    if (expectation.tests.empty() && !expectation.score->holds(total.score))
      return fmt::format("it scores {}, not {}", total.score, expectation.score->text());
    for (const judge::GroupResult& group : card.groups()) {
      if (glob_names(expectation.tests, group.name) && !expectation.score->holds(group.score))
        return fmt::format("it scores {} in {}, not {}", group.score, group.name,
                           expectation.score->text());
    }
  }
  if (submission.merit != Submission::Merit::partial) return std::nullopt;
  if (total.verdict != judge::Verdict::AC)
    return fmt::format("it is {} as a whole, and earns nothing", name_of(total.verdict));
  if (is_best(total.score, scoring)) return "it has the best score, so it is not partial";
  return std::nullopt;
}

bool is_best(double score, const judge::Scoring& scoring) {
  return scoring.best_score && ScoreRange{*scoring.best_score, *scoring.best_score}.holds(score);
}

}  // namespace clove::package
