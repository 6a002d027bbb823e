#include "setter/first_tests.hpp"

#include <algorithm>

#include "choice/suite.hpp"
#include "judge/generator_calls.hpp"
#include "judge/validation.hpp"
#include "os/interrupt.hpp"
#include "setter/large_answers.hpp"
#include "text/encoding.hpp"
#include "text/split.hpp"

namespace clove::setter {
namespace {

using Section = TestSuite::Section;

// Editors leave spaces after lines, and too many line ends or none after the last.
std::string tidied(std::string_view input) {
  std::string tidy;
  for (const std::string_view line : text::lines_of(input))
    tidy.append(line.substr(0, line.find_last_not_of(" \t") + 1)) += '\n';
  while (tidy.ends_with("\n\n")) tidy.pop_back();
  return tidy;
}

// In the form of a package's .interaction file. Empty if only the end of it was kept.
std::string interaction_of(const judge::Dialogue& dialogue) {
  if (!dialogue.is_whole()) return {};
  std::string interaction;
  for (const auto& [speaker, words] : dialogue.turns()) {
    const char mark = speaker == judge::Dialogue::Speaker::solution ? '>' : '<';
    for (const std::string_view line : text::lines_of(words))
      interaction += fmt::format("{}{}\n", mark, text::trimmed(line));
  }
  return interaction;
}

class FirstTests {
 public:
  FirstTests(const Materials& materials, const judge::Solution& right, Review& review,
             const text::Observer& observer)
      : materials_(materials),
        problem_(materials.problem),
        answerer_(problem_, right),
        review_(review),
        observer_(observer) {}

  void add_own() {
    const std::vector<judge::Test> samples = problem_.samples();
    if (samples.empty())
      observer_.warn(
          "the package has no sample; name a test sample.in or sample1.in to make it one");
    // The samples come first, since of two equal tests the first stays.
    for (const judge::Test& test : samples) add_own(test, Section::sample);
    for (const judge::Test& test : problem_.tests) {
      if (std::ranges::count(samples, test.name, &judge::Test::name) == 0)
        add_own(test, Section::own);
    }
  }

  // Each line of `generators:` gives one test, or a few if it takes a seed.
  void add_from_generators() {
    constexpr std::uint64_t seeds = 5;
    run::Runner runner;
    for (const judge::GeneratorCall& call : problem_.inputs.generators) {
      const std::uint64_t runs = judge::takes_a_seed(call) ? seeds : 1;
      for (std::uint64_t seed = 1; seed <= runs && review_.false_claims.empty(); ++seed) {
        judge::Case test{judge::run_generator(call, seed, runner, problem_.inputs.helper_limits)};
        const std::string label = text::replaced(call.line, "{seed}", std::to_string(seed));
        if (const judge::Rejection fault = tidy_to_fit(problem_.inputs, label, test.input))
          return review_.false_claims.push_back({"a generated test is not valid: " + *fault});
        add(std::move(test), label, Section::generated);
      }
    }
  }

  void add_from_shape() {
    std::size_t refused = 0;
    run::Runner runner;
    observer_.progress([] { return "making tests"; });
    for (const choice::SuiteInput& made : choice::suite_inputs(*problem_.inputs.source)) {
      if (!review_.false_claims.empty()) return;
      judge::Case test{made.make()};
      if (!judge::accepts(problem_.inputs, runner, test.input)) {
        ++refused;
      } else if (problem_.rules.interactor || answer(test, made.name)) {
        if (made.draw && test.answer) large_answers_.note_test(*made.draw, *test.answer);
        add(std::move(test), made.name, Section::generated);
      }
    }
    if (refused > 0) {
      observer_.warn(fmt::format("the validator refused {}, which the suite lacks",
                                 text::counted(refused, "generated input")));
    }
  }

  void add_with_other_answers() {
    constexpr int most_draws = 40;
    run::Runner runner;
    for (int draws = 0; draws < most_draws && large_answers_.are_one_sided(); ++draws) {
      const choice::DrawSettings draw = large_answers_.next_draw();
      judge::Case test{choice::drawn(*problem_.inputs.source, draw.seed, draw.scale).input};
      if (review_.suite.find(test.input) != nullptr ||
          !judge::accepts(problem_.inputs, runner, test.input))
        continue;
      if (!answer(test, "large/other-answer")) return;
      if (large_answers_.wants(draw, *test.answer))
        add(std::move(test), "large/other-answer", Section::generated);
    }
    if (large_answers_.are_one_sided()) observer_.warn(large_answers_.complaint());
  }

 private:
  void add_own(const judge::Test& own, Section section) {
    judge::Case test = own.load();
    const std::string as_stored = test.input;
    if (const judge::Rejection fault = tidy_to_fit(problem_.inputs, own.name, test.input))
      return review_.false_claims.push_back({"a test is not valid: " + *fault});
    if (test.input != as_stored) {
      observer_.note(
          fmt::format("The package has {} with tidy line ends.", text::printable(own.name)));
    }
    const TestSuite::Entry* const twin = review_.suite.find(test.input);
    if (twin == nullptr) return add(std::move(test), own.name, section);
    const std::string repeats = text::printable(own.name + " repeats the input of " + twin->label);
    if (!problem_.rules.checker && test.answer && twin->test->answer &&
        judge::first_difference(*test.answer, *twin->test->answer, problem_.rules.comparison)) {
      review_.false_claims.push_back({repeats + ", with another answer"});
    } else {
      observer_.warn(repeats + ", and is left out");
    }
  }

  // Nothing after a false claim.
  std::optional<judge::Outcome> answer(judge::Case& test, const std::string& label) {
    observer_.progress([&label] { return "answering " + label; });
    judge::Outcome outcome = answerer_.answer(test);
    if (!outcome.failed()) return outcome;
    review_.false_claims.push_back(
        not_right(materials_.solutions[0], "the test " + label, test, outcome));
    return std::nullopt;
  }

  void add(judge::Case test, const std::string& label, Section section) {
    os::throw_if_interrupted();
    const bool needs_dialogue = problem_.rules.interactor && section == Section::sample;
    const std::optional<judge::Outcome> outcome =
        !test.answer || needs_dialogue ? answer(test, label) : judge::Outcome();
    if (!outcome) return;
    TestSuite::Entry entry{section, label, std::make_shared<judge::Case>(std::move(test))};
    if (needs_dialogue) add_dialogue(entry, outcome->dialogue);
    review_.suite.add(std::move(entry));
  }

  void add_dialogue(TestSuite::Entry& sample, const judge::Dialogue& dialogue) const {
    const std::string name = sample.label + ".interaction";
    const Path file = problem_.origin.folder / name;
    sample.interaction = fs::exists(file) ? os::read_text(file) : interaction_of(dialogue);
    if (!sample.interaction.empty()) return;
    sample.section = Section::own;
    observer_.warn(
        fmt::format("{} is no sample, as its dialogue is too long to keep; write it in {}",
                    sample.label, name));
  }

  const Materials& materials_;
  const judge::Problem& problem_;
  Answerer answerer_;
  LargeAnswers large_answers_{problem_.inputs.source};
  Review& review_;
  const text::Observer& observer_;
};

}  // namespace

void add_first_tests(const Materials& materials, const judge::Solution& right, Review& review,
                     const text::Observer& observer) {
  FirstTests tests(materials, right, review, observer);
  tests.add_own();
  if (materials.problem.origin.is_built_in) return;
  tests.add_from_shape();
  if (review.false_claims.empty()) tests.add_with_other_answers();
  tests.add_from_generators();
}

judge::Rejection tidy_to_fit(const judge::Inputs& inputs, const std::string& name,
                             std::string& input) {
  const judge::Rejection fault = judge::input_fault(inputs, {name, text::source_of(input)});
  if (!fault) return std::nullopt;
  input = tidied(text::with_unix_lines(input));
  return judge::input_fault(inputs, {name, text::source_of(input)}) ? fault : std::nullopt;
}

Answerer::Answerer(const judge::Problem& problem, const judge::Solution& right)
    : needs_answers_(!problem.rules.interactor || problem.rules.checker),
      unchecked_(problem.rules),
      runner_(unchecked_, right) {
  unchecked_.checker = [](auto&&...) { return judge::Ruling(); };
}

judge::Outcome Answerer::answer(judge::Case& test) {
  judge::Outcome outcome = runner_.run_case(test);
  if (!outcome.failed() && !test.answer && needs_answers_) test.answer = outcome.run.output;
  return outcome;
}

}  // namespace clove::setter
