// What decides the verdict on one run. It is small, so a caller may copy it to change a limit.
#pragma once

#include <functional>
#include <optional>

#include "judge/compare.hpp"
#include "judge/judge_program.hpp"
#include "text/observer.hpp"

namespace clove::judge {

// The runner is idle, for a checker that is a program.
using Checker = std::function<Ruling(run::Runner&, const Case&, std::string_view output)>;

struct Rules {
  run::Limits limits = {};
  // Without a checker, an output is compared with the answer, token by token.
  Checker checker = {};
  Comparison comparison = {};
  std::optional<JudgeProgram> interactor = {};
  int most_passes = 1;  // how often either may have the solution run for one case
  // Gives Outcome::remark, while the output is at hand. It is called from any thread.
  std::function<std::string(const Case&, const Outcome&, const Path& source)> remark_on = {};
  // Of a doubt that comes up while judging. Each is said once, from whichever thread.
  text::Observer::Message warn = [](auto) {};

  [[nodiscard]] Rules with_time_limit(double seconds) const {
    Rules changed = *this;
    changed.limits.seconds = seconds;
    return changed;
  }
};

}  // namespace clove::judge
