#include "shape/walking/value_set.hpp"

#include <algorithm>

#include "shape/syntax/expression.hpp"

namespace clove::shape {

ValueSet::ValueSet(std::vector<choice::Range> ranges) {
  std::ranges::sort(ranges, {}, &choice::Range::low);
  for (const choice::Range& range : ranges) {
    if (range.low > range.high) continue;
    const Wide gap = parts_.empty() ? 0 : Wide{range.low} - parts_.back().high - 1;
    if (!parts_.empty() && gap <= 0) {
      parts_.back().high = std::max(parts_.back().high, range.high);
    } else {
      shifts_.push_back(parts_.empty() ? 0 : shifts_.back() - gap);
      parts_.push_back(range);
    }
  }
  Wide shift_of_widest = 0;
  for (std::size_t part = 0, widest = 0; part < parts_.size(); ++part) {
    if (parts_[part].span() >= parts_[widest].span()) shift_of_widest = shifts_[widest = part];
  }
  for (Wide& shift : shifts_) shift -= shift_of_widest;
}

std::size_t ValueSet::part_nearest(std::int64_t value) const {
  std::size_t part = 0;
  while (part + 1 < parts_.size() &&
         Wide{parts_[part + 1].low} - value < Wide{value} - parts_[part].high)
    ++part;
  return part;
}

std::string ValueSet::described(int decimals) const {
  std::string text;
  for (const choice::Range& part : parts_) {
    if (!text.empty()) text += &part == &parts_.back() ? " or " : ", ";
    text += shown(part.low, decimals);
    if (part.low < part.high) text += " to " + shown(part.high, decimals);
  }
  return text;
}

std::int64_t ValueSet::packed(std::int64_t value) const {
  const std::size_t part = part_nearest(value);
  return static_cast<std::int64_t>(parts_[part].clamp(value) + shifts_[part]);
}

std::int64_t ValueSet::unpacked(std::int64_t choice) const {
  std::size_t part = 0;
  while (part + 1 < parts_.size() && choice > parts_[part].high + shifts_[part]) ++part;
  return static_cast<std::int64_t>(choice - shifts_[part]);
}

}  // namespace clove::shape
