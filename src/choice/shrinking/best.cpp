#include "choice/shrinking/best.hpp"

#include <algorithm>

namespace clove::choice::shrinking {
namespace {

// A power of ten counts with the numbers below it, since 1000 reads better than 999 does.
std::size_t further_digits_in(const Record& record) {
  std::size_t digits = 0;
  for (const Choice& choice : record) {
    if (choice.kind != Choice::Kind::value || choice.value == 0) continue;
    for (std::uint64_t rest = magnitude(choice) - 1; rest >= 10; rest /= 10) ++digits;
  }
  return digits;
}

// Digits count before order, since a person would rather read 2 2 2 than 1 1 1000000.
bool is_smaller(const Record& candidate, const Record& best) {
  if (candidate.size() != best.size()) return candidate.size() < best.size();
  if (const auto order = further_digits_in(candidate) <=> further_digits_in(best); is_neq(order))
    return is_lt(order);
  return std::ranges::lexicographical_compare(candidate, best, {}, weight_of, weight_of);
}

}  // namespace

std::uint64_t magnitude(const Choice& choice) {
  const auto bits = static_cast<std::uint64_t>(choice.value);
  return choice.value < 0 ? 0 - bits : bits;
}

std::pair<std::uint64_t, bool> weight_of(const Choice& choice) {
  return {magnitude(choice), choice.value < 0};
}

std::uint64_t excess(const Choice& choice) {
  const std::int64_t simplest = choice.range.simplest();
  return Range{std::min(choice.value, simplest), std::max(choice.value, simplest)}.span();
}

void shift(Choice& choice, std::uint64_t amount, bool down) {
  const auto bits = static_cast<std::uint64_t>(choice.value);
  choice.value = static_cast<std::int64_t>(down ? bits - amount : bits + amount);
}

void simplify(Choice& choice, std::uint64_t amount) {
  shift(choice, std::min(amount, magnitude(choice)), choice.value > 0);
}

Best::Best(const InputSource& source, const Record& failing, const ShrinkHooks& hooks)
    : source_(source), hooks_(hooks) {
  Choices choices(failing);
  tried_.insert(std::hash<std::string>()(source.generate(choices)));
  adopt(choices.take_record());
}

bool Best::attempt(const Record& edited, std::uint64_t seed) {
  if (edited.empty()) return false;
  hooks_.tick();
  Choices choices(edited, seed);
  std::string input;
  try {
    input = source_.generate(choices);
  } catch (const DeadEnd&) {
    return false;
  } catch (const text::Error&) {
    return false;  // a corner where the shape makes no sense must not cost the failure in hand
  }
  Record record = choices.take_record();
  if (!is_smaller(record, record_) || !tried_.insert(std::hash<std::string>()(input)).second ||
      !hooks_.still_fails(input)) {
    return false;
  }
  adopt(std::move(record));
  hooks_.improved(record_);
  return true;
}

std::size_t Best::size_of(std::size_t list) const {
  return list < lists_.size() ? lists_[list].size() : 0;
}

Places Best::movable() const {
  Places places = values_;
  std::erase_if(places, [this](Place place) { return excess(at(place)) == 0; });
  return places;
}

Places Best::without_lengths(Places places) const {
  std::erase_if(places, [this](Place place) { return is_length(place); });
  return places;
}

Places Best::contents(std::size_t list, Slice slice) const {
  if (list >= lists_.size()) return {};
  return without_lengths(values_in(record_, lists_[list], slice));
}

void Best::adopt(Record record) {
  record_ = std::move(record);
  lists_ = lists_in(record_);
  values_ = values_in(record_, 0, static_cast<Place>(record_.size()));
  lengths_.clear();
  for (const List& list : lists_) lengths_.insert(list.length);
  ++version_;
}

}  // namespace clove::choice::shrinking
