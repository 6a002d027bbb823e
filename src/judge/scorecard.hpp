// One solution's points, kept as the outcomes of its tests come in.
#pragma once

#include <map>

#include "judge/problem.hpp"

namespace clove::judge {

struct GroupResult {
  std::string name;
  std::optional<Verdict> verdict = {};  // nothing if it was not run
  double score = 0;
  std::optional<double> max_score = {};
};

class Scorecard {
 public:
  // The problem has a scoring, and must outlive this.
  explicit Scorecard(const Problem& problem);

  // The next test that counts, which may leap over some. At the end, the number of tests.
  [[nodiscard]] std::size_t next_test() const { return next_test_; }
  // Takes the outcome of that test, and gives its points.
  double add(const Outcome& outcome);

  // Those that are finished, each after the groups inside it.
  [[nodiscard]] const std::vector<GroupResult>& groups() const { return results_; }
  // Nothing until the end.
  [[nodiscard]] const std::optional<Grade>& total() const { return total_; }

 private:
  struct OpenGroup {
    const Group* group;
    std::size_t groups_entered = 0;
    std::vector<Grade> members = {};
  };

  void advance();
  void enter(const Group& group);
  void close();
  void skip(const Group& group);

  const Problem& problem_;
  std::size_t next_test_ = 0;
  std::vector<OpenGroup> open_;  // each is inside the one before it
  std::map<std::string, Verdict> failed_groups_;
  std::vector<GroupResult> results_;
  std::optional<Grade> total_;
};

}  // namespace clove::judge
