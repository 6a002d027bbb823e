// A shape does not say which of its lists holds separate tests. The reference shows it: its answer
// to the whole list is its answers to the items, one after the other.
#include "choice/record_edits.hpp"
#include "stress/causes/experiments.hpp"
#include "text/split.hpp"

namespace clove::stress {
namespace {

constexpr std::size_t most_tests = 20;
constexpr int other_inputs_wanted = 4;

// Whether `together` is the `parts` in a row, each of which may call itself "Case #1".
bool is_joined_from(std::string_view together, const std::vector<Trial>& parts) {
  const std::vector<std::string> words = text::words_of(together);
  std::size_t next = 0;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const std::vector<std::string> own = text::words_of(parts[part].test.answer.value_or(""));
    for (std::size_t i = 0; i < own.size(); ++i, ++next) {
      const bool may_be_number = i == 1 && !text::is_digit(own[0].back());
      if (next == words.size() ||
          (words[next] != own[i] &&
           (!may_be_number ||
            words[next] != text::replaced(own[i], "1", std::to_string(part + 1)))))
        return false;
    }
  }
  return next == words.size();
}

// Those that are inside no other.
std::vector<choice::List> outer_lists(const choice::Record& record) {
  std::vector<choice::List> outer;
  for (choice::List& list : choice::lists_in(record)) {
    if (outer.empty() || list.bounds.front() > outer.back().bounds.back())
      outer.push_back(std::move(list));
  }
  return outer;
}

class TestSplitter {
 public:
  TestSplitter(const Matchup& matchup, const choice::InputSource& source)
      : source_(source), trials_(matchup) {}

  // A trial of each item of an outer list alone. Empty unless their answers add up to `answer`.
  std::vector<Trial> split(const choice::Record& record, std::size_t which,
                           std::string_view answer) {
    const std::vector<choice::List> lists = outer_lists(record);
    std::vector<Trial> parts;
    for (std::size_t item = 0; item < lists[which].size(); ++item) {
      const choice::Record alone = choice::with_only_item(record, lists[which], item);
      choice::Choices choices(alone);
      std::optional<Trial> part = try_choices(choices);
      if (!part) return {};
      parts.push_back(std::move(*part));
    }
    if (!is_joined_from(answer, parts)) return {};
    return parts;
  }

  // One small input can add up by chance, as a list does that is sorted already.
  bool splits_other_inputs(std::size_t which) {
    int agreeing = 0;
    for (std::uint64_t seed = 0; seed < 100 && agreeing < other_inputs_wanted; ++seed) {
      choice::Choices choices(seed, {5}, choice::Choices::Recording::on);
      const std::optional<Trial> whole = try_choices(choices);
      const choice::Record record = choices.take_record();
      if (!whole || !holds_tests(record, which)) continue;
      if (split(record, which, *whole->test.answer).empty()) return false;
      ++agreeing;
    }
    return agreeing == other_inputs_wanted;
  }

  static bool holds_tests(const choice::Record& record, std::size_t which) {
    const std::vector<choice::List> lists = outer_lists(record);
    return which < lists.size() && lists[which].size() > 1 && lists[which].size() <= most_tests;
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
  if (failure.script.empty() || !failure.repeats || !evidence.matchup.problem.oracle.reference ||
      !test.answer || (verdict != Verdict::WA && verdict != Verdict::RTE))
    return {};
  choice::Choices choices(failure.script);
  if (failure.shape.source->generate(choices) != test.input) return {};
  const choice::Record record = choices.take_record();

  TestSplitter splitter(evidence.matchup, *failure.shape.source);
  for (std::size_t which = 0; which < 3; ++which) {
    if (!TestSplitter::holds_tests(record, which)) continue;
    const std::vector<Trial> parts = splitter.split(record, which, *test.answer);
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
