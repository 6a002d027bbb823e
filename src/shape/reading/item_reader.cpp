#include "shape/reading/item_reader.hpp"

#include <algorithm>

#include "shape/programs/decimals.hpp"
#include "shape/walking/element_rules.hpp"
#include "text/split.hpp"

namespace clove::shape {

using numbers::Field;

Field ItemReader::field_of(Id variable) const {
  const choice::Range range = state_.range_of(variable);
  return {syntax_.variables[variable].name, range.low, range.high};
}

void ItemReader::end_line() {
  const bool is_cut_off = margins_ == Margins::loose && reader_.at_end();
  if (!is_cut_off) reader_.end_line();
}

bool ItemReader::literal(const Literal& item) {
  for (const std::string& word : text::words_of(item.text)) {
    const Field field{"fixed text"};
    const std::string_view found = reader_.word(field, text::in_quotes(word), word.size() + 40);
    if (found != word)
      reader_.fail_token(field, fmt::format("expected {}, found {}", text::in_quotes(word),
                                            text::in_quotes(found)));
  }
  return true;
}

std::int64_t ItemReader::read_real(const Variable& variable, const Field& field) {
  const int decimals = variable.decimals;
  const std::string_view token = reader_.word(field, "a number", 100);
  const std::optional<std::int64_t> units = parse_decimal(token, decimals);
  if (!units || *units < field.low || *units > field.high) {
    reader_.fail_token(
        field,
        fmt::format("expected {} to {} with {} {}, found {}", shown(field.low, decimals),
                    shown(field.high, decimals), variable.has_short_forms ? "at most" : "exactly",
                    text::counted(decimals, "decimal"), text::in_quotes(token)));
  }
  const int dropped_zeros = decimals - decimals_in(token);
  if (reader_.spacing() == numbers::Spacing::exact &&
      (!is_plain(token, *units, decimals) || (dropped_zeros > 0 && !variable.has_short_forms))) {
    reader_.fail_token(field, fmt::format("expected it written as {}, found {}",
                                          shown(*units, decimals), text::in_quotes(token)));
  }
  values_.push_back(*units);
  if (variable.has_short_forms) values_.push_back(dropped_zeros);
  return *units;
}

std::int64_t ItemReader::read_in_range(const Variable& variable, const Field& field) {
  if (variable.decimals > 0) return read_real(variable, field);
  return values_.emplace_back(reader_.number(field));
}

std::int64_t ItemReader::read_number(Id variable, const Field& field) {
  const Variable& declared = syntax_.variables[variable];
  if (declared.alternatives.empty() || field.low > field.high)
    return read_in_range(declared, field);
  const ValueSet allowed = state_.values_of(variable);
  const std::size_t choice = values_.size();
  // Any integer gets past the reader, so that the message can name the alternatives.
  const Field any_integer{field.name, INT64_MIN, INT64_MAX, field.index, field.count};
  const std::int64_t value = read_in_range(declared, declared.decimals > 0 ? field : any_integer);
  if (!allowed.holds(value)) {
    reader_.fail_token(field,
                       fmt::format("expected {}, found {}", allowed.described(declared.decimals),
                                   shown(value, declared.decimals)));
  }
  values_[choice] = allowed.packed(value);
  return value;
}

bool ItemReader::scalar(const Scalar& item) {
  state_.set(item.variable, read_number(item.variable, field_of(item.variable)));
  return true;
}

bool ItemReader::pick(const Pick& item) {
  const Variable& variable = syntax_.variables[item.variable];
  const Interval& extremes = analysis_.extremes.variables[item.variable];
  const Field field{variable.name, static_cast<std::int64_t>(extremes.low),
                    static_cast<std::int64_t>(extremes.high)};
  const std::size_t choice = values_.size();
  const bool is_word = variable.holds_words();
  const std::int64_t value =
      is_word ? values_.emplace_back(state_.code_of(reader_.word(field, "a word", max_values)))
              : read_in_range(variable, field);
  const Bag& bag = state_.bag(item.source);
  if (bag.count_of(value) == 0) {
    reader_.fail_token(field, fmt::format("expected a value that {} holds, found {}",
                                          syntax_.variables[item.source].name,
                                          is_word ? text::in_quotes(state_.word_of(value))
                                                  : shown(value, variable.decimals)));
  }
  if (is_word) spend(WordCodes::length_of(value), variable.at);
  values_[choice] = bag.choice_of(value);
  state_.set(item.variable, value);
  return true;
}

std::int64_t ItemReader::checked_length(const Field& length, std::int64_t found) {
  if (found >= length.low && found <= length.high) return found;
  reader_.fail_token(length,
                     fmt::format("expected {}{}, found {}", length.low,
                                 length.low < length.high ? fmt::format(" to {}", length.high) : "",
                                 found > length.high ? "more" : std::to_string(found)));
}

// An editor may have taken spaces from the end of the line, or added some.
std::string ItemReader::read_whole_line(choice::Range lengths) {
  std::string line(reader_.rest_of_line(max_values + 1));
  reader_.take(line.size());
  if (margins_ == Margins::exact && reader_.spacing() == numbers::Spacing::exact) return line;
  while (!line.empty() && std::ssize(line) > lengths.high && text::is_space(line.back()))
    line.pop_back();
  if (std::ssize(line) < lengths.low)
    line.resize(static_cast<std::size_t>(std::min(lengths.low, max_values)), ' ');
  return line;
}

// Looks ahead to the end of the word, or of the line.
void ItemReader::read_unprinted_length(Id variable, Id length, bool is_spaced) {
  const Field limits = field_of(length);
  const Field field{syntax_.variables[variable].name};
  const std::int64_t most = std::clamp<std::int64_t>(limits.high, 0, max_values);
  const numbers::TokenReader::Mark start = reader_.mark();
  std::int64_t found = 0;
  if (syntax_.variables[variable].is_list()) {
    for (; found <= most && reader_.more_on_line(); ++found)
      reader_.word(field, "a value", max_input_size);
  } else if (is_spaced) {
    found = std::ssize(read_whole_line({limits.low, limits.high}));
  } else if (limits.low > 0 || reader_.more_on_line()) {
    found = std::ssize(reader_.word(field, "a word", static_cast<std::size_t>(most)));
  }
  values_.push_back(checked_length(limits, found));
  state_.set(length, found);
  reader_.rewind(start);
}

void ItemReader::read_letters(const Sequence& item, Turns turns) {
  if (turns.count == 0) return;
  const Variable& variable = syntax_.variables[item.variable];
  const std::string word = item.is_spaced()
                               ? read_whole_line({turns.count, turns.count})
                               : std::string(reader_.word({variable.name}, "a word",
                                                          static_cast<std::size_t>(turns.count)));
  const auto fail = [&](std::size_t index, const std::string& message) {
    const text::Position start = reader_.last_token();
    reader_.fail({start.line, start.column + static_cast<std::int64_t>(index)}, message);
  };
  if (const std::size_t bad = word.find_first_not_of(item.alphabet);
      bad != std::string_view::npos) {
    fail(bad, fmt::format("{}: expected one of {}, found {}", variable.name,
                          text::in_quotes(item.alphabet), text::in_quotes(word.substr(bad, 1))));
  }
  checked_length({syntax_.variables[variable.length].name, turns.count, turns.count},
                 std::ssize(word));
  ElementRules rules(item, turns.count);
  each_turn(item.counting.loop, turns, [&](std::int64_t turn) {
    const auto index = static_cast<std::size_t>(turn);
    values_.push_back(static_cast<std::int64_t>(item.alphabet.find(word[index])));
    if (const char* const fault = rules.fault_of(values_.back()))
      fail(index,
           fmt::format("{}: {}", Field{variable.name, 0, 0, turn + 1, turns.count}.label(), fault));
    rules.take(values_.back());
    state_.set(item.variable, word[index]);
    return true;
  });
}

void ItemReader::read_numbers(const Sequence& item, Turns turns) {
  ElementRules rules(item, turns.count);
  each_turn(item.counting.loop, turns, [&](std::int64_t turn) {
    Field field = field_of(item.variable);
    field.index = turn + 1;
    field.count = turns.count;
    const std::int64_t value = read_number(item.variable, field);
    if (const char* const fault = rules.fault_of(value)) reader_.fail_token(field, fault);
    rules.take(value);
    state_.set(item.variable, value);
    return true;
  });
}

Walker::Turns ItemReader::start_list(Id variable, const Counting& counting, bool is_spaced) {
  if (counting.unprinted) read_unprinted_length(variable, *counting.unprinted, is_spaced);
  const Turns turns = turns_of(counting.loop);
  state_.start_list(variable, turns.first, turns.count);
  return turns;
}

bool ItemReader::sequence(const Sequence& item) {
  const Turns turns = start_list(item.variable, item.counting, item.is_spaced());
  item.is_word() ? read_letters(item, turns) : read_numbers(item, turns);
  state_.finish_list(item.variable);
  return true;
}

void ItemReader::fail_to_match(const Match& item, std::string_view word,
                               text::Position start) const {
  start.column += static_cast<std::int64_t>(matcher_.furthest());
  reader_.fail(start,
               fmt::format("{}: expected /{}/, found {}", syntax_.variables[item.variable].name,
                           text::shortened(item.written, 60), text::in_quotes(word)));
}

// The rest of the line; or, before other items, the longest match that a space follows.
std::string ItemReader::read_spaced_word(const Match& item) {
  const std::string line(reader_.rest_of_line(max_values));
  const std::vector<std::size_t> lengths = matcher_.match(item, line);
  const bool is_lenient = reader_.spacing() == numbers::Spacing::any;
  const std::size_t least = is_lenient ? line.find_last_not_of(" \t") + 1 : line.size();
  const auto length = std::find_if(lengths.rbegin(), lengths.rend(), [&](std::size_t size) {
    return item.ends_line
               ? size >= least
               : size < line.size() && (line[size] == ' ' || (is_lenient && line[size] == '\t'));
  });
  if (length == lengths.rend()) fail_to_match(item, line, reader_.position());
  std::ranges::copy(matcher_.choices_for(*length), std::back_inserter(values_));
  reader_.take(*length);
  return line.substr(0, *length);
}

std::string ItemReader::read_match(const Match& item) {
  const Variable& variable = syntax_.variables[item.variable];
  std::string word;
  if (item.pattern.may_hold(' ')) {
    word = read_spaced_word(item);
  } else {
    const bool may_be_empty = analysis_.extremes.match_lengths.at(item.variable).low == 0;
    const bool is_there = !may_be_empty || reader_.more_on_line();
    if (is_there) word = reader_.word({variable.name}, "a word", max_values);
    const std::vector<std::size_t> lengths = matcher_.match(item, word);
    if (lengths.empty() || lengths.back() != word.size())
      fail_to_match(item, word, is_there ? reader_.last_token() : reader_.position());
    std::ranges::copy(matcher_.choices_for(word.size()), std::back_inserter(values_));
  }
  spend(std::ssize(word), item.at);
  return word;
}

bool ItemReader::match(const Match& item) {
  state_.set_word(item.variable, read_match(item));
  return true;
}

bool ItemReader::match_list(const MatchList& item) {
  const Id variable = item.word.variable;
  each_turn(item.counting.loop, start_list(variable, item.counting), [&](std::int64_t) {
    const std::string word = read_match(item.word);
    if (item.distinct && state_.slot(variable).count_of(state_.code_of(word)) > 0)
      reader_.fail_token({syntax_.variables[variable].name},
                         "this word is a repeat, but they must be distinct");
    state_.set_word(variable, word);
    return true;
  });
  state_.finish_list(variable);
  return true;
}

}  // namespace clove::shape
