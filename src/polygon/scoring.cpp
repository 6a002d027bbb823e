#include "polygon/scoring.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>

#include "package/scoring.hpp"
#include "package/values.hpp"
#include "text/error.hpp"

namespace clove::polygon {
namespace {

using judge::Grade;
using judge::Verdict;
using ScoreTest = std::function<double(const std::string& test, const judge::Outcome&)>;

ScoreTest points_by_test(const ProblemXml& xml) {
  auto worths = std::make_shared<std::map<std::string, double>>();
  for (const DescribedTest& test : xml.tests) worths->emplace(test.input, test.points);
  return [worths, is_percent = xml.checker_gives_percent](const std::string& test,
                                                          const judge::Outcome& outcome) {
    const double worth = worths->at(test);
    if (!outcome.score || worth == 0) return outcome.failed() ? 0 : worth;
    const package::ScoreRange range{0, is_percent ? 100 : worth};
    if (!range.holds(*outcome.score)) {
      throw text::Error(fmt::format("the checker gives {} points on {}, which is outside {}",
                                    *outcome.score, text::printable(test), range.text()));
    }
    return worth * *outcome.score / range.high;
  };
}

Grade sum_of(const std::vector<Grade>& members) {
  return {package::first_failure_of(members), package::combined_score("sum", members)};
}

judge::Group group_of(const DescribedGroup& described, const std::vector<DescribedTest>& tests,
                      std::size_t first, const ScoreTest& score_test) {
  judge::Group group{.name = described.name,
                     .first_test = first,
                     .end_test = first,
                     .needs = described.needs,
                     .score_test = score_test,
                     .grade = sum_of};
  double worth = 0;
  while (group.end_test < tests.size() && tests[group.end_test].group == described.name)
    worth += tests[group.end_test++].points;
  if (described.is_all_or_nothing) {
    worth = described.points.value_or(worth);
    group.stops_at_failure = true;
    group.grade = [worth](const std::vector<Grade>& members) {
      const Verdict verdict = package::first_failure_of(members);
      return Grade{verdict, verdict == Verdict::AC ? worth : 0};
    };
  }
  group.max_score = judge::rounded_score(worth);
  return group;
}

}  // namespace

std::optional<judge::Scoring> scoring_of(const ProblemXml& xml) {
  if (!xml.has_points) return std::nullopt;
  judge::Group all{.name = "", .end_test = xml.tests.size(), .grade = sum_of};
  all.score_test = points_by_test(xml);
  double worth = 0;
  std::size_t next = 0;
  while (next < xml.tests.size() && xml.tests[next].group.empty())
    worth += xml.tests[next++].points;
  for (const DescribedGroup& described : xml.groups) {
    all.groups.push_back(group_of(described, xml.tests, next, all.score_test));
    worth += *all.groups.back().max_score;
    next = all.groups.back().end_test;
  }
  all.max_score = judge::rounded_score(worth);
  return judge::Scoring{all, false, all.max_score};
}

judge::Checker accepting_full_points(judge::Checker checker, const ProblemXml& xml,
                                     const Path& root) {
  auto worths = std::make_shared<std::map<Path, double>>();
  for (const DescribedTest& test : xml.tests) {
    if (test.points > 0) worths->emplace(root / test.input, test.points);
  }
  return [checker = std::move(checker), worths, is_percent = xml.checker_gives_percent](
             run::Runner& runner, const judge::Case& test, std::string_view output) {
    judge::Ruling ruling = checker(runner, test, output);
    if (!ruling.score) return ruling;
    // Where the package does not say what a test is worth, its answer shows that.
    std::optional<double> full;
    if (is_percent)
      full = 100;
    else if (worths->contains(test.stored))
      full = worths->at(test.stored);
    else if (test.answer)
      full = checker(runner, test, *test.answer).score;
    if (full && package::ScoreRange{*full, HUGE_VAL}.holds(*ruling.score)) ruling.fault.reset();
    return ruling;
  };
}

}  // namespace clove::polygon
