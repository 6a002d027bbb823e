#include "stress/host.hpp"

#include "judge/generator_calls.hpp"
#include "judge/interaction.hpp"
#include "judge/validation.hpp"
#include "os/stopwatch.hpp"

namespace clove::stress {
namespace {

class Processes final : public Programs {
 public:
  Processes(const Problem& problem, const Solution& solution)
      : problem_(problem), rules_(problem.rules), cases_(rules_, solution) {}

  judge::Rejection run_validator(std::string_view input) override {
    return judge::validator_refusal(problem_.inputs, cases_.runner(), input);
  }

  std::string run_generator(const judge::GeneratorCall& call, std::uint64_t seed) override {
    return judge::run_generator(call, seed, cases_.runner(), problem_.inputs.helper_limits);
  }

  // In an interaction, the answer is what the interactor writes to its file.
  judge::Outcome run_reference(const judge::Case& test, const run::Limits& limits,
                               Start start) override {
    const run::Program& reference = *problem_.oracle.reference;
    if (rules_.interactor) {
      if (!interactor_runner_) interactor_runner_.emplace();
      return judge::interact(cases_.runner(), reference, limits, *interactor_runner_,
                             *rules_.interactor, test);
    }
    if (!reference_) reference_.emplace(reference, cases_.runner());
    return judge::outcome_of(reference_->run(limits, {test.input}, start), limits);
  }

  judge::Outcome run_solution(const judge::Case& test, const run::Limits& limits, Start start,
                              UseChecker checker) override {
    if (std::exchange(checker_, checker) != checker)
      rules_.checker = checker == UseChecker::yes ? problem_.rules.checker : nullptr;
    cases_.limits = limits;
    return cases_.run_case(test, start);
  }

 private:
  const Problem& problem_;
  judge::Rules rules_;  // the problem's, but for `checker_`
  UseChecker checker_ = UseChecker::yes;
  judge::CaseRunner cases_;
  std::optional<judge::ProgramRunner> reference_;
  std::optional<run::Runner> interactor_runner_;
};

class ThisHost final : public Host {
 public:
  [[nodiscard]] std::unique_ptr<Programs> programs_for(const Problem& problem,
                                                       const Solution& solution) const override {
    return std::make_unique<Processes>(problem, solution);
  }

  [[nodiscard]] double now() const override { return age_.seconds(); }

 private:
  os::Stopwatch age_;
};

}  // namespace

const Host& this_host() {
  static const ThisHost host;
  return host;
}

}  // namespace clove::stress
