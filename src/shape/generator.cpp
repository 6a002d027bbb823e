#include "shape/generator.hpp"

#include <algorithm>
#include <charconv>

#include "shape/graphs.hpp"
#include "shape/steering.hpp"
#include "shape/suggestions.hpp"
#include "shape/walker.hpp"

namespace clove::shape {
namespace {

using choice::Place;
using choice::Range;
using choice::Scale;

// A block that breaks a `require` is drawn again, within these bounds.
constexpr int tries_for_the_input = 20'000;
constexpr int tries_for_a_turn = 200;
constexpr std::int64_t most_wasted_values = 10'000'000;

constexpr const char* rarely_met = "this `require` almost never holds; narrow the ranges instead";

class Generator final : Walker {
 public:
  Generator(const Syntax& syntax, choice::Choices& choices)
      : Walker(syntax),
        choices_(choices),
        suggest_(choices),
        aim_(choices.scale().length),
        places_(syntax.variables.size(), choice::nowhere) {}

  std::string run() {
    const bool made = with_retries(tries_for_the_input, [this] {
      suggest_.start_input();
      return walk(syntax_.top);
    });
    if (!made) throw ShapeError(obstacle_);
    return std::move(text_);
  }

 private:
  // Later tries aim smaller, since a condition on a long list is the harder to meet by luck.
  template <class Try>
  bool with_retries(int tries, Try try_once) {
    if (choices_.replaying()) return try_once();
    const auto [text_size, place, sums, spent, aim, draws] =
        std::tuple(text_.size(), choices_.last(), state_.sums, spent_, aim_, draws_);
    bool made = try_once();
    for (int tried = 1; !made && tried < tries && draws_ > draws; ++tried) {
      if ((wasted_ += spent_ - spent + 1) > most_wasted_values) throw ShapeError(obstacle_);
      text_.resize(text_size);
      mid_line_ = false;
      choices_.rewind(place);
      state_.sums = sums;
      spent_ = spent;
      if (tried >= 8)
        aim_ = aim_ <= 16 ? choices_.random().uniform({1, 16}) : std::min(aim_, max_values) / 4;
      made = try_once();
    }
    aim_ = aim;
    return made;
  }

  bool give_up(text::Position at, std::string message) {
    obstacle_ = {at, std::move(message)};
    return false;
  }

  void separate() {
    if (std::exchange(mid_line_, true)) text_ += ' ';
  }

  void put(std::int64_t number) {
    separate();
    std::array<char, 24> digits{};
    text_.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
  }

  [[nodiscard]] Place place_of(const Expression& expression) const {
    const std::optional<Id> last = expression.last_variable();
    return last ? places_[*last] : choice::nowhere;
  }

  void open_list(Id id, std::int64_t first_label) {
    const Loop& loop = syntax_.loops[id];
    if (loop.index) places_[*loop.index] = place_of(loop.last);
    choices_.open_list(place_of(loop.last), first_label);
  }

  std::int64_t draw(Range range, std::int64_t suggestion, Place limit = choice::nowhere) {
    ++draws_;
    return choices_.draw(range, suggestion, limit);
  }

  // Draws the variable's next value, and steers it to meet its guards and to be free.
  std::optional<std::int64_t> draw(const Item& item, Range range, std::int64_t suggestion,
                                   FreeValues* free = nullptr) {
    const Variable& variable = syntax_.variables[item.variable];
    std::optional<std::int64_t> value =
        draw(range, suggestion, variable.is_size ? choice::nowhere : place_of(item.high));
    for (const Guard& guard : variable.guards)
      value = steer(state_, guard, item.variable, range, *value);
    if (free != nullptr && !(value = free->nearest(range, *value))) return std::nullopt;
    for (const Guard& guard : variable.guards) {
      // A guess about a sum can be too gloomy, so only the `require` itself refuses one.
      if (guard.condition.has_sum() || state_.allows(guard, item.variable, *value)) continue;
      give_up(guard.condition.at,
              guard.implied_by_graph ? "these ranges almost never allow such a graph" : rarely_met);
      return std::nullopt;
    }
    if (free != nullptr) free->take(*value);
    choices_.amend(*value);
    state_.set(item.variable, *value);
    return value;
  }

  std::optional<std::int64_t> draw_integer(const Item& item) {
    const Variable& variable = syntax_.variables[item.variable];
    const Range range = state_.range_of(item);
    std::int64_t suggestion =
        variable.is_size ? suggest_.size(variable, range, aim_) : suggest_.value(range);
    // Under a limit on a sum, the largest input may be many tests, or as few as can reach it.
    if (aim_ == Scale::unlimited && !variable.fillers.empty() && choices_.random().one_in(2)) {
      const std::int64_t fewest =
          steer(state_, variable.fillers[0], item.variable, range, range.low);
      if (state_.allows(variable.fillers[0], item.variable, fewest)) suggestion = fewest;
    }
    const std::optional<std::int64_t> value = draw(item, range, suggestion);
    places_[item.variable] = choices_.last();
    return value;
  }

  void literal(const Item& item) override {
    if (!item.text.empty()) separate();
    text_ += item.text;
  }

  bool integer(const Item& item) override {
    const std::optional<std::int64_t> value = draw_integer(item);
    if (value) put(*value);
    return value.has_value();
  }

  // Empty if the range depends on the index.
  std::vector<std::int64_t> suggest_whole(const Item& item, std::int64_t count) {
    const std::optional<Id> index = syntax_.loops[item.loop].index;
    if (count == 0 ||
        (index && std::max(item.low.last_variable(), item.high.last_variable()) == index))
      return {};
    const Range range = state_.range_of(item);
    if (item.distinct && range.span() < static_cast<std::uint64_t>(count - 1)) {
      throw ShapeError{
          item.at,
          fmt::format(
              "{} distinct values are wanted, but the range has only {}{}", count, range.span() + 1,
              state_.circumstances({&syntax_.loops[item.loop].last, &item.low, &item.high}))};
    }
    return suggest_.sequence(item, count, range);
  }

  bool sequence(const Item& item) override {
    if (!item.unprinted_length.empty() && !draw_integer(item.unprinted_length[0])) return false;
    const Turns turns = turns_of(item.loop);
    state_.start_list(item.variable, turns.first, turns.count);
    const std::vector<std::int64_t> whole = suggest_whole(item, turns.count);
    const std::size_t style = suggest_.pick_style();
    const bool is_word = item.kind == Item::Kind::word;
    if (is_word && turns.count > 0) separate();

    FreeValues free;
    std::optional<std::int64_t> value;
    open_list(item.loop, std::max<std::int64_t>(turns.first, 1));
    const bool made = each_turn(item.loop, turns, [&](std::int64_t turn) {
      Range range = state_.range_of(item);
      if (item.sorted && item.distinct && !whole.empty()) range.high -= turns.count - turn - 1;
      if (item.sorted && value) range.low = std::max(range.low, *value);
      choices_.next_item();
      value = range.low > range.high ? std::nullopt
                                     : draw(item, range,
                                            whole.empty() ? suggest_.in_style(style, range)
                                                          : whole[static_cast<std::size_t>(turn)],
                                            item.distinct ? &free : nullptr);
      if (!value)
        return give_up(
            item.at, "these ranges almost never have room for values that are distinct or sorted");
      if (is_word)
        text_ += item.text[static_cast<std::size_t>(*value)];
      else
        put(*value);
      return true;
    });
    choices_.close_list();
    return made;
  }

  void end_line() override {
    text_ += '\n';
    mid_line_ = false;
    if (text_.size() > max_input_size)
      throw ShapeError{
          {},
          fmt::format("the input would be larger than the limit of {} MiB", max_input_size >> 20),
          true};
  }

  bool repeat(const Statement& statement) override {
    const Turns turns = turns_of(statement.loop);
    const std::int64_t aim = aim_;
    // The turns share the length that is aimed at, so that nested sizes do not multiply.
    if (aim != Scale::unlimited && turns.count > 0)
      aim_ = std::max(aim / turns.count, std::min<std::int64_t>(aim, 6));
    open_list(statement.loop, std::max<std::int64_t>(turns.first, 1));
    const bool made = each_turn(statement.loop, turns, [&](std::int64_t) {
      choices_.next_item();
      return with_retries(tries_for_a_turn, [&] { return walk(statement.body); });
    });
    choices_.close_list();
    aim_ = aim;
    return made;
  }

  bool one_of(const Statement& statement) override {
    const std::vector<Statement>& lines = statement.body.statements;
    const Range range{0, std::ssize(lines) - 1};
    return walk_line(
        lines[static_cast<std::size_t>(draw(range, choices_.random().uniform(range)))]);
  }

  bool graph(const Statement& statement) override {
    const std::int64_t vertices = vertices_of(statement);
    const Turns turns = turns_of(statement.loop);
    if (!can_exist(statement.graph, vertices, turns.count)) {
      return give_up(statement.at, fmt::format("no such graph has {} vertices and {}", vertices,
                                               text::counted(turns.count, "edge")));
    }
    const std::vector<Edge> suggested =
        suggest_edges(statement.graph, vertices, turns.count, choices_.random());
    const std::int64_t first = statement.graph.first_vertex;
    const Place limit = place_of(statement.graph.vertices);
    const auto draw_end = [&](std::int64_t suggestion) {
      const std::int64_t vertex = draw({first, first + vertices - 1}, first + suggestion, limit);
      put(vertex);
      return vertex - first;
    };
    // Suggested edges keep the rules, but edited ones may not.
    GraphCheck check(statement.graph, vertices);
    open_list(statement.loop, 0);
    const bool made = each_turn(statement.loop, turns, [&](std::int64_t turn) {
      const auto [from, to] = suggested[static_cast<std::size_t>(turn)];
      choices_.next_item();
      const Edge edge{draw_end(from), draw_end(to)};
      return (!choices_.replaying() || check.add(edge) == nullptr) && walk_line(statement);
    });
    choices_.close_list();
    return made && (!choices_.replaying() || check.finish() == nullptr);
  }

  void unmet(const Statement& require) override { give_up(require.at, rarely_met); }

  choice::Choices& choices_;
  Suggestions suggest_;
  std::int64_t aim_;
  std::vector<Place> places_;  // of each integer's latest choice; an index has that of its bound
  std::string text_;
  bool mid_line_ = false;
  std::int64_t draws_ = 0;
  std::int64_t wasted_ = 0;
  ShapeError obstacle_;  // the latest reason for giving up
};

}  // namespace

std::string generate(const Syntax& syntax, choice::Choices& choices) {
  return Generator(syntax, choices).run();
}

}  // namespace clove::shape
