// Where the programs of a search run, and the clock that times them. The search and the shrinker
// reach neither in any other way, so their tests can put functions in the place of processes.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "judge/case_runner.hpp"
#include "judge/problem.hpp"

namespace clove::stress {

using judge::Problem;
using judge::Solution;
using judge::Start;
using judge::Verdict;

// A checker may need an answer, and so cannot rule on a case that has none.
enum class UseChecker : bool { no, yes };

// A solution and the programs of its problem, for one thread.
class Programs {
 public:
  virtual ~Programs() = default;

  // Nothing if the problem has no validator.
  virtual judge::Rejection run_validator(std::string_view input) = 0;
  virtual std::string run_generator(const judge::GeneratorCall& call, std::uint64_t seed) = 0;
  // Its output is the answer.
  virtual judge::Outcome run_reference(const judge::Case& test, const run::Limits& limits,
                                       Start start) = 0;
  virtual judge::Outcome run_solution(const judge::Case& test, const run::Limits& limits,
                                      Start start, UseChecker checker) = 0;
};

class Host {
 public:
  virtual ~Host() = default;

  // The problem and the solution must outlive the result.
  [[nodiscard]] virtual std::unique_ptr<Programs> programs_for(const Problem& problem,
                                                               const Solution& solution) const = 0;
  // In seconds, since any fixed moment.
  [[nodiscard]] virtual double now() const = 0;
};

// Real processes, and the steady clock.
const Host& this_host();

class HostStopwatch {
 public:
  explicit HostStopwatch(const Host& host) : host_(&host), start_(host.now()) {}

  [[nodiscard]] double seconds() const { return host_->now() - start_; }

 private:
  const Host* host_;
  double start_;
};

}  // namespace clove::stress
