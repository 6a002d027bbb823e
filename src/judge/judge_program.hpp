// A checker or an interactor: an outside program that rules on a solution.
#pragma once

#include "judge/case.hpp"
#include "judge/verdict.hpp"

namespace clove::judge {

struct JudgeProgram {
  enum class Convention {
    testlib,  // PROGRAM input output answer; exit 0 accepts, and 1 or 2 rejects
    icpc,     // PROGRAM input answer feedback/ FLAGS... <output; exit 42 accepts, and 43 rejects
    cms,      // PROGRAM input answer output; prints a score from 0 to 1, and exits with 0
  };

  Convention convention;
  run::Program program;
  run::Limits limits;
  const char* role = "output validator";  // for messages

  // As a checker. `runner` is idle.
  [[nodiscard]] Ruling check(run::Runner& runner, const Case& test, std::string_view output) const;

  // The two halves of that, for an interactor. The files of one run are kept in `folder`.
  [[nodiscard]] run::Job prepare(const Path& folder, const Case& test) const;
  // Throws if the program itself has failed, since that is no verdict on the solution.
  [[nodiscard]] Ruling ruling_of(const run::Result& result, const Path& folder) const;

  [[nodiscard]] int accepting_code() const { return convention == Convention::icpc ? 42 : 0; }

 private:
  [[nodiscard]] Ruling testlib_ruling(const run::Result& result) const;
  [[nodiscard]] Ruling icpc_ruling(const run::Result& result, const Path& folder) const;
  [[nodiscard]] Ruling cms_ruling(const run::Result& result) const;
  [[nodiscard]] Ruling rejection(const std::string& message) const;
};

// For checkers and generators, given the solution's.
run::Limits helper_limits_beside(const run::Limits& limits);

}  // namespace clove::judge
