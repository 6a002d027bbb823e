#include "shape/reading/matcher.hpp"

#include <algorithm>
#include <unordered_set>

namespace clove::shape {
namespace {

template <class Reaches>
void keep_first_of_each_end(Reaches& reaches) {
  std::stable_sort(reaches.begin(), reaches.end(),
                   [](const auto& a, const auto& b) { return a.end < b.end; });
  const auto same_end = [](const auto& a, const auto& b) { return a.end == b.end; };
  reaches.erase(std::unique(reaches.begin(), reaches.end(), same_end), reaches.end());
}

const std::string& letters_of(const Pattern& pattern) {
  return pattern.kind == Pattern::Kind::letter ? pattern.letters : pattern.parts[0].letters;
}

}  // namespace

std::vector<std::size_t> Matcher::match(const Match& item, std::string_view text) {
  at_ = item.at;
  text_ = text;
  furthest_ = 0;
  steps_left_ += 4 * (text.size() + 1) * (item.written.size() + 8);
  decisions_.assign(1, {});
  ends_ = after(item.pattern, {{0, 0}});
  std::vector<std::size_t> lengths;
  for (const Reach& reach : ends_) lengths.push_back(reach.end);
  return lengths;
}

void Matcher::work(std::size_t steps) {
  if (steps > steps_left_ || decisions_.size() > static_cast<std::size_t>(max_values)) {
    throw ShapeError{at_,
                     "this pattern can match in too many ways; write it so that each letter "
                     "belongs to one part",
                     true};
  }
  steps_left_ -= steps;
}

Matcher::Reaches Matcher::decided(Reaches reaches, Decision::Kind kind, const Pattern& pattern,
                                  std::size_t number) {
  for (Reach& reach : reaches) {
    decisions_.push_back({kind, reach.decision, &pattern, number});
    reach.decision = decisions_.size() - 1;
  }
  return reaches;
}

Matcher::Reaches Matcher::after(const Pattern& pattern, const Reaches& starts) {
  if (starts.empty()) return {};
  work(starts.size());
  Reaches ends;
  switch (pattern.kind) {
    case Pattern::Kind::letter:
      return after_letters(pattern, starts);
    case Pattern::Kind::sequence:
      ends = starts;
      for (const Pattern& part : pattern.parts) ends = after(part, ends);
      return ends;
    case Pattern::Kind::choice:
      for (std::size_t branch = 0; branch < pattern.parts.size(); ++branch) {
        const std::size_t known = decisions_.size();
        const Reaches own =
            after(pattern.parts[branch], decided(starts, Decision::Kind::branch, pattern, branch));
        if (own.empty()) decisions_.resize(known);
        ends.insert(ends.end(), own.begin(), own.end());
      }
      keep_first_of_each_end(ends);
      return ends;
    case Pattern::Kind::repeat:
      break;
  }
  return pattern.parts[0].kind == Pattern::Kind::letter ? after_letters(pattern, starts)
                                                        : after_turns(pattern, starts);
}

// One letter, or a run of them. However many starts there are, each letter is looked at once.
Matcher::Reaches Matcher::after_letters(const Pattern& pattern, const Reaches& starts) {
  const choice::Range counts =
      pattern.kind == Pattern::Kind::letter ? choice::Range{1, 1} : state_.counts_of(pattern);
  Reaches ends;
  if (counts.low > counts.high) return ends;
  std::size_t run_end = 0;
  for (const Reach& start : starts) {
    const std::size_t limit =
        std::min(text_.size(), start.end + static_cast<std::size_t>(counts.high));
    run_end = std::max(run_end, start.end);
    for (; run_end < limit && letters_of(pattern).find(text_[run_end]) != std::string::npos;
         ++run_end)
      work(1);
    std::size_t end = start.end + static_cast<std::size_t>(counts.low);
    for (end = ends.empty() ? end : std::max(end, ends.back().end + 1); end <= run_end; ++end) {
      decisions_.push_back(
          {Decision::Kind::letters, start.decision, &pattern, end - start.end, end});
      ends.push_back({end, decisions_.size() - 1});
    }
  }
  furthest_ = std::max(furthest_, run_end);
  return ends;
}

Matcher::Reaches Matcher::after_turns(const Pattern& repeat, const Reaches& starts) {
  const choice::Range counts = state_.counts_of(repeat);
  Reaches ends;
  std::unordered_set<std::size_t> reached;
  Reaches front = decided(starts, Decision::Kind::first_turn, repeat, 0);
  for (std::int64_t turns = 0; turns <= counts.high && !front.empty(); ++turns) {
    if (turns >= counts.low) {
      // To get to a place again, in more turns, leads nowhere new.
      std::erase_if(front,
                    [&reached](const Reach& reach) { return !reached.insert(reach.end).second; });
      const Reaches own =
          decided(front, Decision::Kind::last_turn, repeat, static_cast<std::size_t>(turns));
      ends.insert(ends.end(), own.begin(), own.end());
    }
    if (turns < counts.high) front = after(repeat.parts[0], front);
  }
  keep_first_of_each_end(ends);
  return ends;
}

std::vector<std::int64_t> Matcher::choices_for(std::size_t length) const {
  std::vector<std::int64_t> backwards;
  const auto add = [&backwards](std::size_t value) {
    backwards.push_back(static_cast<std::int64_t>(value));
  };
  std::vector<std::size_t> turns;  // of the repeats whose first turn is yet to come
  for (std::size_t at = std::ranges::find(ends_, length, &Reach::end)->decision; at != 0;
       at = decisions_[at].before) {
    const auto& [kind, before, pattern, number, end] = decisions_[at];
    if (kind == Decision::Kind::branch) {
      add(number);
    } else if (kind == Decision::Kind::last_turn) {
      turns.push_back(number);
    } else if (kind == Decision::Kind::first_turn) {
      if (!pattern->is_fixed) add(turns.back());
      turns.pop_back();
    } else {
      const std::string& letters = letters_of(*pattern);
      for (std::size_t back = 1; back <= number && letters.size() > 1; ++back)
        add(letters.find(text_[end - back]));
      if (pattern->kind == Pattern::Kind::repeat && !pattern->is_fixed) add(number);
    }
  }
  return {backwards.rbegin(), backwards.rend()};
}

}  // namespace clove::shape
