#include "shape/generating/pattern_drawer.hpp"

#include "shape/syntax/pattern_lengths.hpp"

namespace clove::shape {

choice::Range PatternDrawer::lengths(const Pattern& pattern) const {
  const auto [low, high] =
      lengths_of(pattern, [this](const Pattern& repeat) { return state_.counts_of(repeat); });
  return {low, std::max(low, high)};
}

std::optional<std::string> PatternDrawer::draw(const Match& item, std::int64_t length) {
  at_ = item.at;
  word_.clear();
  return add(item.pattern, length) ? std::optional(word_) : std::nullopt;
}

bool PatternDrawer::add(const Pattern& pattern, std::int64_t length) {
  if (pattern.kind == Pattern::Kind::sequence) return add_sequence(pattern, length);
  if (pattern.kind == Pattern::Kind::repeat) return add_turns(pattern, length);
  if (pattern.kind == Pattern::Kind::choice) {
    const std::int64_t branch =
        choices_.draw({0, std::ssize(pattern.parts) - 1}, suggest_branch(pattern, length));
    return add(pattern.parts[static_cast<std::size_t>(branch)], length);
  }
  const choice::Range range{0, std::ssize(pattern.letters) - 1};
  word_ += pattern.letters[static_cast<std::size_t>(
      range.high == 0 ? 0 : choices_.draw(range, letter_(range)))];
  return true;
}

// Any branch that comes near the length. A few letters do not count, or /YES|NO/ would never vary.
std::int64_t PatternDrawer::suggest_branch(const Pattern& pattern, std::int64_t length) {
  constexpr std::int64_t near_enough = 16;
  std::vector<std::int64_t> misses;
  for (const Pattern& part : pattern.parts)
    misses.push_back(std::max(std::abs(lengths(part).clamp(length) - length), near_enough));
  const std::int64_t least = std::ranges::min(misses);
  for (;;) {
    const std::size_t branch = choices_.random().below(misses.size());
    if (misses[branch] == least) return static_cast<std::int64_t>(branch);
  }
}

// Any part of `length` that leaves the others a length that they can have.
std::int64_t PatternDrawer::share_of(std::int64_t length, choice::Range own, choice::Range others) {
  return choices_.random().uniform(
      {own.clamp(length - others.high), own.clamp(length - others.low)});
}

bool PatternDrawer::add_sequence(const Pattern& sequence, std::int64_t length) {
  choice::Range rest;
  for (const Pattern& part : sequence.parts) {
    const choice::Range own = lengths(part);
    rest = {rest.low + own.low, rest.high + own.high};
  }
  const std::int64_t end = std::ssize(word_) + length;
  for (const Pattern& part : sequence.parts) {
    const choice::Range own = lengths(part);
    rest = {rest.low - own.low, rest.high - own.high};
    if (!add(part, share_of(end - std::ssize(word_), own, rest))) return false;
  }
  return true;
}

bool PatternDrawer::add_turns(const Pattern& repeat, std::int64_t length) {
  const choice::Range counts = state_.counts_of(repeat);
  if (counts.low > counts.high) return false;
  const choice::Range own = lengths(repeat.parts[0]);
  std::int64_t count = counts.low;
  if (!repeat.is_fixed) {
    const std::int64_t most = counts.clamp(length / std::max<std::int64_t>(own.low, 1));
    const std::int64_t fewest =
        counts.clamp((length + own.high - 1) / std::max<std::int64_t>(own.high, 1));
    count = choices_.draw(counts, choices_.random().uniform({std::min(fewest, most), most}));
  }
  if ((turns_ += count) > max_values)
    throw ShapeError{
        at_, fmt::format("a word would be longer than the limit of {} letters", max_values), true};
  const std::int64_t end = std::ssize(word_) + length;
  bool made = true;
  choices_.open_list(repeat.is_fixed ? place_of_(repeat.high) : choices_.last(), 0);
  for (std::int64_t left = count; made && left > 0; --left) {
    const std::int64_t rest = end - std::ssize(word_);
    // Up to twice the average, so that the first turns do not take it all.
    const choice::Range fair{own.low,
                             own.clamp(std::max(2 * rest / left, rest - own.high * (left - 1)))};
    choices_.next_item();
    made =
        add(repeat.parts[0], share_of(rest, fair, {own.low * (left - 1), own.high * (left - 1)}));
  }
  choices_.close_list();
  return made;
}

}  // namespace clove::shape
