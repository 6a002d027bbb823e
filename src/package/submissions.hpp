// A package's example submissions, and what it claims of each.
#pragma once

#include "judge/verdict.hpp"
#include "package/package.hpp"

namespace clove::package {

// Verdicts as the format has them: AC, WA, TLE and RTE.
struct Claim {
  std::string tests = "*";                  // a glob
  std::vector<std::string> permitted = {};  // empty allows any
  std::vector<std::string> required = {};   // one of them, on some test
  std::string message = {};
  std::string use_for_time_limit = {};
};

struct Submission {
  std::string name;  // such as "accepted/a.cpp"
  Path path;
  std::string entry_point = {};
  std::vector<Claim> claims = {};  // none if its class is unknown

  // Whether its time on a test must fit in the limit, with room.
  [[nodiscard]] bool sets_lower_bound(const std::string& test, bool legacy) const;
  [[nodiscard]] bool must_time_out() const;
};

std::vector<Submission> submissions_of(const Package& package);

struct TestOutcome {
  std::string test;
  judge::Outcome outcome;
};

// The first claim that the outcomes break, in words; empty if none.
std::string broken_claim(const Submission& submission, const std::vector<TestOutcome>& outcomes);

// "*" within a name, and "{a,b}". A glob that matches a folder matches what is in it.
bool glob_matches(std::string_view glob, const std::string& path);

}  // namespace clove::package
