#include <algorithm>

#include "guess/facts.hpp"
#include "guess/patterns.hpp"

namespace clove::guess {
namespace {

constexpr std::size_t most_digits_in_a_real = 15;

bool has_kind(const Column& column, Token::Kind kind) {
  return std::ranges::count(column.tokens, kind, &Token::kind) > 0;
}

Words words_in(const Column& column) {
  Words words(column.tokens.size());
  std::ranges::transform(column.tokens, words.begin(), &Token::text);
  return words;
}

bool gives_length(const Column& column, const Formula& formula, const Column& size) {
  return std::ranges::all_of(column.tokens, [&](const Token* token) {
    return formula.of(size.token_before(token).value, 0) == token->text.size();
  });
}

// With a formula, if an earlier value gives the length of every token.
Extent length_of(const Column& column, const Words& words) {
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
  const std::size_t enough_words = column.groups.empty() ? 5 : 3;
  length.is_unprinted = varies || (words.size() < enough_words && length.most > 1);
  return length;
}

// Tokens such as 10110, or 4747 after a 4, look like numbers and are none.
bool are_strings_of_digits(const Words& words, const Extent& length) {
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
bool are_reals(Column& column, const Words& words) {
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
void find_marks(const Column& rows, Part& grid) {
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
    if (needs_no_escape && !text::is_digit(mark) && std::ranges::all_of(rows.groups, holds_once))
      grid.after.push_back({fmt::format(R"(require sum(count({{0}}, "{}")) == 1)", mark), &rows});
  }
}

const Column* word_of_equal_length(const Column& column, const Extent& length) {
  if (!length.is_unprinted || length.most < 3 || column.earlier.empty() || column.tokens.size() < 2)
    return nullptr;
  const Column* other = column.earlier.back();
  const auto is_as_long = [other](const Token* token) {
    return other->token_before(token).text.size() == token->text.size();
  };
  const bool has_len = other->type == Column::Type::word && other->pattern.empty();
  return has_len && std::ranges::all_of(column.tokens, is_as_long) ? other : nullptr;
}

Column::Type type_of(Column& column, const Words& words, const Extent& length, bool is_alone) {
  if (has_kind(column, Token::Kind::word) || has_kind(column, Token::Kind::digits)) {
    const bool never_changes = std::ranges::count(words, words[0]) == std::ssize(words);
    const bool is_label = never_changes && words.size() >= 3 && !column.list && !is_alone;
    return is_label ? Column::Type::literal : Column::Type::word;
  }
  if (has_kind(column, Token::Kind::real))
    return are_reals(column, words) ? Column::Type::real : Column::Type::word;
  return is_alone && are_strings_of_digits(words, length) ? Column::Type::word
                                                          : Column::Type::integer;
}

void describe_words(Column& column, const Words& words, const Extent& length, std::size_t samples) {
  column.alphabet = alphabet_of(words);
  const auto longest = static_cast<std::int64_t>(length.most);
  if (column.list) {  // which only a pattern can describe
    const std::int64_t limit = round_limit(longest, many_samples);
    column.pattern =
        special_pattern(words, limit)
            .value_or(length.is_unprinted ? pattern_of(column.alphabet, 1, limit)
                                          : pattern_of(column.alphabet, longest, longest));
    return;
  }
  column.length = length;
  if (length.formula && !length.operands[0]->counts())
    length.operands[0]->role = Column::Role::size;
  column.is_balanced = column.alphabet == "()" && std::ranges::all_of(words, is_balanced);
  column.as_long_as = word_of_equal_length(column, length);
  if (!length.formula && !column.as_long_as)
    column.pattern = special_pattern(words, round_limit(longest, samples)).value_or("");
}

}  // namespace

void find_word_facts(Outline& outline) {
  outline.for_each_part([&outline](Part& line, Part* parent) {
    for (Column* column : line.columns) {
      if (column->type == Column::Type::literal || column->counts()) continue;
      const Words words = words_in(*column);
      const Extent length = length_of(*column, words);
      const bool is_alone = line.columns.size() == 1 && !column->list;
      column->type = type_of(*column, words, length, is_alone);
      if (column->type != Column::Type::word) continue;
      describe_words(*column, words, length, outline.samples);
      const bool is_row = parent && parent->kind == Part::Kind::repeat && parent->body.size() == 1;
      if (is_row && is_alone && column->pattern.empty() && !length.is_unprinted)
        find_marks(*column, *parent);
    }
  });
}

}  // namespace clove::guess
