// Each column's type, and the lengths and letters of words.
#include <algorithm>
#include <cmath>

#include "guess/outline.hpp"
#include "guess/patterns.hpp"
#include "guess/ranges.hpp"
#include "text/parse.hpp"
#include "text/strings.hpp"

namespace clove::guess {
namespace {

constexpr std::size_t most_digits_in_a_real = 15;

bool has_kind(const Column& column, Token::Kind kind) {
  return std::ranges::count(column.tokens, kind, &Token::kind) > 0;
}

TokenTexts words_in(const Column& column) {
  TokenTexts words(column.tokens.size());
  std::ranges::transform(column.tokens, words.begin(), &Token::text);
  return words;
}

bool gives_length(const Column& column, const Formula& formula, const Column& size) {
  return std::ranges::all_of(column.tokens, [&](const Token* token) {
    return formula.of(size.token_before(token).value, 0) == token->text.size();
  });
}

// With a formula, if an earlier value gives the length of every token.
Extent length_of(const Column& column, const TokenTexts& words) {
  const auto [shortest, longest] = std::ranges::minmax(words, {}, &std::string_view::size);
  Extent length{.fewest = shortest.size(), .most = longest.size()};
  const bool varies = length.fewest != length.most;
  // A value that counts nothing else goes first, as m does for the rows of an n by m grid.
  std::vector<Column*> sizes;
  if (!column.list && length.most > 1) sizes = column.earlier;
  std::erase_if(sizes, [](const Column* size) {
    return !size->is_integer() || size->role == Column::Role::tests;
  });
  std::ranges::stable_sort(sizes, {}, &Column::counts);
  for (const Formula& formula : formulas()) {
    // Words that are all as long would fit one formula or another by chance.
    if (formula.takes_two() || (!varies && !formula.is_plain() && formula.spelling != "2*{0}"))
      continue;
    for (Column* size : sizes) {
      if (!gives_length(column, formula, *size)) continue;
      length.formula = &formula;
      length.operands = {size, size};
      return length;
    }
  }
  return length;
}

// Tokens such as 10110, or 4747 after a 4, look like numbers and are none.
bool are_strings_of_digits(const TokenTexts& words, const Extent& length) {
  if (std::ranges::any_of(words, [](std::string_view word) { return word[0] == '-'; }))
    return false;
  const auto is_round = [](std::string_view word) {
    return word.find_first_not_of('0', 1) == std::string_view::npos;
  };
  if (length.most < 3 || std::ranges::all_of(words, is_round)) return false;
  const bool is_convincing = length.most > 4 || words.size() >= 3;
  return (length.formula && is_convincing) || std::ranges::all_of(words, [](std::string_view word) {
           return word.find_first_not_of("01") == std::string_view::npos;
         });
}

// Sets the number of decimals, unless they are more than a shape can hold.
bool are_reals(Column& column, const TokenTexts& words) {
  std::size_t whole_digits = 0;
  for (const std::string_view word : words) {
    const std::size_t point = std::min(word.find('.'), word.size());
    whole_digits = std::max(whole_digits, point);
    column.decimals = std::max(column.decimals, word.size() - std::min(point + 1, word.size()));
  }
  return whole_digits + column.decimals <= most_digits_in_a_real;
}

bool is_balanced(std::string_view word) {
  std::int64_t depth = 0;
  for (const char bracket : word) {
    if ((depth += bracket == '(' ? 1 : -1) < 0) return false;
  }
  return depth == 0;
}

// A start or an exit: a character that each grid holds exactly once.
void find_marks(const Column& rows, const Part& grid, std::vector<Rule>& rules) {
  std::size_t cells = 0;
  for (const Token* row : rows.tokens) cells += row->text.size();
  if (cells < 3 * rows.alphabet.size() * rows.groups.size() || rows.alphabet.size() > 6) return;
  for (const char mark : rows.alphabet) {
    auto token = rows.tokens.begin();
    const auto holds_once = [&](Visit run) {
      std::ptrdiff_t found = 0;
      for (std::size_t turn = 0; turn < run.size; ++turn)
        found += std::ranges::count((*token++)->text, mark);
      return found == 1;
    };
    const bool needs_no_escape = std::string_view("\"\\{}").find(mark) == std::string_view::npos;
    if (needs_no_escape && !text::is_digit(mark) && std::ranges::all_of(rows.groups, holds_once)) {
      rules.push_back({Rule::Kind::condition, &rows, nullptr,
                       bits::likely + 2 * static_cast<double>(rows.groups.size()),
                       fmt::format(R"(the rows {{0}} hold one "{}")", mark),
                       fmt::format(R"(require sum(count({{0}}, "{}")) == 1)", mark), false, &grid});
    }
  }
}

const Column* word_of_equal_length(const Column& column) {
  if (!column.length.unprinted || column.earlier.empty()) return nullptr;
  const Column* other = column.earlier.back();
  const auto is_as_long = [other](const Token* token) {
    return other->token_before(token).text.size() == token->text.size();
  };
  const bool has_len =
      other->type == Column::Type::word && other->pattern.empty() && !other->is_long_number;
  return has_len && std::ranges::all_of(column.tokens, is_as_long) ? other : nullptr;
}

Column::Type type_of(Column& column, const TokenTexts& words, bool is_alone) {
  if (has_kind(column, Token::Kind::word) || has_kind(column, Token::Kind::digits)) {
    const bool never_changes = std::ranges::count(words, words[0]) == std::ssize(words);
    const bool is_label =
        never_changes && words.size() >= 3 && !column.list && !is_alone && is_ascii(words[0]);
    return is_label ? Column::Type::literal : Column::Type::word;
  }
  if (has_kind(column, Token::Kind::real))
    return are_reals(column, words) ? Column::Type::real : Column::Type::word;
  return is_alone && are_strings_of_digits(words, column.length) ? Column::Type::word
                                                                 : Column::Type::integer;
}

void describe_numbers(Column& column) {
  std::vector<std::int64_t> values;
  for (const Token* token : column.tokens) {
    if (column.is_integer()) {
      values.push_back(token->value);
      continue;
    }
    const long double value = text::real_number(token->text).value_or(0);
    values.insert(values.end(), {std::llround(std::floor(value)), std::llround(std::ceil(value))});
  }
  column.set_values(std::move(values));
}

void describe_words(Column& column, const TokenTexts& words, Outline& outline) {
  Extent& length = column.length;
  if (!length.formula || !std::ranges::all_of(words, is_ascii)) {
    const auto longest = round_limit(static_cast<std::int64_t>(length.most), outline.samples);
    column.pattern = special_pattern(words, longest).value_or("");
  }
  if (!column.pattern.empty()) {
    length = {.fewest = length.fewest, .most = length.most};
    return;
  }
  column.alphabet = alphabet_of(words);
  if (const std::string seen = characters_of(words); seen != column.alphabet) {
    outline.rules.push_back({Rule::Kind::alphabet, &column, nullptr, bits::greatest_value,
                             "{0} is made of " + quoted_alphabet(seen), seen});
  }
  const auto cases = static_cast<double>(words.size());
  if (!column.list && column.alphabet == "()" && std::ranges::all_of(words, is_balanced)) {
    outline.rules.push_back(
        {Rule::Kind::balanced, &column, nullptr, 4 + 2 * cases, "{0} is balanced"});
  }
  if (length.formula) {
    if (!length.operands[0]->counts()) length.operands[0]->role = Column::Role::size;
    return;
  }
  const std::size_t enough_words = column.groups.empty() ? 5 : 3;
  if (length.fewest == length.most && (words.size() >= enough_words || length.most == 1)) return;

  std::vector<std::int64_t> lengths(words.size());
  std::ranges::transform(words, lengths.begin(), &std::string_view::size);
  length.unprinted = &outline.add_length(std::move(lengths));
  length.unprinted->groups = column.groups;
  column.is_long_number = are_long_numbers(words);
  // A shape cannot limit the total length of what a pattern describes, so it must stay short.
  if (column.list || column.is_long_number) {
    length.unprinted->role = Column::Role::value;
  } else if (const Column* other = word_of_equal_length(column)) {
    outline.rules.push_back({Rule::Kind::as_long_as, &column, other,
                             (length.most < 3 ? 1 : 3) * cases, "len({0}) == len({1})"});
  }
}

}  // namespace

void find_word_rules(Outline& outline) {
  outline.for_each_part([&outline](const Part& line, const Part* parent) {
    for (Column* column : line.columns) {
      const TokenTexts words = words_in(*column);
      const bool is_alone = line.columns.size() == 1 && !column->list;
      if (column->is_integer() && !column->counts()) {
        column->length = length_of(*column, words);
        column->type = type_of(*column, words, is_alone);
      }
      if (column->is_integer() || column->type == Column::Type::real) describe_numbers(*column);
      if (column->type != Column::Type::word) continue;
      describe_words(*column, words, outline);
      if (parent && parent->is_table() && is_alone && column->pattern.empty() &&
          !column->length.unprinted) {
        find_marks(*column, *parent, outline.rules);
      }
    }
  });
}

}  // namespace clove::guess
