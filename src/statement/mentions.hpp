// The names that an input section brings in, in their order, and what it says of each in passing.
#pragma once

#include <compare>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "statement/sentences.hpp"

namespace clove::statement {

inline constexpr Number unbounded = std::numeric_limits<Number>::infinity();

struct Place {
  std::size_t sentence = 0;
  std::size_t item = 0;

  bool operator==(const Place&) const = default;
  bool operator<(const Place& other) const {
    return std::pair(sentence, item) < std::pair(other.sentence, other.item);
  }
};

// A name that may stand for a value of the input. Many do not, and names.hpp decides.
struct Mention {
  enum class Noun { none, number, word };

  Term name = {};  // its text is empty for "n integers" with no name after it
  Place place = {};
  double weight = 0;  // of the evidence that it brings in a value, in bits
  Noun noun = Noun::none;
  std::optional<Term> count = {};  // the n of "n integers" or of "a_1, ..., a_n"
  std::optional<Term> lines = {};  // the m of "the next m lines", if that came just before
  std::string tag = {};            // the 2 of a query "2 l r"
  Number least = -unbounded;       // the constant limits that formulas give this name
  Number most = unbounded;

  // Whether it is a run, or has the subscript i or j.
  [[nodiscard]] bool has_index() const;
  // Its subscripts. Of a run, those that do not change along it.
  [[nodiscard]] std::vector<Term> subscripts() const;
  // Of a run, the first and the last value of the subscript that changes.
  [[nodiscard]] std::optional<std::pair<Term, Term>> ends() const;
};

// Names come from the first `input_size` sentences, and limits from all.
std::vector<Mention> mentions_in(std::span<const Sentence> sentences, std::size_t input_size);

}  // namespace clove::statement
