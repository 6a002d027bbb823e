// The large inputs that a careful setter would add: all equal, sorted, many tests, and so on.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "choice/random.hpp"

namespace clove::choice {

struct FullSize {
  std::string_view name;
  Family family;
  Tests tests = Tests::fewest;
  int lowest_limit = 0;

  [[nodiscard]] Scale scale() const {
    return {
        .length = Scale::unlimited, .family = family, .tests = tests, .lowest_limit = lowest_limit};
  }
};

// Those that suit any source; InputSource::hard_families() has more. Those that catch the most come
// first.
std::span<const FullSize> full_size_inputs();

// The same, taking turns with a source's own.
std::vector<FullSize> full_size_inputs_with(std::span<const FullSize> own);

Family any_family(Random& random);
// Of no family, of a general one, or of one of a source's own.
Scale any_scale(std::int64_t length, std::span<const FullSize> own, Random& random);

// The values of one input that belongs to a family. A source asks here before it suggests a value
// that is not a size.
class FamilyValues {
 public:
  FamilyValues(Family family, std::uint64_t seed) : family_(family), seed_(seed), random_(~seed) {}

  // For item `turn`, from 0, of a list or loop of `count`; outside any, 0 of 1. Nothing where the
  // family leaves the value to the source.
  std::optional<std::int64_t> value(Range range, std::int64_t turn, std::int64_t count);

 private:
  std::int64_t trap(Range range);
  std::int64_t near_majority(Range range, std::int64_t turn);
  [[nodiscard]] std::int64_t periodic(Range range, std::int64_t turn, std::int64_t count) const;
  std::int64_t colliding_in_a_dict(std::int64_t turn, std::int64_t count);

  Family family_;
  std::uint64_t seed_;
  Random random_;
  std::vector<std::int64_t> traps_;
  std::int64_t slot_ = 1;
};

}  // namespace clove::choice
