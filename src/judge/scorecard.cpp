#include "judge/scorecard.hpp"

#include <cmath>

namespace clove::judge {

double rounded_score(double score) {
  return std::abs(score) < 1e9 ? std::round(score * 1e6) / 1e6 + 0.0 : score;  // never -0
}

Scorecard::Scorecard(const Problem& problem) : problem_(problem), open_{{&problem.scoring->all}} {
  advance();
}

double Scorecard::add(const Outcome& outcome) {
  OpenGroup& open = open_.back();
  const double score = open.group->score_test(problem_.tests[next_test_++].name, outcome);
  open.members.push_back({outcome.verdict, score});
  advance();
  return rounded_score(score);
}

// Opens and closes groups until a test is due.
void Scorecard::advance() {
  while (!open_.empty()) {
    auto& [group, entered, members] = open_.back();
    const bool has_just_failed = !members.empty() && members.back().verdict != Verdict::AC;
    if (next_test_ == group->end_test || (group->stops_at_failure && has_just_failed))
      close();
    else if (entered < group->groups.size() && group->groups[entered].first_test == next_test_)
      enter(group->groups[entered++]);
    else
      return;
  }
}

void Scorecard::enter(const Group& group) {
  for (const std::string& needed : group.needs) {
    const auto failed = failed_groups_.find(needed);
    if (failed == failed_groups_.end()) continue;
    skip(group);
    next_test_ = group.end_test;
    failed_groups_[group.name] = failed->second;
    open_.back().members.push_back({failed->second, 0});
    return;
  }
  open_.push_back({&group});
}

void Scorecard::close() {
  const auto [group, entered, members] = std::move(open_.back());
  open_.pop_back();
  for (std::size_t i = entered; i < group->groups.size(); ++i) skip(group->groups[i]);
  next_test_ = group->end_test;
  const Grade grade = group->grade(members);
  if (open_.empty()) {
    total_ = {grade.verdict, rounded_score(grade.score)};
    return;
  }
  if (grade.verdict != Verdict::AC) failed_groups_[group->name] = grade.verdict;
  results_.push_back({group->name, grade.verdict, rounded_score(grade.score), group->max_score});
  open_.back().members.push_back(grade);
}

void Scorecard::skip(const Group& group) {
  for (const Group& inner : group.groups) skip(inner);
  results_.push_back({.name = group.name, .max_score = group.max_score});
}

}  // namespace clove::judge
