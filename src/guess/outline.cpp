#include "guess/outline.hpp"

#include <algorithm>
#include <map>

#include "text/split.hpp"

namespace clove::guess {
namespace {

constexpr std::size_t fewest_fields_as_list = 5;

using Tagged = std::map<std::string_view, std::vector<Visit>>;

// The lines of a row by their first token, if they may be queries of several kinds.
Tagged by_tag(const Clause& row, const std::vector<Visit>& lines) {
  const bool is_tagged = row.kind == Clause::Kind::tagged_row;
  if (!is_tagged && (row.fields == 0 || (row.fields == 1 && !row.count))) return {};
  Tagged kinds;
  for (const Visit line : lines) {
    std::vector<Visit>& kind = kinds[line.start->text];
    const bool is_ragged = !kind.empty() && kind[0].size != line.size;
    if (!is_tagged && (kinds.size() > 4 || is_ragged || !line.start->can_be_tag())) return {};
    kind.push_back(line);
  }
  return is_tagged || kinds.size() > 1 ? kinds : Tagged();
}

// Small numbers are tags only if they are 1 and 2, or 0 and 1, and the other fields go higher.
bool look_like_tags(const Clause& row, const Tagged& kinds, const std::vector<Visit>& lines) {
  if (lines.size() < 2 * kinds.size()) return false;
  if (row.has_words & 1U) return true;
  const std::int64_t lowest = kinds.begin()->second[0].start->value;
  const std::int64_t highest = kinds.rbegin()->second[0].start->value;
  const bool goes_higher = std::ranges::any_of(lines, [&row](Visit line) {
    return line.size > 1 && line.start[row.count ? line.size - 1 : 1].value > 3;
  });
  return kinds.size() == 2 && lowest <= 1 && highest == lowest + 1 && goes_higher &&
         (row.count || row.fields > 2);
}

class Builder {
 public:
  Builder(Layout layout, std::span<const Input> inputs, Outline::Reading reading, Outline& outline)
      : layout_(std::move(layout)), visits_(layout_.size()), reading_(reading), outline_(outline) {
    for (const Input& input : inputs) Cursor(input, &visits_).read(layout_, 0, layout_.size());
  }

  std::vector<Part> all() { return block(0, layout_.size(), {}); }

 private:
  // `runs` are those of the repeat that holds these clauses.
  std::vector<Part> block(std::size_t first, std::size_t end, const std::vector<Visit>& runs) {
    const std::size_t in_sight_outside = in_sight_.size();
    std::vector<Part> parts;
    for (std::size_t index = first; index < end; index = std::max(index + 1, layout_[index].end)) {
      const Clause& clause = layout_[index];
      if (clause.kind == Clause::Kind::repeat) {
        parts.push_back(repeat(index));
        if (clause.count && clause.count->sentinel)
          parts.push_back(literals(*clause.count->sentinel));
        continue;
      }
      const bool is_tagged = clause.kind == Clause::Kind::tagged_row;
      const bool is_whole_body = !runs.empty() && end == first + 1;
      const Tagged kinds = is_tagged || is_whole_body ? by_tag(clause, visits_[index]) : Tagged();
      const bool splits =
          is_tagged || (!kinds.empty() && look_like_tags(clause, kinds, visits_[index]) !=
                                              (reading_ == Outline::Reading::other_tags));
      parts.push_back(splits ? one_of(kinds) : row(index, runs));
    }
    in_sight_.resize(in_sight_outside);
    return parts;
  }

  Part repeat(std::size_t index) {
    const Clause& clause = layout_[index];
    Part part{.kind = Part::Kind::repeat, .turns = extent(clause, visits_[index])};
    if (is_operand({index, Operand::turn})) {
      part.turn = fields_[{index, Operand::turn}] = &add_column();
      part.turn->type = Column::Type::turn;
    }
    part.body = block(index + 1, clause.end, visits_[index]);
    const bool holds_tests = index == 1 && layout_[0].fields == 1 &&
                             (part.body.size() > 1 || (part.body[0].kind == Part::Kind::repeat &&
                                                       !part.body[0].turns.formula));
    if (holds_tests && part.turns.plain()) part.turns.plain()->role = Column::Role::tests;
    return part;
  }

  Part row(std::size_t index, const std::vector<Visit>& runs) {
    Clause clause = layout_[index];
    if (reads_as_list(index)) {
      clause.count = {.kind = Count::Kind::constant, .constant = clause.fields};
      clause.fields = 0;
    }
    Part line;
    for (std::size_t field = 0; field < clause.fields; ++field) {
      line.columns.push_back(fields_[{index, field}] = &single(visits_[index], field));
      line.columns.back()->groups = runs;
    }
    if (!clause.count) return line;
    Column& list = *line.columns.emplace_back(&add_column());
    for (const Visit visit : visits_[index]) {
      list.groups.push_back({visit.start + clause.fields, visit.size - clause.fields});
      for (std::size_t i = clause.fields; i < visit.size; ++i)
        list.tokens.push_back(visit.start + i);
    }
    list.list = extent(clause, list.groups);
    if (list.list->unprinted) list.list->unprinted->groups = runs;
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
    outline_.columns.emplace_back().earlier = in_sight_;
    return outline_.columns.back();
  }

  Column& single(const std::vector<Visit>& lines, std::size_t field) {
    Column& column = add_column();
    for (const Visit line : lines) column.tokens.push_back(line.start + field);
    in_sight_.push_back(&column);
    return column;
  }

  Extent extent(const Clause& clause, const std::vector<Visit>& visits) {
    const Count count = clause.count.value_or(Count{});
    Extent result{.formula = count.formula};
    if (count.kind == Count::Kind::unprinted) {
      std::vector<std::int64_t> sizes(visits.size());
      std::ranges::transform(visits, sizes.begin(), &Visit::size);
      result.unprinted = &outline_.add_length(std::move(sizes));
    }
    if (!visits.empty()) {
      const auto [fewest, most] = std::ranges::minmax(visits, {}, &Visit::size);
      result.fewest = fewest.size;
      result.most = most.size;
    }
    for (std::size_t i = 0; count.formula && i < 2; ++i) {
      result.operands[i] = fields_.at({count.operands[i].clause, count.operands[i].field});
      if (!result.operands[i]->counts()) result.operands[i]->role = Column::Role::size;
    }
    return result;
  }

  [[nodiscard]] bool is_operand(Operand operand) const {
    return std::ranges::any_of(layout_,
                               [operand](const Clause& clause) { return clause.uses(operand); });
  }

  // Many numbers in a row are all of one kind, unless some of them are sizes.
  [[nodiscard]] bool reads_as_list(std::size_t index) const {
    const Clause& row = layout_[index];
    for (std::size_t field = 0; field < row.fields; ++field) {
      if (is_operand({index, field})) return false;
    }
    const bool is_heading = index == 0 && layout_.size() > 1;
    return !row.count && row.fields >= fewest_fields_as_list && row.has_words == 0 &&
           is_heading == (reading_ == Outline::Reading::other_lists);
  }

  Layout layout_;
  Visits visits_;
  Outline::Reading reading_;
  Outline& outline_;
  std::map<std::pair<std::size_t, std::size_t>, Column*> fields_;  // by clause and field
  std::vector<Column*> in_sight_;
};

}  // namespace

std::string with_names(std::string_view form, const Column* first, const Column* second) {
  return text::replaced(text::replaced(form, "{0}", first->name), "{1}",
                        second ? second->name : "");
}

std::string Extent::spelled() const {
  return formula ? with_names(formula->spelling, operands[0], operands[1]) : std::to_string(most);
}

void Column::set_values(std::vector<std::int64_t> seen) {
  values = std::move(seen);
  lowest = std::ranges::min(values);
  highest = std::ranges::max(values);
}

const Token& Column::token_before(const Token* place) const {
  return **std::prev(std::ranges::lower_bound(tokens, place));
}

Outline::Outline(Layout layout, std::span<const Input> inputs, Reading reading)
    : samples(inputs.size()) {
  parts = Builder(std::move(layout), inputs, reading, *this).all();
}

Column& Outline::add_length(std::vector<std::int64_t> lengths) {
  Column& column = columns.emplace_back();
  column.type = Column::Type::length;
  column.role = Column::Role::size;
  column.set_values(std::move(lengths));
  return column;
}

}  // namespace clove::guess
