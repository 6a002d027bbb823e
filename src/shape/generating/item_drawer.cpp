#include "shape/generating/item_drawer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "shape/generating/pattern_drawer.hpp"
#include "shape/programs/decimals.hpp"

namespace clove::shape {

using choice::Place;
using choice::Range;

constexpr const char* too_few_values = "there are too few values for these to be distinct";

ItemDrawer::ItemDrawer(const Analysis& analysis, choice::Choices& choices)
    : Walker(analysis.syntax, analysis.uses),
      analysis_(analysis),
      choices_(choices),
      suggest_(choices),
      structures_(analysis, choices),
      steering_(analysis, state_, choices.replaying() ? nullptr : &choices.random()),
      advice_(analysis, state_, choices, suggest_, steering_),
      aim_(choices.scale().length),
      places_(syntax_.variables.size(), choice::nowhere) {}

bool ItemDrawer::give_up(text::Position at, std::string message) {
  obstacle_ = {at, std::move(message)};
  return false;
}

void ItemDrawer::separate() {
  if (std::exchange(mid_line_, true)) text_ += ' ';
}

void ItemDrawer::put(std::int64_t number) {
  separate();
  std::array<char, 24> digits{};
  text_.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
}

// Where a real number has short forms, how many of its last zeros are left out is a choice too.
void ItemDrawer::put_value(const Variable& variable, std::int64_t value) {
  if (variable.decimals == 0) return put(value);
  separate();
  text_ += decimal_text(value, variable.decimals);
  if (!variable.has_short_forms) return;
  const auto zeros = static_cast<std::int64_t>(text_.size() - 1 - text_.find_last_not_of('0'));
  const std::int64_t dropped = choices_.draw({0, zeros}, suggest_.zeros_to_drop(zeros));
  text_.resize(text_.size() - static_cast<std::size_t>(dropped));
  if (text_.back() == '.') text_.pop_back();
}

bool ItemDrawer::literal(const Literal& item) {
  if (!item.text.empty()) separate();
  text_ += item.text;
  return true;
}

void ItemDrawer::end_line() {
  text_ += '\n';
  mid_line_ = false;
  if (text_.size() <= max_input_size) return;
  throw ShapeError{
      {},
      fmt::format("the input would be larger than the limit of {} MiB", max_input_size >> 20),
      true};
}

Place ItemDrawer::place_of(const Expression& expression) const {
  // An index, a length or a `let` has no choice of its own, but that of its bound.
  for (std::optional<Id> last = expression.last_variable(); last;
       last = syntax_.variables[*last].high.last_variable()) {
    const Variable::Kind kind = syntax_.variables[*last].kind;
    if (kind != Variable::Kind::index && kind != Variable::Kind::let) return places_[*last];
  }
  return choice::nowhere;
}

void ItemDrawer::open_list(Id loop, std::int64_t first_label) {
  choices_.open_list(place_of(syntax_.loops[loop].last), first_label);
}

// An empty range is a mistake in the shape, unless earlier turns have used it up.
std::optional<Range> ItemDrawer::usable_range(Id variable) {
  const Range range = state_.range_of(variable);
  if (range.low <= range.high) return range;
  const Variable& declared = syntax_.variables[variable];
  give_up(declared.low.at,
          fmt::format("the range {}..{} is empty{}", shown(range.low, declared.decimals),
                      shown(range.high, declared.decimals),
                      state_.circumstances({&declared.low, &declared.high})));
  if (!analysis_.pacing[variable].moves) throw ShapeError(obstacle_);
  return std::nullopt;
}

// Gives up, for want of a value.
bool ItemDrawer::refuse(Id variable) {
  if (const Guard* const guard = steering_.refusal)
    return give_up(guard->condition.at, guard->complaint);
  if (const std::vector<Id>& terms = analysis_.constraints[variable].unique_terms; !terms.empty())
    return give_up(syntax_.terms[terms[0]].values[0].at, too_few_values);
  return give_up(syntax_.variables[variable].at,
                 "these ranges almost never have room for values that are distinct or sorted");
}

bool ItemDrawer::is_unique(Id variable) {
  const Term* const broken = state_.broken_term(analysis_.constraints[variable].unique_terms);
  return broken == nullptr || give_up(broken->values[0].at, too_few_values);
}

// Draws the variable's next value, and steers it to one that is allowed.
std::optional<std::int64_t> ItemDrawer::draw(Id variable, Range range, std::int64_t suggestion,
                                             ElementRules* rules) {
  const Variable& declared = syntax_.variables[variable];
  if (const choice::Family family = suggest_.family(); family >= choice::Family::grid) {
    suggestion =
        structures_.value(family, variable, range, turn_.value_or(Turn{})).value_or(suggestion);
  } else if (declared.has_short_forms && !analysis_.pacing[variable].pace) {
    suggestion = suggest_.rounded(suggestion, declared.decimals);
  }
  ++draws_;
  const Place limit = analysis_.sizes[variable].is_size ? choice::nowhere : place_of(declared.high);
  std::optional<std::int64_t> value;
  if (declared.alternatives.empty()) {
    value = steering_.settle(variable, range, choices_.draw(range, suggestion, limit), rules);
    if (value) choices_.amend(*value);
  } else {
    const ValueSet allowed = state_.values_of(variable);
    const std::int64_t drawn =
        choices_.draw(allowed.packed_range(), allowed.packed(suggestion), limit);
    value = steering_.settle_among(variable, allowed, range, allowed.unpacked(drawn), rules);
    if (value) choices_.amend(allowed.packed(*value));
  }
  if (!value) refuse(variable);
  return value;
}

std::optional<std::int64_t> ItemDrawer::draw_number(Id variable) {
  const bool is_size = analysis_.sizes[variable].is_size;
  const std::optional<Range> range = usable_range(variable);
  if (!range) return std::nullopt;
  const std::int64_t suggestion = advice_.number(variable, *range, {aim_, turn_});
  const std::optional<std::int64_t> value = draw(variable, *range, suggestion);
  places_[variable] = choices_.last();
  if (is_size) largest_size_ = std::max(largest_size_, std::min(value.value_or(0), max_values));
  if (value) state_.set(variable, *value);
  return value;
}

bool ItemDrawer::scalar(const Scalar& item) {
  const std::optional<std::int64_t> value = draw_number(item.variable);
  if (value) put_value(syntax_.variables[item.variable], *value);
  return value.has_value();
}

bool ItemDrawer::pick(const Pick& item) {
  const Variable& variable = syntax_.variables[item.variable];
  const Bag& bag = state_.bag(item.source);
  if (bag.size() == 0)
    return give_up(variable.at, fmt::format("{} is almost always empty here",
                                            syntax_.variables[item.source].name));
  ++draws_;
  const std::int64_t drawn =
      choices_.draw(bag.range(), suggest_.from_bag(bag, turn_.value_or(Turn{})));
  const std::optional<std::int64_t> settled = steering_.settle_in(item.variable, bag, drawn);
  if (!settled) return refuse(item.variable);
  choices_.amend(*settled);
  places_[item.variable] = choices_.last();
  const std::int64_t value = bag.value_of(*settled);
  state_.set(item.variable, value);
  if (variable.holds_words()) {
    spend(WordCodes::length_of(value), variable.at);
    separate();
    text_ += state_.word_of(value);
  } else {
    put_value(variable, value);
  }
  return true;
}

bool ItemDrawer::draw_elements(const Sequence& item, Turns turns) {
  const Variable& variable = syntax_.variables[item.variable];
  if (item.balanced && turns.count % 2 != 0) return give_up(item.at, odd_length);
  const bool is_fixed = turns.count > 0 && advice_.has_fixed_range(item);
  const Range fixed = is_fixed ? usable_range(item.variable).value_or(Range{}) : Range{};
  const auto whole =
      is_fixed ? advice_.sequence(item, turns.count, fixed) : std::vector<std::int64_t>();
  const std::size_t style = suggest_.pick_style();
  ElementRules rules(item, turns.count);
  if (item.is_word() && turns.count > 0) separate();
  return each_turn(item.counting.loop, turns, [&](std::int64_t turn) {
    choices_.next_item();
    const std::optional<Range> declared = whole.empty() ? usable_range(item.variable) : fixed;
    if (!declared) return false;
    Range range = rules.narrowed(*declared);
    if (item.sorted && item.distinct && !whole.empty()) range.high -= turns.count - turn - 1;
    steering_.refusal = nullptr;
    if (range.low > range.high) return refuse(item.variable);
    const std::int64_t suggestion = whole.empty()
                                        ? advice_.value(item.variable, range, {aim_, turn_}, style)
                                        : whole[static_cast<std::size_t>(turn)];
    const std::optional<std::int64_t> value = draw(item.variable, range, suggestion, &rules);
    if (!value) return false;
    rules.take(*value);
    if (item.is_word()) {
      text_ += item.alphabet[static_cast<std::size_t>(*value)];
      state_.set(item.variable, text_.back());
    } else {
      put_value(variable, *value);
      state_.set(item.variable, *value);
    }
    return true;
  });
}

// Calls draw_all(turns) for the elements.
template <class DrawAll>
bool ItemDrawer::draw_list(Id variable, const Counting& counting, const DrawAll& draw_all) {
  if (counting.unprinted && !draw_number(*counting.unprinted)) return false;
  const Turns turns = turns_of(counting.loop);
  state_.start_list(variable, turns.first, turns.count);
  open_list(counting.loop, std::max<std::int64_t>(turns.first, 1));
  const bool made = draw_all(turns);
  choices_.close_list();
  if (made) state_.finish_list(variable);
  return made && is_unique(variable);
}

bool ItemDrawer::sequence(const Sequence& item) {
  return draw_list(item.variable, item.counting,
                   [&](Turns turns) { return draw_elements(item, turns); });
}

// Draws a word and prints it.
std::optional<std::string> ItemDrawer::draw_match(const Match& item) {
  const std::size_t style = suggest_.pick_style();
  Turn letter;
  PatternDrawer drawer(
      state_, choices_, [this](const Expression& count) { return place_of(count); },
      [&](Range letters) {
        const auto value =
            suggest_.from_family(letters, {letter.number++ % letter.count, letter.count});
        return value ? *value : suggest_.letter(style, letters);
      });
  const std::int64_t aim = advice_.length(item, drawer.lengths(item.pattern), aim_);
  letter.count = std::max<std::int64_t>(aim, 1);
  ++draws_;
  std::optional<std::string> word = drawer.draw(item, aim);
  if (!word) {
    give_up(item.at, "a count in this pattern almost never has a value");
    return word;
  }
  spend(std::ssize(*word), item.at);
  if (!word->empty()) separate();
  text_ += *word;
  return word;
}

bool ItemDrawer::match(const Match& item) {
  const std::optional<std::string> word = draw_match(item);
  if (!word) return false;
  const Id length = syntax_.variables[item.variable].length;
  if (!steering_.allows(analysis_.constraints[length].guards, length,
                        {std::ssize(*word), std::ssize(*word)}))
    return refuse(item.variable);
  state_.set_word(item.variable, *word);
  return is_unique(item.variable);
}

bool ItemDrawer::draw_list_word(const MatchList& item) {
  const std::optional<std::string> word = draw_match(item.word);
  if (!word) return false;
  const Id variable = item.word.variable;
  const std::int64_t code = state_.code_of(*word);
  if ((item.distinct && state_.slot(variable).count_of(code) > 0) ||
      state_.would_repeat(variable, code, analysis_.constraints[variable].unique_terms))
    return give_up(item.word.at, "this pattern has too few words for them to be distinct");
  state_.set_word(variable, *word);
  return true;
}

bool ItemDrawer::match_list(const MatchList& item) {
  return draw_list(item.word.variable, item.counting, [&](Turns turns) {
    return each_turn(item.counting.loop, turns, [&](std::int64_t) {
      choices_.next_item();
      return retry([&] { return draw_list_word(item); });
    });
  });
}

}  // namespace clove::shape
