// Which fields a phrase is about.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "statement/rules.hpp"

namespace clove::statement {

using Fields = std::vector<std::size_t>;

// The surroundings of one phrase.
class Subjects {
 public:
  using Test = std::function<bool(std::size_t field)>;

  Subjects(const Reading& reading, Place place) : reading_(reading), place_(place) {}

  // Those that one item of the sentence names.
  [[nodiscard]] Fields named_at(std::size_t item, const Test& suits) const;
  // Those that the sentence names or brings in.
  [[nodiscard]] Fields of_sentence(const Test& suits) const;
  // Those, or else all that earlier sentences brought in.
  [[nodiscard]] Fields so_far(const Test& suits) const;
  // The one that the sentence names nearest to the phrase, or else the latest before it.
  [[nodiscard]] std::optional<std::size_t> nearest(const Test& suits) const;

 private:
  const Reading& reading_;
  Place place_;
};

}  // namespace clove::statement
