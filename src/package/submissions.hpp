// A package's example submissions, and what it claims of each.
#pragma once

#include "package/programs.hpp"
#include "package/values.hpp"

namespace clove::package {

// Verdicts are as the format has them: AC, WA, TLE and RTE.
struct Claim {
  std::string tests = {};                   // a glob; empty for the whole problem
  std::vector<std::string> permitted = {};  // empty allows any
  std::vector<std::string> required = {};   // one of them, on some test
  std::string message = {};
  std::optional<ScoreRange> score = {};  // of each group that the glob names
  bool spares_time_limit = false;        // the times on these tests have no say in the limit

  [[nodiscard]] bool covers(const std::string& test) const;
};

struct Submission {
  std::string name;  // such as "accepted/a.cpp"
  Path path;
  BuildHints hints = {};
  std::vector<Claim> claims = {};  // none if its class is unknown
  bool claims_partial_score = false;

  // Whether its time on a test must fit in the limit, with room.
  [[nodiscard]] bool sets_lower_bound(const std::string& test, bool legacy) const;
  // Whether it is one of the tests on which the submission must be too slow, with room.
  [[nodiscard]] bool sets_upper_bound(const std::string& test) const;
};

// Refuses a submissions.yaml that names a key, a submission or a test that does not exist.
std::vector<Submission> submissions_of(const Package& package, const judge::Problem& problem);

// "*" within a name, and "{a,b}".
bool glob_names(std::string_view glob, const std::string& path);
// The same, or it names a folder that `path` is in.
bool glob_matches(std::string_view glob, const std::string& path);

}  // namespace clove::package
