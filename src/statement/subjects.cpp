#include "statement/subjects.hpp"

#include <algorithm>

#include "statement/names.hpp"

namespace clove::statement {

Fields Subjects::named_at(std::size_t item, const Test& suits) const {
  const Place place{place_.sentence, item};
  Fields fields;
  const auto add = [&](std::size_t field) {
    if (suits(field) && std::ranges::count(fields, field) == 0) fields.push_back(field);
  };
  const auto add_named = [&](const Term& term) {
    if (term.is_name()) std::ranges::for_each(fields_named(reading_.form, term, place), add);
  };
  for (const auto& list : reading_.at(place).chain.lists) {
    for (const Term& term : list) term.for_each(add_named);
  }
  for (std::size_t field = 0; field < reading_.form.fields.size(); ++field) {
    if (reading_.form.fields[field].mention && reading_.form.fields[field].place == place)
      add(field);
  }
  return fields;
}

Fields Subjects::of_sentence(const Test& suits) const {
  Fields fields;
  for (std::size_t item = 0; item < reading_.sentences[place_.sentence].items.size(); ++item) {
    for (const std::size_t field : named_at(item, suits)) {
      if (std::ranges::count(fields, field) == 0) fields.push_back(field);
    }
  }
  return fields;
}

Fields Subjects::so_far(const Test& suits) const {
  Fields fields = of_sentence(suits);
  if (!fields.empty()) return fields;
  for (std::size_t id = 0; id < reading_.form.fields.size(); ++id) {
    const Field& field = reading_.form.fields[id];
    if (field.is_value() && field.place.sentence <= place_.sentence && suits(id))
      fields.push_back(id);
  }
  return fields;
}

std::optional<std::size_t> Subjects::nearest(const Test& suits) const {
  const std::size_t size = reading_.sentences[place_.sentence].items.size();
  for (std::size_t distance = 0; distance < size; ++distance) {
    for (const std::size_t item : {place_.item - distance, place_.item + distance}) {
      const Fields fields = item < size ? named_at(item, suits) : Fields();
      if (!fields.empty()) return fields[0];
    }
  }
  const Fields earlier = so_far(suits);
  return earlier.empty() ? std::nullopt : std::optional(earlier.back());
}

}  // namespace clove::statement
