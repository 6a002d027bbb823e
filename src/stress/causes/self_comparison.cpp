#include "stress/causes/self_comparison.hpp"

#include <algorithm>
#include <set>

#include "building/family.hpp"
#include "stress/causes/separate_tests.hpp"
#include "stress/causes/wide_integers.hpp"
#include "stress/forwarding_programs.hpp"
#include "stress/minimise.hpp"
#include "text/split.hpp"

namespace clove::stress {
namespace {

// What a program prints for an input. Nothing if it fails.
using OutputFor = std::function<std::optional<std::string>(const std::string& input)>;

struct SecondOpinion {
  std::string_view kind;
  Solution from;
  // How the solution's output differs from what the other program prints, if it does.
  std::function<judge::Rejection(const std::string& input, const std::string& output,
                                 const OutputFor& other)>
      objection;
  // Whether the least input with a difference shows a fault, and not just a quirk of the method.
  std::function<bool(const std::string& input)> is_telling = [](auto&) { return true; };
};

// A host on which a solution gets WA if the second opinion objects.
class OpinionHost final : public Host {
 public:
  OpinionHost(const Host& host, const SecondOpinion& opinion) : host_(host), opinion_(opinion) {}

  [[nodiscard]] std::unique_ptr<Programs> programs_for(const Problem& problem,
                                                       const Solution& solution) const override {
    return std::make_unique<Judged>(opinion_, host_.programs_for(problem, solution),
                                    host_.programs_for(problem, opinion_.from));
  }
  [[nodiscard]] double now() const override { return host_.now(); }

 private:
  class Judged final : public ForwardingPrograms {
   public:
    Judged(const SecondOpinion& opinion, std::unique_ptr<Programs> ordinary,
           std::unique_ptr<Programs> other)
        : ForwardingPrograms(std::move(ordinary)), opinion_(opinion), other_(std::move(other)) {}

    judge::Outcome run_solution(const judge::Case& test, const run::Limits& limits, Start start,
                                UseChecker checker) override {
      judge::Outcome outcome = real().run_solution(test, limits, start, checker);
      if (outcome.failed()) return outcome;
      const OutputFor other = [&](const std::string& input) {
        const judge::Outcome run = other_->run_solution({input}, limits, start, checker);
        return run.failed() ? std::nullopt : std::optional(run.run.output);
      };
      const judge::Rejection objection = opinion_.objection(test.input, outcome.run.output, other);
      // A program that tosses coins differs from anything.
      if (objection &&
          real().run_solution(test, limits, start, checker).run.output == outcome.run.output)
        outcome.apply({objection});
      return outcome;
    }

   private:
    const SecondOpinion& opinion_;
    std::unique_ptr<Programs> other_;
  };

  const Host& host_;
  const SecondOpinion& opinion_;
};

std::string output_in_a_line(std::string_view output) {
  return text::in_quotes(
      fmt::to_string(fmt::join(text::words_of(text::shortened(output, 100)), " ")));
}

// Without a reference, only its name tells a count of tests from one of queries or of items.
bool starts_with_a_test_count(const judge::Inputs& inputs) {
  static const std::set<std::string> names{"t", "tc", "tests", "cases", "testcases"};
  const std::vector<building::Token> tokens =
      building::tokens_of(inputs.shape, building::Syntax::script);
  const auto is_repeat = [&](const building::Token& keyword, const building::Token& count) {
    return keyword == "repeat" && count == tokens[0].text;
  };
  return !tokens.empty() && names.contains(text::lower_case(tokens[0].text)) &&
         std::ranges::adjacent_find(tokens, is_repeat) != tokens.end();
}

SecondOpinion of_tests_alone(const Matchup& matchup) {
  constexpr std::size_t most_bytes = 10'000;
  const auto objection = [shapes = shapes_of(matchup.problem.inputs, {})](
                             const std::string& input, const std::string& output,
                             const OutputFor& output_for) -> judge::Rejection {
    if (input.size() > most_bytes) return std::nullopt;
    Failure whole{.trial = {{input}, {}}};
    assign_shape(whole, shapes);
    if (!whole.can_be_shrunk()) return std::nullopt;
    choice::Choices choices(whole.record);
    static_cast<void>(whole.shape.source->generate(choices));
    std::vector<std::string> outputs;
    for (const std::string& test : items_alone(*whole.shape.source, choices.take_record(), 0)) {
      const std::optional<std::string> alone = output_for(test);
      if (!alone) return std::nullopt;
      outputs.push_back(*alone);
    }
    if (outputs.empty() || is_joined_from(output, outputs)) return std::nullopt;
    return fmt::format(
        "the solution prints {} for these {} tests together, but {} for each alone. Unless both "
        "are "
        "right, one test leaves something behind: a variable that is not reset, or input that is "
        "not read",
        output_in_a_line(output), outputs.size(),
        output_in_a_line(fmt::to_string(fmt::join(outputs, " "))));
  };
  return {"leftover-state", matchup.solution, objection};
}

SecondOpinion of_wide_integers(const Problem& problem, Solution wide) {
  const auto objection = [&problem](const std::string& input, const std::string& output,
                                    const OutputFor& output_for) -> judge::Rejection {
    const std::optional<std::string> other = output_for(input);
    if (!other || !judge::first_difference(output, *other, problem.rules.comparison))
      return std::nullopt;
    return fmt::format(
        "the solution prints {}, but {} once each `int` is a `long long`, so a value is probably "
        "cut down to 32 bits",
        output_in_a_line(output), output_in_a_line(*other));
  };
  return {"overflow", std::move(wide), objection, has_a_large_number};
}

std::optional<Contradiction> search_against(const SecondOpinion& opinion, const Matchup& matchup,
                                            const SearchOptions& options,
                                            const text::Observer& observer) {
  const OpinionHost host(matchup.host, opinion);
  std::optional<Failure> seen = search(matchup.on(host), options, observer).failure;
  if (!seen) return std::nullopt;
  if (seen->trial.outcome.verdict != Verdict::WA) return Contradiction{std::move(*seen), {}};
  if (seen->can_be_shrunk())
    minimise(*seen, matchup.on(host), {.seconds = 2, .may_sanitize = false}, observer);
  const Trial& trial = seen->trial;
  if (!seen->repeats || !opinion.is_telling(trial.test.input)) return std::nullopt;
  return Contradiction{*seen, Cause{.kind = opinion.kind,
                                    .message = trial.outcome.reason,
                                    .input = trial.test.input,
                                    .is_a_contradiction = true}};
}

}  // namespace

bool can_compare_with_itself(const Matchup& matchup) {
  return !matchup.problem.checks_new_answers() &&
         (starts_with_a_test_count(matchup.problem.inputs) || can_widen(matchup.solution));
}

std::optional<Contradiction> compare_with_itself(const Matchup& matchup, SearchOptions options,
                                                 const text::Observer& observer) {
  const bool has_tests = starts_with_a_test_count(matchup.problem.inputs);
  if (options.seconds && has_tests && can_widen(matchup.solution)) *options.seconds /= 2;
  if (has_tests) {
    if (auto found = search_against(of_tests_alone(matchup), matchup, options, observer))
      return found;
  }
  std::optional<Solution> wide = wide_build_of(matchup);
  if (!wide) return std::nullopt;
  return search_against(of_wide_integers(matchup.problem, std::move(*wide)), matchup, options,
                        observer);
}

}  // namespace clove::stress
