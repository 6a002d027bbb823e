// How a scoring problem turns the outcomes of its tests into points. Scorecard applies it.
#pragma once

#include <functional>

#include "judge/verdict.hpp"

namespace clove::judge {

struct Grade {
  Verdict verdict = Verdict::AC;
  double score = 0;
};

// Consecutive tests that are graded together. Its members are the groups inside it, and the tests
// that are in none of those.
struct Group {
  std::string name;
  std::size_t first_test = 0;
  std::size_t end_test = 0;  // a group is never empty
  std::vector<Group> groups = {};
  std::optional<double> max_score = {};

  bool stops_at_failure = false;        // the members after one that fails are not run
  std::vector<std::string> needs = {};  // it is run only if these earlier groups have passed

  // Both throw if the problem breaks its own rules, and may be called from any thread.
  std::function<double(const std::string& test, const Outcome&)> score_test = {};
  std::function<Grade(const std::vector<Grade>& members)> grade = {};
};

struct Scoring {
  Group all;
  bool lower_is_better = false;
  std::optional<double> best_score = {};
};

// To six decimals at most, so that a sum of thirds is 100.
double rounded_score(double score);

}  // namespace clove::judge
