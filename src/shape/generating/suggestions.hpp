// What to suggest for each value of one input, so that it is likely to find a bug.
#pragma once

#include "choice/choices.hpp"
#include "shape/analysis/sizes.hpp"
#include "shape/walking/walker.hpp"

namespace clove::shape {

class Suggestions {
 public:
  explicit Suggestions(choice::Choices& choices)
      : random_(choices.random()), family_(choices.family()), scale_(choices.scale()) {}

  // Picks the leaning of the next input.
  void start_input(bool has_few_values);

  // Whether an input of the full size has been given up, and this is another try.
  [[nodiscard]] bool retries_largest() const { return wants_largest() && inputs_started_ > 1; }

  // What the input was asked to look like. That is dropped once it has broken a condition.
  [[nodiscard]] choice::Family family() const;
  [[nodiscard]] choice::Tests tests() const {
    return inputs_started_ > 1 ? choice::Tests::any : scale_.tests;
  }
  std::optional<std::int64_t> from_family(choice::Range range, Turn turn);

  // The length to aim at in one turn of a `repeat`.
  [[nodiscard]] std::int64_t aim_of_turn(std::int64_t aim, Turn turn, bool holds_tests) const;

  std::int64_t size(const SizeRole& role, bool shares_limit, choice::Range range, std::int64_t aim);
  std::int64_t value(choice::Range range);
  std::int64_t branch(std::int64_t count);
  // For a list or word whose range is the same throughout.
  std::vector<std::int64_t> sequence(const Sequence& item, std::int64_t count, choice::Range range);

  // For one whose range moves, such as a parent array: stars, paths or anything.
  std::size_t pick_style() { return random_.below(6); }
  std::int64_t in_style(std::size_t style, choice::Range range);
  // From a class of a pattern.
  std::int64_t letter(std::size_t style, choice::Range range);

  // The value that a suggestion from the packed range stands for; or one from any alternative,
  // since the -1 of `-1 | 1..1e9` would hardly ever come.
  std::int64_t among(const ValueSet& allowed, std::int64_t packed);

  // A choice near one that the bag holds, which is not empty.
  std::int64_t from_bag(const Bag& bag, Turn turn);

  // For a real number that has short forms: in some inputs, a near value that ends in zeros.
  std::int64_t rounded(std::int64_t units, int decimals);
  // How many of those zeros to leave out.
  std::int64_t zeros_to_drop(std::int64_t most);

  // While a block is drawn again, the leaning is dropped: it may be what broke the condition.
  bool is_retrying = false;

 private:
  [[nodiscard]] bool wants_largest() const { return scale_.length == choice::Scale::unlimited; }
  bool shortens_reals();
  std::vector<std::int64_t> letters(std::int64_t count, choice::Range range);
  std::vector<std::int64_t> brackets(std::int64_t count, std::int64_t kinds);

  choice::Random& random_;
  choice::FamilyValues& family_;
  choice::Scale scale_;
  int inputs_started_ = 0;
  int bits_ = 64;
  bool is_uniform_ = false;
  bool favours_high_ = false;
  std::optional<std::int64_t> odds_of_any_alternative_;  // picked at the first that has some
  std::optional<bool> shortens_reals_;                   // picked at the first real number
  std::optional<std::uint64_t> favourite_branch_;
};

}  // namespace clove::shape
