// Functions in the place of programs, and a clock that moves only by the time that they claim.
#pragma once

#include <csignal>
#include <map>
#include <mutex>
#include <sstream>

#include "shape/shape.hpp"
#include "stress/stress.hpp"
#include "support/shell.hpp"

namespace clove::test {

struct FakeRun {
  std::string output = {};
  double seconds = 0.001;
  int signal = 0;
  std::string errors = {};
  int exit_code = 0;
};

using FakeProgram = std::function<FakeRun(const std::string& input, judge::Start)>;

class FakeHost final : public stress::Host {
 public:
  std::map<std::string, FakeProgram> programs;  // by the first word of their commands
  std::function<judge::Rejection(std::string_view)> validator = [](auto) { return std::nullopt; };
  std::map<std::string, std::function<std::string(std::uint64_t seed)>> generators;  // by line

  [[nodiscard]] std::unique_ptr<stress::Programs> programs_for(
      const judge::Problem& problem, const judge::Solution& solution) const override {
    return std::make_unique<Calls>(*this, problem, solution);
  }

  [[nodiscard]] double now() const override {
    const std::lock_guard lock(mutex_);
    return clock_;
  }

 private:
  class Calls final : public stress::Programs {
   public:
    Calls(const FakeHost& host, const judge::Problem& problem, const judge::Solution& solution)
        : host_(host), problem_(problem), solution_(solution) {}

    judge::Rejection run_validator(std::string_view input) override {
      return host_.validator(input);
    }
    std::string run_generator(const judge::GeneratorCall& call, std::uint64_t seed) override {
      return host_.generators.at(call.line)(seed);
    }
    judge::Outcome run_reference(const judge::Case& test, const run::Limits& limits,
                                 judge::Start start) override {
      return host_.call(*problem_.oracle.reference, test.input, limits, start);
    }
    judge::Outcome run_solution(const judge::Case& test, const run::Limits& limits,
                                judge::Start start, stress::UseChecker /*checker*/) override {
      judge::Outcome outcome = host_.call(solution_.program, test.input, limits, start);
      if (!outcome.failed() && test.answer) {
        outcome.apply(
            {judge::first_difference(outcome.run.output, *test.answer, problem_.rules.comparison)});
      }
      return outcome;
    }

   private:
    const FakeHost& host_;
    const judge::Problem& problem_;
    const judge::Solution& solution_;
  };

  judge::Outcome call(const run::Program& program, const std::string& input,
                      const run::Limits& limits, judge::Start start) const {
    FakeRun fake = programs.at(program.command.front())(input, start);
    run::Result result;
    result.seconds = std::min(fake.seconds, limits.clearly_over_seconds());
    result.ending = fake.seconds > limits.seconds ? run::Ending::out_of_time
                    : fake.signal != 0            ? run::Ending::signalled
                                                  : run::Ending::exited;
    result.code = fake.signal != 0 ? fake.signal : fake.exit_code;
    result.output = std::move(fake.output);
    result.errors = std::move(fake.errors);
    const std::lock_guard lock(mutex_);
    clock_ += result.seconds;
    return judge::outcome_of(std::move(result), limits);
  }

  mutable std::mutex mutex_;
  mutable double clock_ = 0;
};

using InputNumbers = std::vector<std::int64_t>;

inline InputNumbers integers_of_input(const std::string& input) {
  InputNumbers numbers;
  std::istringstream stream(input);
  for (std::int64_t number = 0; stream >> number;) numbers.push_back(number);
  return numbers;
}

// The solution is "mine", and the reference "brute". At first both print 0.
class OnFakeHost : public Shell {
 protected:
  using Condition = std::function<bool(const InputNumbers&)>;
  using Function = std::function<std::int64_t(const InputNumbers&)>;

  OnFakeHost() {
    problem.oracle.reference = run::Program{"brute", {"brute"}};
    plant([](auto&) { return false; });
    observer.note = [this](std::string_view note) { notes += fmt::format("{}\n", note); };
  }

  void set_shape(const std::string& text) {
    problem.inputs.shape = text;
    problem.inputs.source = std::make_shared<shape::Shape>("in.shape", text);
  }

  // The strictest first.
  void set_guesses(const std::vector<std::string>& texts,
                   judge::ShapeSource from = judge::ShapeSource::samples) {
    std::vector<judge::GuessedShape> shapes;
    shapes.reserve(texts.size());
    for (const std::string& text : texts)
      shapes.push_back({text, std::make_shared<shape::Shape>("guess", text), text});
    set_shape(texts.back());
    problem.inputs.shape_source = from;
    problem.inputs.guesses = [shapes](auto) { return shapes; };
  }

  void add_test(const std::string& name, const std::string& input, const std::string& answer) {
    problem.tests.push_back({name, [=] { return judge::Case{input, answer}; }});
  }

  // Both programs print `answer`, but the solution adds 1 where `bug` holds.
  void plant(
      const Condition& bug, const Function& answer = [](auto&) { return 0; }) {
    host.programs["brute"] = [answer](const std::string& input, judge::Start) {
      return FakeRun{std::to_string(answer(integers_of_input(input)))};
    };
    host.programs["mine"] = [answer, bug](const std::string& input, judge::Start) {
      const InputNumbers numbers = integers_of_input(input);
      return FakeRun{std::to_string(answer(numbers) + (bug(numbers) ? 1 : 0))};
    };
  }

  // The program does as before, except where `when` holds.
  void alter(const std::string& name, const Condition& when, const FakeRun& instead) {
    host.programs[name] = [=, before = host.programs[name]](const std::string& input,
                                                            judge::Start start) {
      return when(integers_of_input(input)) ? instead : before(input, start);
    };
  }

  [[nodiscard]] stress::SearchResult search(const stress::SearchOptions& options) const {
    return stress::search({problem, solution, host}, options, observer);
  }

  // With the shrinking, and what `looks_for_causes` adds.
  [[nodiscard]] stress::StressResult perform(const stress::SearchOptions& options) const {
    return stress::perform({problem, solution, host}, {options, looks_for_causes}, observer);
  }

  [[nodiscard]] stress::StressResult shrink(const std::string& input) const {
    return stress::perform({problem, solution, host},
                           {stress::recognise_input(problem.inputs, "in", input), false}, observer);
  }

  [[nodiscard]] std::string error_of(const stress::SearchOptions& options) const {
    try {
      return "no error, but " + finding_of(perform(options));
    } catch (const text::Error& error) {
      return error.what();
    }
  }

  // Such as "WA on 2\n1 1\n", or "AC".
  static std::string finding_of(const stress::SearchResult& result) {
    if (!result.failure) return "AC";
    const stress::Trial& trial = result.failure->trial;
    return fmt::format("{} on {}", name_of(trial.outcome.verdict), trial.test.input);
  }
  static std::string finding_of(const stress::StressResult& result) {
    return finding_of(result.search);
  }

  const FakeRun fake_hang{.seconds = 1e9};
  const FakeRun fake_crash{.signal = SIGSEGV};

  FakeHost host;
  judge::Problem problem;
  judge::Solution solution{{"mine", {"mine"}}};
  bool looks_for_causes = false;
  text::Observer observer;
  std::string notes;
};

}  // namespace clove::test
