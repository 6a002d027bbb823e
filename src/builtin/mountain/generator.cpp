#include "builtin/mountain/mountain.hpp"

namespace clove::builtin::mountain {
namespace {

constexpr Range peak_range{1, contest_limits.peaks};
constexpr std::int64_t top = contest_limits.height;

std::string text_of(std::int64_t raised, const List& heights) {
  return numbers::line_of({std::ssize(heights) / 2, raised}) + numbers::line_of(heights);
}

// Many peaks are just 1 above a neighbour and cannot be lowered, but at least one can be.
List suggest_heights(Random& random, std::int64_t peaks) {
  const List valleys = random.values(peaks + 1, {0, top - 1});
  const std::int64_t stuck_odds = random.pick({1, 2, 2, 4, 1000});
  List heights{valleys[0]};
  for (std::size_t i = 1; i < valleys.size(); ++i) {
    const std::int64_t least = std::max(valleys[i - 1], valleys[i]) + 1;
    const std::int64_t roomy = std::min(least + 1, top);
    heights.push_back(
        random.one_in(stuck_odds) ? least : random.pick({roomy, random.uniform({roomy, top})}));
    heights.push_back(valleys[i]);
  }
  const std::size_t free_peak = 2 * random.below(valleys.size() - 1) + 1;
  for (const std::size_t side : {free_peak - 1, free_peak + 1}) {
    heights[side] = std::min(heights[side], top - 2);
    heights[free_peak] = std::max(heights[free_peak], heights[side] + 2);
  }
  return heights;
}

NamedInput edge(const char* name, std::int64_t raised, const List& heights) {
  return {fmt::format("edge/{}", name), [=] { return text_of(raised, heights); }};
}

// The longest skyline that repeats `pattern`.
NamedInput large(const char* name, std::int64_t raised, const List& pattern) {
  List heights;
  while (std::ssize(heights) <= 2 * peak_range.high) {
    heights.push_back(pattern[heights.size() % pattern.size()]);
  }
  return {fmt::format("large/{}", name), [=] { return text_of(raised, heights); }};
}

}  // namespace

std::string Mountain::generate(choice::Choices& choices) const {
  Random& random = choices.random();
  const std::int64_t peaks =
      choices.draw(peak_range, random.length(peak_range, choices.scale().length));
  const choice::Place length = choices.last();
  const List suggested = suggest_heights(random, peaks);
  List heights{choices.draw({0, top - 1}, suggested[0])};
  choices.open_list(length, 0);
  while (heights.size() < suggested.size()) {
    choices.next_item();
    heights.push_back(choices.draw({heights.back() + 1, top}, suggested[heights.size()]));
    heights.push_back(choices.draw({0, heights.back() - 1}, suggested[heights.size()]));
  }
  choices.close_list();
  // k comes last, since the heights bound it.
  const std::size_t lowerable = clove::mountain::count_lowerable(heights.data(), heights.size());
  const Range raised_range{1, static_cast<std::int64_t>(lowerable)};
  if (raised_range.high == 0) throw choice::DeadEnd{};
  const std::int64_t raised = random.pick({1, raised_range.high, random.uniform(raised_range)});
  return text_of(choices.draw(raised_range, raised), heights);
}

List Mountain::recognise(numbers::TokenReader& reader) const {
  const auto [raised, heights, lowerable] = read_input(reader, contest_limits);
  List values = heights.to_vector<std::int64_t>();
  values.insert(values.begin(), std::ssize(values) / 2);
  values.push_back(raised);
  return values;
}

std::vector<NamedInput> Mountain::aimed_tests() const {
  return {
      edge("highest", 1, {top - 2, top, top - 2}),
      edge("steepest", 1, {0, top, 0}),
      edge("first-stuck-on-left", 1, {1, 2, 0, 2, 0}),
      edge("first-stuck-on-right", 1, {0, 2, 1, 3, 0}),
      edge("last-stuck-on-left", 1, {0, 3, 1, 2, 0}),
      edge("last-stuck-on-right", 1, {0, 2, 0, 2, 1}),
      edge("only-the-middle", 1, {8, 9, 0, 2, 0, 9, 8}),
      edge("fewer-than-could-be", 1, {0, 9, 0, 9, 0, 9, 0}),
      edge("each-only-once", 2, {0, 50, 1, 3, 0}),
      large("every-peak", 100, {0, top}),
      large("one-peak", 1, {top - 2, top}),
      large("every-other-peak", 50, {0, 2, 1, 3}),
      large("stuck-on-both-sides", 33, {5, 6, 4, 7, 4, 6}),
  };
}

}  // namespace clove::builtin::mountain
