#include "stress/strategies/corpus.hpp"

#include <algorithm>

namespace clove::stress {
namespace {

constexpr std::size_t examples_of_a_kind = 6;
constexpr std::size_t most_choices_of_an_example = 400;
constexpr std::size_t most_kept_tests = 64;
constexpr std::size_t most_choices_of_a_child = 2500;

}  // namespace

bool Corpus::might_keep(const Candidate& candidate) {
  const std::size_t size = candidate.record.size();
  return size > 0 &&
         size <= (candidate.test ? most_choices_of_a_child : most_choices_of_an_example);
}

void Corpus::offer(const Candidate& candidate, Answer answer) {
  if (!might_keep(candidate)) return;
  const auto parent = [&] { return Parent{candidate.input, candidate.record, answer}; };
  if (candidate.test && tests_.size() < most_kept_tests) tests_.push_back(parent());
  if (candidate.record.size() > most_choices_of_an_example) return;

  Kind& kind = kinds_[answer.kind % kinds_.size()];
  if (kind.inputs++ == 0) used_.push_back(&kind);
  if (kind.examples.size() < examples_of_a_kind) return kind.examples.push_back(parent());
  // Examples keep changing, so that edits add up. Shorter ones stay longer, as they are quicker.
  Parent& old = kind.examples[random_.below(examples_of_a_kind)];
  if (random_.one_in(candidate.record.size() <= old.record.size() ? 4 : 16)) old = parent();
}

Parent Corpus::kept() {
  if (!tests_.empty() && random_.one_in(4)) return tests_[random_.below(tests_.size())];
  if (used_.empty()) return fresh();
  const Kind* const one = used_[random_.below(used_.size())];
  const Kind* const other = used_[random_.below(used_.size())];
  const std::vector<Parent>& examples = (one->inputs <= other->inputs ? one : other)->examples;
  return examples[random_.below(examples.size())];
}

Parent Corpus::any() { return random_.one_in(2) ? kept() : fresh(); }

Parent Corpus::fresh() {
  const choice::Scale scale{random_.pick({1, 2, 3, 4, 6, 8})};
  choice::Generated made = drawn(source_, random_.next(), scale);
  return {std::move(made.input), std::move(made.record)};
}

std::optional<Candidate> Corpus::child(const choice::Record& edited) {
  const std::size_t most_choices = stay_small_ ? 40 : most_choices_of_a_child;
  return replayed(source_, edited, random_.next(), std::max(most_choices, edited.size()));
}

std::vector<std::size_t> free_places(const choice::Record& record, bool with_lengths) {
  std::vector<bool> is_length(record.size());
  for (const choice::Choice& one : record) {
    if (!with_lengths && one.kind == choice::Choice::Kind::open_list && one.link != choice::nowhere)
      is_length[static_cast<std::size_t>(one.link)] = true;
  }
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < record.size(); ++place) {
    const choice::Choice& one = record[place];
    if (one.kind == choice::Choice::Kind::value && one.range.span() > 0 && !is_length[place])
      places.push_back(place);
  }
  return places;
}

std::size_t pick_place(const choice::Record& record, const std::vector<std::size_t>& places,
                       choice::Random& random) {
  if (random.one_in(2)) return places[random.below(places.size())];
  std::vector<std::size_t> outside_items;
  std::ranges::copy_if(places, std::back_inserter(outside_items), [&record](std::size_t place) {
    return place == 0 || record[place - 1].kind != choice::Choice::Kind::item;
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
