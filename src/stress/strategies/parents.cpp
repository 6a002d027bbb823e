#include "stress/strategies/parents.hpp"

#include <algorithm>

namespace clove::stress {
namespace {

constexpr std::size_t examples_of_a_kind = 6;
constexpr std::size_t most_steps_of_an_example = 400;
constexpr std::size_t most_kept_tests = 64;
constexpr std::size_t most_steps_of_a_child = 2500;

}  // namespace

bool Parents::might_keep(const Candidate& candidate) {
  const std::size_t steps = candidate.record.size();
  return steps > 0 && steps <= (candidate.test ? most_steps_of_a_child : most_steps_of_an_example);
}

void Parents::offer(const Candidate& candidate, Answer answer) {
  if (!might_keep(candidate)) return;
  const auto parent = [&] { return Parent{candidate.input, candidate.record, answer}; };
  if (candidate.test && tests_.size() < most_kept_tests) tests_.push_back(parent());
  if (candidate.record.size() > most_steps_of_an_example) return;

  Kind& kind = kinds_[answer.kind % kinds_.size()];
  if (kind.inputs++ == 0) used_.push_back(&kind);
  if (kind.examples.size() < examples_of_a_kind) return kind.examples.push_back(parent());
  // Examples keep changing, so that edits add up. Shorter ones stay longer, as they are quicker.
  Parent& old = kind.examples[random_.below(examples_of_a_kind)];
  if (random_.one_in(candidate.record.size() <= old.record.size() ? 4 : 16)) old = parent();
}

Parent Parents::kept() {
  if (!tests_.empty() && random_.one_in(4)) return tests_[random_.below(tests_.size())];
  if (used_.empty()) return fresh();
  const Kind* const one = used_[random_.below(used_.size())];
  const Kind* const other = used_[random_.below(used_.size())];
  const std::vector<Parent>& examples = (one->inputs <= other->inputs ? one : other)->examples;
  return examples[random_.below(examples.size())];
}

Parent Parents::any() { return random_.one_in(2) ? kept() : fresh(); }

Parent Parents::fresh() {
  const choice::Scale scale{random_.pick({1, 2, 3, 4, 6, 8})};
  Candidate candidate = drawn(source_, random_.next(), scale);
  return {std::move(candidate.input), std::move(candidate.record)};
}

std::optional<Candidate> Parents::child(const choice::Record& edited) {
  const std::size_t most_steps = stay_small_ ? 40 : most_steps_of_a_child;
  return replayed(source_, edited, random_.next(), std::max(most_steps, edited.size()));
}

std::vector<std::size_t> free_places(const choice::Record& record, bool with_lengths) {
  std::vector<bool> is_length(record.size());
  for (const choice::Step& step : record) {
    if (!with_lengths && step.kind == choice::Step::Kind::open_list && step.link != choice::nowhere)
      is_length[static_cast<std::size_t>(step.link)] = true;
  }
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < record.size(); ++place) {
    const choice::Step& step = record[place];
    if (step.kind == choice::Step::Kind::value && step.range.span() > 0 && !is_length[place])
      places.push_back(place);
  }
  return places;
}

std::size_t pick_place(const choice::Record& record, const std::vector<std::size_t>& places,
                       choice::Random& random) {
  if (random.one_in(2)) return places[random.below(places.size())];
  std::vector<std::size_t> outside_items;
  std::ranges::copy_if(places, std::back_inserter(outside_items), [&record](std::size_t place) {
    return place == 0 || record[place - 1].kind != choice::Step::Kind::item;
  });
  outside_items.push_back(places[random.below(places.size())]);
  return outside_items[random.below(outside_items.size())];
}

std::vector<std::size_t> places_like(const choice::Record& record, std::vector<std::size_t> places,
                                     std::size_t place) {
  std::erase_if(places, [&](std::size_t other) {
    return record[other].range.high != record[place].range.high;
  });
  return places;
}

}  // namespace clove::stress
