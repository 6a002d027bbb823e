// What a package, in any format, expects of its example submissions, and whether they did that.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/scorecard.hpp"
#include "package/programs.hpp"
#include "package/time_margins.hpp"
#include "package/values.hpp"

namespace clove::package {

// Verdicts go by their names. As in the ICPC format, "RTE" covers MLE and OLE too.
struct Expectation {
  std::string tests = {};                   // a glob; empty for the whole problem
  std::vector<std::string> permitted = {};  // empty allows any
  std::vector<std::string> required = {};   // one of them, on some test
  std::string message = {};
  std::optional<ScoreRange> score = {};  // of each group that the glob names
  bool spares_time_limit = false;        // the times on these tests have no say in the limit

  [[nodiscard]] bool covers(const std::string& test) const;
};

struct Submission {
  enum class Merit { accepted, partial, other };

  std::string name;  // such as "accepted/a.cpp"
  Path path;
  Merit merit = Merit::other;
  BuildHints hints = {};
  std::vector<Expectation> expectations = {};  // none if its class is unknown
  bool is_chosen = true;  // or else it is run only if the time limit must be derived from it

  // Whether its time on a test must fit in the limit, with room.
  [[nodiscard]] bool sets_lower_bound(const std::string& test, bool legacy) const;
  // Whether it is one of the tests on which the submission must be too slow, with room.
  [[nodiscard]] bool sets_upper_bound(const std::string& test) const;
};

struct Submissions {
  std::vector<Submission> all;
  // Throws building::MissingTool or building::CompileError.
  std::function<judge::Solution(const Submission&)> build;
  TimeMargins margins = {};
  // In the ICPC format's legacy version, only accepted submissions bound the limit from below, and
  // a class is about the tests that count for the score.
  bool legacy = false;
};

// One for each of the problem's tests; nothing where it was not run.
using Outcomes = std::vector<std::optional<judge::Outcome>>;

// The first expectation of verdicts or messages that the outcomes do not meet, in words.
judge::Rejection unmet_by_verdicts(const Submission& submission,
                                   const std::vector<judge::Test>& tests, const Outcomes& outcomes);
// The first expectation of a score that a complete card does not meet, in words.
judge::Rejection unmet_by_score(const Submission& submission, const judge::Scoring& scoring,
                                const judge::Scorecard& card);

// False if the problem has no best score.
bool is_best(double score, const judge::Scoring& scoring);

}  // namespace clove::package
