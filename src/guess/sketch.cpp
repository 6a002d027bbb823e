#include "guess/sketch.hpp"

#include <algorithm>
#include <map>

#include "guess/candidates.hpp"
#include "guess/patterns.hpp"
#include "guess/ranges.hpp"

namespace clove::guess {
namespace {

constexpr std::size_t most_tokens = 10'000;

// A sketch's enumerations are the outline's, without the columns that have no tokens.
class Sketcher {
 public:
  explicit Sketcher(const Candidate& candidate) : sketch{.cost = candidate.cost} {
    for (const Part& part : candidate.outline->parts) sketch.parts.push_back(part_of(part));
  }

  Sketch sketch;

 private:
  SketchPart part_of(const Part& part) {
    SketchPart result{.kind = static_cast<SketchPart::Kind>(part.kind),
                      .turns = count_of(part.turns)};
    places_[part.turn] = SketchCount::turn;
    for (const Column* column : part.columns) result.columns.push_back(add(*column));
    for (const Part& inner : part.body) result.body.push_back(part_of(inner));
    return result;
  }

  std::size_t add(const Column& column) {
    SketchColumn& result = sketch.columns.emplace_back();
    result.type = static_cast<SketchColumn::Type>(column.type);
    result.pattern = column.pattern;
    if (column.is_long_number) {
      result.pattern =
          long_number_pattern(column.alphabet, 1, round_limit(column.length.unprinted->highest, 1));
    }
    if (column.list) result.list = count_of(*column.list);
    if (column.length.formula) result.length = count_of(column.length);
    for (std::size_t i = 0; i < std::min(column.tokens.size(), most_tokens); ++i)
      result.tokens.emplace_back(column.tokens[i]->text);
    return places_[&column] = sketch.columns.size() - 1;
  }

  [[nodiscard]] SketchCount count_of(const Extent& extent) const {
    SketchCount count{.fewest = extent.fewest, .most = extent.most};
    if (extent.formula) {
      count.formula = extent.formula->spelling;
      count.operands = {places_.at(extent.operands[0]), places_.at(extent.operands[1])};
    } else if (!extent.unprinted) {
      count.formula = std::to_string(extent.most);
    }
    return count;
  }

  std::map<const Column*, std::size_t> places_;
};

}  // namespace

std::vector<Sketch> sketches_for(const std::vector<Sample>& samples, std::size_t most,
                                 bool counts_tests) {
  const Inputs inputs(samples);
  const Wishes wishes{.layouts = most, .with_other_readings = true, .counts_tests = counts_tests};
  std::vector<Sketch> sketches;
  for (const Candidate& candidate : candidates_for(inputs, wishes)) {
    if (sketches.size() < most) sketches.push_back(Sketcher(candidate).sketch);
  }
  return sketches;
}

}  // namespace clove::guess
