#include "shape/generating/item_drawer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "shape/analysis/interval_analysis.hpp"
#include "shape/generating/pattern_drawer.hpp"
#include "shape/generating/tallies.hpp"
#include "shape/programs/decimals.hpp"

namespace clove::shape {

using choice::Place;
using choice::Range;
using choice::Scale;

constexpr const char* too_few_values = "there are too few values for these to be distinct";

ItemDrawer::ItemDrawer(const Analysis& analysis, choice::Choices& choices)
    : Walker(analysis.syntax, analysis.uses),
      analysis_(analysis),
      choices_(choices),
      suggest_(choices),
      structures_(analysis, choices),
      steering_(analysis, state_, choices.replaying() ? nullptr : &choices.random()),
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

// Goes only so far from the start of its range that later turns have room.
std::int64_t ItemDrawer::suggest_paced(Id variable, const Pace& pace, Range range) {
  const IntervalAnalysis intervals(state_, analysis_.extremes, variable, {range.low, range.high});
  const Wide turns = state_.turns_left[syntax_.variables[variable].loops.back()].value_or(0);
  Wide slack = range.span();
  for (const Expression& step : pace.steps)
    slack -= std::clamp<Wide>(intervals.later(step).low, 0, INT64_MAX) * turns;
  // Twice its share at the most, so about its share on average.
  const Wide stride = std::min(slack, 2 * slack / ((turns + 1) * std::ssize(pace.steps)));
  const std::int64_t step =
      suggest_.value({0, static_cast<std::int64_t>(std::clamp<Wide>(stride, 0, INT64_MAX))});
  return pace.rises ? range.low + step : range.high - step;
}

std::int64_t ItemDrawer::suggest_value(Id variable, Range range, std::optional<std::size_t> style) {
  if (const std::optional<Pace>& pace = analysis_.pacing[variable].pace)
    return suggest_paced(variable, *pace, range);
  if (analysis_.sizes[variable].bounds_size && aim_ == Scale::unlimited) return range.high;
  if (syntax_.variables[variable].alternatives.empty()) return suggest_in(range, style);
  const ValueSet allowed = state_.values_of(variable);
  return suggest_.among(allowed, suggest_in(allowed.packed_range(), style));
}

std::int64_t ItemDrawer::suggest_in(Range range, std::optional<std::size_t> style) {
  if (const auto value = suggest_.from_family(range, turn_.value_or(Turn{}))) return *value;
  return style ? suggest_.in_style(*style, range) : suggest_.value(range);
}

// Under a limit on a sum, the first turns take all that they can and leave the rest tiny. Where
// that has failed, as it does for distinct words, the turns share what is left.
std::optional<std::int64_t> ItemDrawer::even_share(Id size, Range range) {
  const Constraints& constraints = analysis_.constraints[size];
  const std::vector<Id>& loops = syntax_.variables[size].loops;
  if (!suggest_.retries_largest() || !constraints.feeds_limited_sum || loops.empty())
    return std::nullopt;
  const std::int64_t low = std::clamp<std::int64_t>(range.low, 0, max_values);
  const std::int64_t most =
      steering_.nearest(constraints.guards, size, {low, max_values}, max_values)
          .value_or(max_values);
  if (most == max_values) return std::nullopt;
  const std::int64_t later_turns = state_.turns_left[loops.back()].value_or(0);
  return range.clamp(low + (most - low + later_turns) / (later_turns + 1));
}

std::int64_t ItemDrawer::suggest_size(Id variable, Range range) {
  using choice::Tests;
  if (const std::optional<std::int64_t> share = even_share(variable, range)) return *share;
  const SizeRole& role = analysis_.sizes[variable];
  const Constraints& constraints = analysis_.constraints[variable];
  // The aim is halved until they fit, so there will be at least half as many as can be.
  if (constraints.counts_distinct_turns && suggest_.retries_largest()) return range.clamp(aim_);
  Tests plan = role.counts_tests && !turn_ ? suggest_.tests() : Tests::any;
  // Under a limit on a sum, the largest input may be many tests, or as few as can reach it.
  if (plan == Tests::any && aim_ == Scale::unlimited && !constraints.sum_limit_guards.empty() &&
      !constraints.counts_distinct_turns && choices_.random().one_in(2))
    plan = Tests::fewest;
  if (plan == Tests::any) return suggest_.size(role, constraints.shares_limit, range, aim_);
  if (plan == Tests::many_tiny) return range.clamp(300);
  if (plan != Tests::fewest) return range.high;
  const Range some{range.clamp(1), range.high};
  return steering_.nearest(constraints.sum_limit_guards, variable, some, some.low)
      .value_or(range.high);
}

std::optional<std::int64_t> ItemDrawer::draw_number(Id variable) {
  const bool is_size = analysis_.sizes[variable].is_size;
  const std::optional<Range> range = usable_range(variable);
  if (!range) return std::nullopt;
  const std::int64_t suggestion = is_size && !analysis_.pacing[variable].pace
                                      ? suggest_size(variable, *range)
                                      : suggest_value(variable, *range);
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

// Empty if the range changes from one element to the next.
std::vector<std::int64_t> ItemDrawer::suggest_whole(const Sequence& item, std::int64_t count) {
  const Variable& variable = syntax_.variables[item.variable];
  const Loop& loop = syntax_.loops[item.counting.loop];
  if (count == 0 || analysis_.pacing[item.variable].moves ||
      (loop.index &&
       std::max(variable.low.last_variable(), variable.high.last_variable()) == loop.index)) {
    return {};
  }
  const Range range = usable_range(item.variable).value_or(Range{});
  const std::optional<ValueSet> allowed =
      variable.alternatives.empty() ? std::nullopt : std::optional(state_.values_of(item.variable));
  const Range packed = allowed ? allowed->packed_range() : range;
  if (item.distinct && packed.span() < static_cast<std::uint64_t>(count - 1)) {
    throw ShapeError{
        item.at, fmt::format("{} distinct values are wanted, but the range has only {}{}", count,
                             packed.span() + 1,
                             state_.circumstances({&loop.last, &variable.low, &variable.high}))};
  }
  std::vector<std::int64_t> values = suggest_.sequence(item, count, packed);
  if (allowed) {
    for (std::int64_t& value : values)
      value =
          item.sorted || item.distinct ? allowed->unpacked(value) : suggest_.among(*allowed, value);
  }
  spread_tallies(analysis_, state_, item, range, values, choices_.random());
  return values;
}

bool ItemDrawer::draw_elements(const Sequence& item, Turns turns) {
  const Variable& variable = syntax_.variables[item.variable];
  if (item.balanced && turns.count % 2 != 0) return give_up(item.at, odd_length);
  const std::vector<std::int64_t> whole = suggest_whole(item, turns.count);
  const Range fixed = whole.empty() ? Range{} : state_.range_of(item.variable);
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
    const std::int64_t suggestion = whole.empty() ? suggest_value(item.variable, range, style)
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

std::int64_t ItemDrawer::suggest_length(const Match& item, Range lengths) {
  constexpr std::int64_t length_without_limit = 1000;
  // Even in the largest input, short words such as /-?[0-9]/ should vary.
  const bool is_short = aim_ == Scale::unlimited && lengths.span() < 4;
  std::int64_t length =
      choices_.random().length(lengths, is_short ? lengths.high : std::max(aim_, lengths.low + 2));
  if (const Variable& variable = syntax_.variables[item.variable]; !variable.is_list()) {
    const Id own = variable.length;
    length = even_share(own, lengths).value_or(length);
    length =
        steering_.nearest(analysis_.constraints[own].guards, own, lengths, length).value_or(length);
  }
  if (length < max_values) return length;
  choices_.shortfall.size =
      fmt::format("{}: this pattern has no longest word, so it gets {} letters",
                  syntax_.place_of(item.at), length_without_limit);
  return lengths.clamp(length_without_limit);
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
  const std::int64_t aim = suggest_length(item, drawer.lengths(item.pattern));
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
