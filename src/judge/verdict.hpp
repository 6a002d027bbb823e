// What a run of a solution comes to.
#pragma once

#include <optional>
#include <string>

#include "judge/dialogue.hpp"
#include "run/runner.hpp"

namespace clove::judge {

enum class Verdict { AC, WA, TLE, MLE, OLE, RTE, CE };

const char* name_of(Verdict verdict);

// What is wrong with an output, if anything is.
using Rejection = std::optional<std::string>;

// What a checker or an interactor says of a run.
struct Ruling {
  Rejection fault = {};
  std::optional<double> score = {};
  std::string message = {};  // all its words for judges, also if it accepts; not safe to print
  std::optional<double> score_multiplier = {};  // a share of the test's points
  std::optional<std::string> next_input = {};   // it accepts so far, and asks for another pass
};

struct Outcome {
  Verdict verdict = Verdict::AC;
  std::string reason;  // safe for a terminal
  run::Result run;     // after an interaction, the output is what the interactor wrote to its file
  std::optional<double> score = {};
  std::string message = {};  // see Ruling
  Dialogue dialogue = {};
  std::optional<double> score_multiplier = {};
  // What the checker made for another pass. From run_case, the input of a later pass that failed.
  std::optional<std::string> next_input = {};

  std::string remark = {};  // see Rules::remark_on

  [[nodiscard]] bool failed() const { return verdict != Verdict::AC; }
  void apply(Ruling ruling);
};

// By how the run ended alone: AC if it exited with 0 within its limits.
Outcome outcome_of(run::Result result, const run::Limits& limits);

}  // namespace clove::judge
