// What a run of a solution comes to.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "run/runner.hpp"

namespace clove::judge {

enum class Verdict { AC, WA, TLE, MLE, OLE, RTE, CE };

const char* name_of(Verdict verdict);

struct Outcome {
  Verdict verdict = Verdict::AC;
  std::string reason;  // safe for a terminal
  run::Result run;

  [[nodiscard]] bool failed() const { return verdict != Verdict::AC; }
};

// What is wrong with an output, if anything is.
using Fault = std::optional<std::string>;

// check() is asked only about a run that ended well.
Outcome outcome_of(run::Result result, const run::Limits& limits,
                   const std::function<Fault(std::string_view output)>& check);

}  // namespace clove::judge
