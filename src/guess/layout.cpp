#include "guess/layout.hpp"

#include <algorithm>

#include "shape/limits.hpp"

namespace clove::guess {
namespace {

constexpr std::size_t most_tags = 8;

using Size = std::int64_t;

constexpr auto all_formulas = std::to_array<Formula>({
    {"{0}", 0, [](Size n, Size) { return n; }},
    {"{0}-1", 2, [](Size n, Size) { return n - 1; }},
    {"{0}+1", 2.5, [](Size n, Size) { return n + 1; }},
    {"2*{0}", 3.2, [](Size n, Size) { return 2 * n; }},
    {"{0}*{1}", 3.2, [](Size n, Size m) { return n * m; }},
    {"{0}+{1}", 3.5, [](Size n, Size m) { return n + m; }},
    {"{0}*{0}", 4, [](Size n, Size) { return n * n; }},
    {"{0}-{1}", 4, [](Size n, Size m) { return n - m; }},
    {"2*{0}+1", 4.5, [](Size n, Size) { return 2 * n + 1; }},
    {"2*{0}-1", 4.5, [](Size n, Size) { return 2 * n - 1; }},
    {"{0}-{1}+1", 5, [](Size n, Size m) { return n - m + 1; }},
    {"2^{0}", 5, [](Size n, Size) { return Size{1} << std::min<Size>(n, 40); }},
    {"3*{0}", 5, [](Size n, Size) { return 3 * n; }},
    {"{0}-2", 5, [](Size n, Size) { return n - 2; }},
    {"{0}+2", 5.5, [](Size n, Size) { return n + 2; }},
    {"2*{0}-2", 5.5, [](Size n, Size) { return 2 * n - 2; }},
    {"{0}+{1}-1", 5.5, [](Size n, Size m) { return n + m - 1; }},
    {"{0}*({0}-1)/2", 5.5, [](Size n, Size) { return n * (n - 1) / 2; }},
});

}  // namespace

std::span<const Formula> formulas() { return all_formulas; }

std::optional<std::size_t> Formula::of(std::int64_t first, std::int64_t second) const {
  const auto can_count = [](std::int64_t n) { return n >= 0 && n <= shape::max_values; };
  if (!can_count(first) || !can_count(second) || !can_count(apply(first, second)))
    return std::nullopt;
  return apply(first, second);
}

std::optional<std::int64_t> Cursor::value_of(Operand operand, std::size_t index) const {
  if (operand.field == Operand::turn) return marks_[operand.clause];
  const std::size_t line = operand.clause == index ? next_ : marks_[operand.clause];
  if (line >= input_->lines.size() || operand.field >= input_->lines[line].tokens.size())
    return std::nullopt;
  const Token& token = input_->lines[line].tokens[operand.field];
  if (token.kind != Token::Kind::integer) return std::nullopt;
  return token.value;
}

std::optional<std::size_t> Cursor::value_of(const Count& count, std::size_t index) const {
  if (count.kind != Count::Kind::formula) return count.constant;
  return count.formula->of(value_of(count.operands[0], index).value_or(-1),
                           value_of(count.operands[1], index).value_or(-1));
}

std::optional<std::size_t> Cursor::width_of(const Clause& row, std::size_t index) const {
  const std::optional<std::size_t> length = row.count ? value_of(*row.count, index) : 0;
  if (!length) return std::nullopt;
  const bool is_open_ended = row.count && row.count->kind == Count::Kind::unprinted;
  if (row.count && !is_open_ended && row.fields + *length == 0) return 0;
  if (next_ == input_->lines.size()) return std::nullopt;

  const std::span<const Token> tokens = input_->lines[next_].tokens;
  bool fits = is_open_ended ? tokens.size() > row.fields : tokens.size() == row.fields + *length;
  if (row.kind == Clause::Kind::tagged_row) {
    const auto known = row.width_by_tag.find(tokens[0].text);
    fits = known != row.width_by_tag.end()
               ? known->second == tokens.size()
               : tokens[0].can_be_tag() && row.width_by_tag.size() < most_tags;
  }
  return fits ? std::optional(tokens.size()) : std::nullopt;
}

bool Cursor::read(Layout& layout, std::size_t first, std::size_t end) {
  for (std::size_t index = first; index < end;) {
    Clause& clause = layout[index];
    if (clause.kind == Clause::Kind::repeat) {
      if (!start_repeat(clause, index) || !finish_repeat(layout, index)) return false;
      index = clause.end;
    } else if (!read_row(clause, index++)) {
      return false;
    }
  }
  return true;
}

bool Cursor::read_row(Clause& row, std::size_t index) {
  const std::optional<std::size_t> width = width_of(row, index);
  if (!width) return false;
  mark(index, next_);
  if (visits_) (*visits_)[index].push_back({next_token(), *width});
  if (*width == 0) return true;

  const std::span<const Token> tokens = input_->lines[next_++].tokens;
  if (row.kind == Clause::Kind::tagged_row) row.width_by_tag.try_emplace(tokens[0].text, *width);
  // The start of a long line shows its kind, and keeps the search from reading it many times.
  for (std::size_t field = 0; field < std::min<std::size_t>(*width, 16); ++field) {
    const std::uint32_t bit = 1U << std::min(field, row.fields);
    (tokens[field].kind == Token::Kind::word ? row.has_words : row.has_numbers) |= bit;
    if (tokens[field].kind != Token::Kind::integer) row.has_non_integers |= bit;
  }
  return true;
}

bool Cursor::start_repeat(const Clause& repeat, std::size_t index) {
  mark(index, 0);
  if (visits_) (*visits_)[index].push_back({next_token(), 0});
  return repeat.count && value_of(*repeat.count, index).value_or(SIZE_MAX) <= rest().size();
}

bool Cursor::next_turn(const Clause& repeat, std::size_t index) {
  const Count count = repeat.count.value_or(Count{});
  const bool goes_on =
      count.kind == Count::Kind::unprinted
          ? !rest().empty() && !(count.sentinel && rest()[0].has_same_text(*count.sentinel))
          : marks_[index] < value_of(count, index).value_or(0);
  if (!goes_on) return false;
  ++marks_[index];
  if (visits_) ++(*visits_)[index].back().size;
  return true;
}

bool Cursor::finish_repeat(Layout& layout, std::size_t index) {
  const Clause& repeat = layout[index];
  const Count count = repeat.count.value_or(Count{});
  while (next_turn(repeat, index)) {
    const std::size_t before = next_;
    if (!read(layout, index + 1, repeat.end)) return false;
    if (next_ == before && count.kind == Count::Kind::unprinted) return false;
  }
  if (!count.sentinel) return true;
  if (rest().size() != 1) return false;
  ++next_;
  return true;
}

void Cursor::mark(std::size_t index, std::size_t value) {
  if (index >= marks_.size()) marks_.resize(index + 1);
  marks_[index] = value;
}

const Token* Cursor::next_token() const {
  if (!rest().empty()) return rest()[0].tokens.data();
  const std::span<const Token> last = input_->lines.back().tokens;
  return last.data() + last.size();
}

}  // namespace clove::guess
