#include "guess/outline.hpp"

#include <algorithm>
#include <map>

namespace clove::guess {
namespace {

constexpr std::size_t fewest_fields_as_list = 5;

using Tagged = std::map<std::string_view, std::vector<Visit>>;

// The lines of a repeated row by their first token, if they look like queries of several kinds.
// Each kind then gets facts of its own.
Tagged by_tag(const Step& row, const std::vector<Visit>& lines) {
  const bool is_tagged = row.kind == Step::Kind::tagged_row;
  if (!is_tagged && (row.fields == 0 || (row.fields == 1 && !row.count))) return {};
  Tagged kinds;
  for (const Visit line : lines) {
    std::vector<Visit>& kind = kinds[line.start->text];
    if (!is_tagged && (kinds.size() > 4 || (!kind.empty() && kind[0].size != line.size))) return {};
    kind.push_back(line);
  }
  if (is_tagged) return kinds;
  if (kinds.size() < 2 || lines.size() < 2 * kinds.size()) return {};
  if (row.has_words & 1U) return kinds;

  // Small numbers are tags only if they are 1 and 2, or 0 and 1, and the other fields go higher.
  const std::int64_t lowest = kinds.begin()->second[0].start->value;
  const std::int64_t highest = kinds.rbegin()->second[0].start->value;
  const bool goes_higher = std::ranges::any_of(lines, [](Visit line) {
    return line.size > 1 && line.start[1].kind == Token::Kind::integer && line.start[1].value > 3;
  });
  const bool are_tags = kinds.size() == 2 && (lowest == 0 || lowest == 1) && highest == lowest + 1;
  return are_tags && goes_higher && (row.count || row.fields > 2) ? kinds : Tagged();
}

class Builder {
 public:
  Builder(Layout layout, std::span<const Input> inputs, std::deque<Column>& columns)
      : layout_(std::move(layout)), visits_(layout_.size()), columns_(columns) {
    for (const Input& input : inputs) Cursor(input, &visits_).read(layout_, 0, layout_.size());
  }

  std::vector<Part> all() { return block(0, layout_.size(), {}); }

 private:
  // `runs` are those of the repeat that holds these steps.
  std::vector<Part> block(std::size_t first, std::size_t end, const std::vector<Visit>& runs) {
    const std::size_t in_sight_outside = in_sight_.size();
    std::vector<Part> parts;
    for (std::size_t index = first; index < end; index = std::max(index + 1, layout_[index].end)) {
      const Step& step = layout_[index];
      if (step.kind == Step::Kind::repeat) {
        parts.push_back(repeat(index));
        if (step.count && step.count->sentinel) parts.push_back(literals(*step.count->sentinel));
        continue;
      }
      const bool is_whole_body = !runs.empty() && end == first + 1;
      const Tagged kinds = is_whole_body || step.kind == Step::Kind::tagged_row
                               ? by_tag(step, visits_[index])
                               : Tagged();
      parts.push_back(kinds.empty() ? row(index, runs) : one_of(kinds));
    }
    in_sight_.resize(in_sight_outside);
    return parts;
  }

  Part repeat(std::size_t index) {
    const Step& step = layout_[index];
    Part part{.kind = Part::Kind::repeat, .turns = extent(step, visits_[index])};
    if (is_operand({index, Operand::turn})) {
      part.turn = fields_[{index, Operand::turn}] = &columns_.emplace_back();
      columns_.back().type = Column::Type::turn;
    }
    part.body = block(index + 1, step.end, visits_[index]);
    const bool holds_tests = index == 1 && layout_[0].fields == 1 && part.body.size() > 1;
    if (holds_tests && part.turns.plain()) part.turns.plain()->role = Column::Role::tests;
    return part;
  }

  Part row(std::size_t index, const std::vector<Visit>& runs) {
    Step step = layout_[index];
    if (reads_as_list(index)) {
      step.count = {.kind = Count::Kind::constant, .constant = step.fields};
      step.fields = 0;
    }
    Part line;
    for (std::size_t field = 0; field < step.fields; ++field) {
      line.columns.push_back(fields_[{index, field}] = &single(visits_[index], field));
      line.columns.back()->groups = runs;
    }
    if (!step.count) return line;
    Column& list = *line.columns.emplace_back(&add_column());
    for (const Visit visit : visits_[index]) {
      list.groups.push_back({visit.start + step.fields, visit.size - step.fields});
      for (std::size_t i = step.fields; i < visit.size; ++i) list.tokens.push_back(visit.start + i);
    }
    list.list = extent(step, list.groups);
    return line;
  }

  Part one_of(const Tagged& kinds) {
    Part part{.kind = Part::Kind::one_of};
    for (const auto& [tag, lines] : kinds) {
      const std::size_t in_sight_outside = in_sight_.size();
      Part& line = part.body.emplace_back(literals({{lines[0].start, 1}}));
      for (std::size_t field = 1; field < lines[0].size; ++field)
        line.columns.push_back(&single(lines, field));
      in_sight_.resize(in_sight_outside);
    }
    return part;
  }

  Part literals(const Line& line) {
    Part part;
    for (const Token& token : line.tokens) {
      part.columns.push_back(&add_column());
      part.columns.back()->type = Column::Type::literal;
      part.columns.back()->tokens = {&token};
    }
    return part;
  }

  Column& add_column() {
    columns_.emplace_back().earlier = in_sight_;
    return columns_.back();
  }

  Column& single(const std::vector<Visit>& lines, std::size_t field) {
    Column& column = add_column();
    for (const Visit line : lines) column.tokens.push_back(line.start + field);
    in_sight_.push_back(&column);
    return column;
  }

  Extent extent(const Step& step, const std::vector<Visit>& visits) {
    const Count count = step.count.value_or(Count{});
    Extent result{.formula = count.formula, .is_unprinted = count.kind == Count::Kind::unprinted};
    if (!visits.empty()) {
      const auto [fewest, most] = std::ranges::minmax(visits, {}, &Visit::size);
      result.fewest = fewest.size;
      result.most = most.size;
    }
    for (std::size_t i = 0; count.formula && i < 2; ++i) {
      result.operands[i] = fields_.at({count.operands[i].step, count.operands[i].field});
      if (!result.operands[i]->counts()) result.operands[i]->role = Column::Role::size;
    }
    return result;
  }

  [[nodiscard]] bool is_operand(Operand operand) const {
    return std::ranges::any_of(layout_, [operand](const Step& step) { return step.uses(operand); });
  }

  // Many numbers in a row are all of one kind, unless some of them are sizes.
  [[nodiscard]] bool reads_as_list(std::size_t index) const {
    const Step& row = layout_[index];
    for (std::size_t field = 0; field < row.fields; ++field) {
      if (is_operand({index, field})) return false;
    }
    const bool is_heading = index == 0 && layout_.size() > 1;
    return !row.count && row.fields >= fewest_fields_as_list && row.has_words == 0 && !is_heading;
  }

  Layout layout_;
  Visits visits_;
  std::deque<Column>& columns_;
  std::map<std::pair<std::size_t, std::size_t>, Column*> fields_;  // by step and field
  std::vector<Column*> in_sight_;
};

}  // namespace

std::vector<std::int64_t> Column::values() const {
  std::vector<std::int64_t> result(tokens.size());
  std::ranges::transform(tokens, result.begin(), &Token::value);
  return result;
}

const Token& Column::token_before(const Token* place) const {
  return **std::prev(std::ranges::lower_bound(tokens, place));
}

Outline::Outline(Layout layout, std::span<const Input> inputs)
    : samples(inputs.size()), parts(Builder(std::move(layout), inputs, columns).all()) {}

}  // namespace clove::guess
