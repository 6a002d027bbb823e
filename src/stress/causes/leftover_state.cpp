// A shape does not say which of its lists holds separate tests. The reference shows it: its answer
// to the whole list is its answers to the items, one after the other.
#include <algorithm>

#include "stress/causes/experiments.hpp"
#include "stress/causes/separate_tests.hpp"

namespace clove::stress {
namespace {

constexpr int other_inputs_wanted = 4;

class TestSplitter {
 public:
  TestSplitter(const Matchup& matchup, const choice::InputSource& source)
      : source_(source), trials_(matchup) {}

  // A trial of each test alone. Empty unless their answers add up to `answer`.
  std::vector<Trial> split(const std::vector<std::string>& tests, std::string_view answer) {
    std::vector<Trial> parts;
    std::vector<std::string> answers;
    for (const std::string& test : tests) {
      std::optional<Trial> part = trials_.try_input(test);
      if (!part) return {};
      answers.push_back(part->test.answer.value_or(""));
      parts.push_back(std::move(*part));
    }
    if (!is_joined_from(answer, answers)) return {};
    return parts;
  }

  // One small input can add up by chance, as a list does that is sorted already.
  bool splits_other_inputs(std::size_t which) {
    int agreeing = 0;
    for (std::uint64_t seed = 0; seed < 100 && agreeing < other_inputs_wanted; ++seed) {
      choice::Choices choices(seed, {5}, choice::Choices::Recording::on);
      const std::optional<Trial> whole = try_choices(choices);
      if (!whole) continue;
      const std::vector<std::string> tests = items_alone(source_, choices.take_record(), which);
      if (tests.empty()) continue;
      if (split(tests, *whole->test.answer).empty()) return false;
      ++agreeing;
    }
    return agreeing == other_inputs_wanted;
  }

 private:
  std::optional<Trial> try_choices(choice::Choices& choices) {
    try {
      return trials_.try_input(source_.generate(choices));
    } catch (const choice::DeadEnd&) {
      return std::nullopt;
    }
  }

  const choice::InputSource& source_;
  TrialRunner trials_;
};

}  // namespace

std::vector<Cause> try_tests_alone(const Evidence& evidence) {
  const Failure& failure = evidence.failure;
  const auto& test = failure.trial.test;
  const Verdict verdict = failure.trial.outcome.verdict;
  // Tests that are quick enough alone need share nothing to be too slow together.
  if (failure.record.empty() || !failure.repeats || !evidence.matchup.problem.oracle.reference ||
      !test.answer || (verdict != Verdict::WA && verdict != Verdict::RTE))
    return {};
  choice::Choices choices(failure.record);
  if (failure.shape.source->generate(choices) != test.input) return {};
  const choice::Record record = choices.take_record();

  TestSplitter splitter(evidence.matchup, *failure.shape.source);
  for (std::size_t which = 0; which < 3; ++which) {
    const std::vector<Trial> parts =
        splitter.split(items_alone(*failure.shape.source, record, which), *test.answer);
    const auto fails = [](const Trial& part) { return part.outcome.failed(); };
    if (parts.empty() || std::ranges::any_of(parts, fails) || !splitter.splits_other_inputs(which))
      continue;
    return {{"leftover-state",
             fmt::format("each of the {} tests passes alone, so one leaves something behind: a "
                         "variable that is not reset, or input that is not read",
                         parts.size())}};
  }
  return {};
}

}  // namespace clove::stress
