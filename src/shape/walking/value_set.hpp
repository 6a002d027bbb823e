// The values that `x in -1 | 1..k` allows.
//
// A choice is made from one range, so for that the parts are packed side by side. The widest stays
// where it is: most values are then their own choice, which the shrinker and the search rely on.
#pragma once

#include <string>
#include <vector>

#include "choice/random.hpp"
#include "shape/programs/wide.hpp"

namespace clove::shape {

class ValueSet {
 public:
  // They may be empty, overlap and come in any order.
  explicit ValueSet(std::vector<choice::Range> ranges);

  // In order, with gaps between them. The other functions need at least one.
  [[nodiscard]] const std::vector<choice::Range>& parts() const { return parts_; }
  [[nodiscard]] std::size_t part_nearest(std::int64_t value) const;
  [[nodiscard]] bool holds(std::int64_t value) const {
    return parts_[part_nearest(value)].holds(value);
  }
  // "-1 or 1 to 5"
  [[nodiscard]] std::string described(int decimals) const;

  [[nodiscard]] choice::Range packed_range() const {
    return {packed(parts_.front().low), packed(parts_.back().high)};
  }
  // A value that is not in the set is taken for the nearest that is.
  [[nodiscard]] std::int64_t packed(std::int64_t value) const;
  [[nodiscard]] std::int64_t unpacked(std::int64_t choice) const;

 private:
  std::vector<choice::Range> parts_;
  std::vector<Wide> shifts_;  // by which packing moves each part
};

}  // namespace clove::shape
