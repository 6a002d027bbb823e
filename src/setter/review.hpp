// Choosing a problem's tests, and holding each of its solutions to its claim on them.
#pragma once

#include <set>

#include "setter/package_builder.hpp"
#include "setter/test_suite.hpp"

namespace clove::setter {

// How long the search goes on for one solution. With neither, it has the time that its claim
// deserves.
struct Budget {
  std::optional<std::uint64_t> cases;
  std::optional<double> seconds;
  int jobs = 1;
};

// How a solution did on the suite, up to its first time-out.
struct Performance {
  JurySolution solution;
  std::optional<judge::Verdict> verdict = {};  // on `test`; nothing if it could not be built
  std::string test = {};                       // one that defeats it
  std::set<judge::Verdict> failures = {};
  double slowest = 0;
  std::uint64_t searched = 0;  // further cases that it passed
};

// A claim of the setter's that is false.
struct FalseClaim {
  std::string message;

  // The run that shows it, if there is one.
  struct Evidence {
    judge::Case test;
    judge::Outcome outcome;
    Path solution;
  };
  std::optional<Evidence> evidence = {};
};

// Of a solution whose answers should be right, and that fails on the input that `where` names.
FalseClaim not_right(const JurySolution& solution, std::string_view where, judge::Case test,
                     judge::Outcome outcome);

struct Review {
  TestSuite suite;
  std::vector<Performance> performances;  // none if a false claim leaves the answers in doubt
  std::vector<FalseClaim> false_claims;
};

// Throws if a solution does not compile, or if a checker breaks.
Review review(const Materials& materials, PackageBuilder& builder, const Budget& budget,
              const text::Observer& observer);

}  // namespace clove::setter
