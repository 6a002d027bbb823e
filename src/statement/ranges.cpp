#include "statement/ranges.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "guess/ranges.hpp"
#include "statement/linear.hpp"

namespace clove::statement {
namespace {

constexpr std::size_t most_bounds = 6;  // on each side of a field; further ones are conditions
constexpr Number largest = 9e18L;

Number guessed_limit(Number seen) {
  return guess::round_limit(static_cast<std::int64_t>(std::min(std::ceil(seen), largest)), 1);
}

// `term` has only sums and products, so none of its fields is greater than it.
bool only_grows(const Term& term) {
  return !term.has([](const Term& part) {
    return part.kind == Term::Kind::operation && !part.is("+") && !part.is("*") && !part.is("sum");
  });
}

class Eliminator {
 public:
  Eliminator(const Form& form, std::span<const Rule> rules) : form_(form) {
    result_.of_field.resize(form.fields.size());
    for (const Rule& rule : rules) {
      if (const auto* comparison = std::get_if<Comparison>(&rule.claim)) add(*comparison);
      if (const auto* values = std::get_if<Values>(&rule.claim))
        range(values->field).values = values->values;
      if (const auto* count = std::get_if<Count>(&rule.claim))
        range(count->index) = {{count->first}, {count->last}, {}, {}};
    }
  }

  Ranges run() {
    for (std::size_t field = 0; field < form_.fields.size(); ++field) take_sketched_count(field);
    for (const Condition& condition : std::vector(result_.conditions))
      limit_by(condition.comparison);
    for (std::size_t field = form_.fields.size(); field-- > 0;) make_room_for(field);
    for (std::size_t field = 0; field < form_.fields.size(); ++field) settle(field);
    std::erase_if(result_.conditions, [this](const Condition& condition) {
      const auto& [left, relation, right] = condition.comparison;
      return relation == "<=" && is_at_most(left, right);
    });
    return std::move(result_);
  }

 private:
  Range& range(std::size_t field) { return result_.of_field[field]; }

  void add(const Comparison& comparison) {
    const auto& [left, relation, right] = comparison;
    const Term both = operation("both", {left, right});
    const bool is_real = both.has(
        [this](const Term& term) { return term.is_field() && form_.fields[term.index].is_real(); });
    const bool has_lone_field = latest_field(both) && (left == field_term(*latest_field(both)) ||
                                                       right == field_term(*latest_field(both)));
    if (relation == "==" && has_lone_field) {
      add_at_most(left, right);
      add_at_most(right, left);
    } else if (relation == "<" && !is_real) {
      add_less(left, right);
    } else if (relation == "<=") {
      add_at_most(left, right);
    } else {
      if (relation == "<") add_at_most(left, right);
      require(comparison);
    }
  }

  // A shape's / rounds down, and a statement's does not.
  void add_less(const Term& left, const Term& right) {
    if (right.is("/")) {
      const Term above = difference(right.operands[0], number(1));
      return add_at_most(left, operation("/", {above, right.operands[1]}));
    }
    if (left.is("/")) return add_at_most(operation("+", {left, number(1)}), right);
    if (right.is_field() && latest_field(left) < right.index)
      return add_at_most(difference(left, number(-1)), right);
    add_at_most(left, right.is_number() ? number(std::ceil(right.value) - 1)
                                        : difference(right, number(1)));
  }

  void add_at_most(const Term& left, const Term& right) {
    if (right.is("min") && right.operands.size() > 1) {
      for (const Term& term : right.operands) add_at_most(left, term);
    } else if (left.is("max") && left.operands.size() > 1) {
      for (const Term& term : left.operands) add_at_most(term, right);
    } else if (left.is("abs") && latest_field(left) > latest_field(right)) {
      add_at_most(left.operands[0], right);
      add_at_most(difference(number(0), right), left.operands[0]);
    } else if (!add_bound(left, right)) {
      require({left, "<=", right});
    }
  }

  bool add_bound(const Term& left, const Term& right) {
    const Term both = operation("both", {left, right});
    const std::optional<std::size_t> latest = latest_field(both);
    if (!latest) return true;
    const Field& field = form_.fields[*latest];
    const bool spans_many = both.has([&](const Term& term) {
      return term.is("sum") || (term.is("item") && term.operands[0].index == *latest) ||
             (term.is_field() && form_.fields[term.index].index && !field.index);
    });
    Range& bounds = range(*latest);
    if (!field.column) return true;
    if (spans_many || std::max(bounds.lows.size(), bounds.highs.size()) == most_bounds)
      return false;

    const auto keep = [](std::vector<Term>& side, const Term& term) {
      if (std::ranges::count(side, term) == 0) side.push_back(term);
      return true;
    };
    const Term self = field_term(*latest);
    if (left == self && latest_field(right) < latest) return keep(bounds.highs, right);
    if (right == self && latest_field(left) < latest) return keep(bounds.lows, left);
    std::optional<Linear> slack = linear_of(difference(right, left));
    if (!slack || !slack->weights.contains(*latest)) return false;
    const Number weight = slack->weights.extract(*latest).mapped();
    Linear bound = Linear().add(*slack, -1 / weight);
    if (std::abs(weight) != 1 && !bound.weights.empty()) return false;
    if (!field.is_real())
      bound.constant =
          weight > 0 ? std::ceil(bound.constant - 1e-9L) : std::floor(bound.constant + 1e-9L);
    return keep(weight > 0 ? bounds.lows : bounds.highs, term_of(bound));
  }

  void require(const Comparison& comparison) {
    std::size_t part = 0;
    operation("both", {comparison.left, comparison.right}).for_each([&](const Term& term) {
      const std::size_t other = term.is_field() ? form_.fields[term.index].part : term.index;
      if ((term.is_field() || term.is("sum")) && (part == 0 || !form_.is_inside(other, part)))
        part = form_.is_inside(part, other) ? other : std::max(part, other);
    });
    result_.conditions.push_back({comparison, part});
  }

  void take_sketched_count(std::size_t id) {
    const Field& field = form_.fields[id];
    const guess::SketchCount* count = field.count;
    if (field.is_word && field.column->length) count = &*field.column->length;
    const std::optional<Term> term = count ? form_.term_of(*count, id) : std::nullopt;
    if (!term || !range(id).highs.empty()) return;
    range(id).lows = {field.is_word ? *term : number(1)};
    range(id).highs = {*term};
  }

  // h * w <= 1e6 may be all that is said of how large h is.
  void limit_by(const Comparison& comparison) {
    if (comparison.relation != "<=" || !comparison.right.is_number() ||
        !only_grows(comparison.left))
      return;
    comparison.left.for_each([&](const Term& term) {
      if (term.is_field() && range(term.index).highs.empty()) add_bound(term, comparison.right);
    });
  }

  [[nodiscard]] bool is_never_empty(std::size_t index) const {
    const Range& turns = result_.of_field[index];
    if (turns.highs.empty() || turns.lows[0] != number(1)) return false;
    const std::vector<Term>& lows =
        turns.highs[0].is_field() ? result_.of_field[turns.highs[0].index].lows : turns.highs;
    return std::ranges::any_of(lows,
                               [](const Term& low) { return low.is_number() && low.value >= 1; });
  }

  // Whether every input that has the field `earlier` has `part` too.
  [[nodiscard]] bool always_follows(std::size_t part, std::size_t earlier) const {
    const std::size_t outer = form_.parts[part].parent;
    if (part == form_.fields[earlier].part) return true;
    if (form_.is_inside(form_.fields[earlier].part, outer)) return true;
    return form_.parts[outer].kind == Part::Kind::repeat &&
           is_never_empty(form_.parts[outer].fields[0]) && always_follows(outer, earlier);
  }

  // Inside `repeat n`, n is at least 1.
  [[nodiscard]] bool is_met_in_any_turn(const Term& room, std::size_t part) const {
    const std::size_t repeat = form_.repeat_of(part);
    const std::optional<Linear> linear = linear_of(room);
    if (repeat == 0 || !linear || linear->weights.size() != 1) return false;
    const auto [field, weight] = *linear->weights.begin();
    return weight > 0 && weight + linear->constant >= 0 &&
           result_.of_field[form_.parts[repeat].fields[0]].highs == std::vector{field_term(field)};
  }

  void make_room_for(std::size_t id) {
    const Field& field = form_.fields[id];
    if (!field.column || !range(id).values.empty() ||
        (field.index && !is_never_empty(*field.index)))
      return;
    for (const Term& low : range(id).lows) {
      for (const Term& high : range(id).highs) {
        const Term room = difference(high, low);
        const std::optional<std::size_t> latest = latest_field(room);
        if (!latest || !linear_of(room) || !form_.fields[*latest].column) continue;
        if (always_follows(field.part, *latest)) {
          add_at_most(low, high);
        } else if (!is_met_in_any_turn(room, field.part)) {
          result_.conditions.push_back({{low, "<=", high}, field.part, true});
        }
      }
    }
  }

  void settle(std::size_t id) {
    Range& bounds = range(id);
    const bool has_range = bounds.values.empty() || !bounds.highs.empty() || !bounds.lows.empty();
    if (has_range) {
      guess_missing_ends(id);
      if (form_.fields[id].column && bounds.lows != bounds.highs) demote_unsafe_bounds(id);
      drop_implied(bounds.lows, [this](auto& low, auto& other) { return is_at_most(low, other); });
      drop_implied(bounds.highs,
                   [this](auto& high, auto& other) { return is_at_most(other, high); });
    }
    Interval& interval = bounds.interval = has_range ? Interval() : Interval{unbounded, -unbounded};
    for (const Term& low : bounds.lows)
      interval.least = std::max(interval.least, interval_of(low).least);
    for (const Term& high : bounds.highs)
      interval.most = std::min(interval.most, interval_of(high).most);
    if (has_range && bounds.lows[0].is_number() && bounds.highs[0].is_number()) {
      std::erase_if(bounds.values, [interval](Number value) {
        return interval.least <= value && value <= interval.most;
      });
    }
    for (const Number value : bounds.values)
      interval = {std::min(interval.least, value), std::max(interval.most, value)};
  }

  void guess_missing_ends(std::size_t id) {
    const Field& field = form_.fields[id];
    Range& bounds = range(id);
    Interval seen{field.least_seen, field.most_seen};
    if (field.count)
      seen = {static_cast<Number>(field.count->fewest), static_cast<Number>(field.count->most)};
    if (field.is_word && !field.column->tokens.empty()) {
      const auto [shortest, longest] =
          std::ranges::minmax(field.column->tokens, {}, &std::string::size);
      seen = {static_cast<Number>(shortest.size()), static_cast<Number>(longest.size())};
    }
    const bool is_one_letter = field.is_word && seen.most == 1;
    bounds.is_guess =
        (bounds.highs.empty() && !is_one_letter) || (bounds.lows.empty() && !field.is_word);
    if (bounds.highs.empty() && field.is_word && seen.least == seen.most &&
        (is_one_letter || field.column->tokens.size() > 3))
      bounds.lows = bounds.highs = {number(seen.most)};
    if (bounds.highs.empty()) {
      Number most = guessed_limit(std::max(seen.most, -seen.least));
      for (const Term& low : bounds.lows)
        most = std::max(most, std::min(interval_of(low).most, largest));
      bounds.highs = {number(most)};
    }
    if (bounds.lows.empty()) {
      const Number least = std::min<Number>(std::floor(seen.least), 1);
      bounds.lows = {number(least < 0 ? -guessed_limit(std::max(seen.most, -least)) : least)};
    }
  }

  // A range must never be empty. Elimination has seen to that where its bounds are linear.
  void demote_unsafe_bounds(std::size_t id) {
    Range& bounds = range(id);
    for (Term& high : bounds.highs) {
      const auto leaves_room = [&](const Term& low) { return is_at_most(low, high); };
      if (linear_of(high) || std::ranges::all_of(bounds.lows, leaves_room)) continue;
      require({field_term(id), "<=", high});
      high = number(std::min(std::floor(interval_of(high).most), largest));
    }
    for (Term& low : bounds.lows) {
      const auto leaves_room = [&](const Term& high) { return is_at_most(low, high); };
      if (linear_of(low) || std::ranges::all_of(bounds.highs, leaves_room)) continue;
      require({low, "<=", field_term(id)});
      low = number(std::max(std::floor(interval_of(low).least), -largest));
    }
  }

  template <class Test>
  static void drop_implied(std::vector<Term>& bounds, Test is_implied_by) {
    for (std::size_t i = bounds.size(); i-- > 0;) {
      const bool is_implied = std::ranges::any_of(bounds, [&](const Term& other) {
        return &other != &bounds[i] && is_implied_by(bounds[i], other);
      });
      if (is_implied) bounds.erase(bounds.begin() + static_cast<std::ptrdiff_t>(i));
    }
  }

  // Whether that is sure. The latest field is replaced by its bound until intervals show it.
  [[nodiscard]] bool is_at_most(const Term& left, const Term& right) const {
    const Term excess = difference(left, right);
    std::optional<Linear> linear = linear_of(excess);
    if (!linear) return interval_of(excess).most <= 0;
    while (interval_of(term_of(*linear)).most > 0) {
      if (linear->weights.empty()) return false;
      const auto [field, weight] = *linear->weights.rbegin();
      const Range& bounds = result_.of_field[field];
      const std::vector<Term>& side = weight > 0 ? bounds.highs : bounds.lows;
      const auto bound =
          side.empty() || !bounds.values.empty() ? std::nullopt : linear_of(side.back());
      if (!bound) return false;
      linear->weights.erase(field);
      linear->add(*bound, weight);
    }
    return true;
  }

  [[nodiscard]] Interval interval_of(const Term& term) const {
    if (term.is_number()) return {term.value, term.value};
    if (term.is_field()) return result_.of_field[term.index].interval;
    const Interval first = interval_of(term.operands.front());
    if (term.is("floor") || term.is("item")) return first;
    if (term.is("abs")) return {0, std::max(first.most, -first.least)};
    if (term.operands.size() != 2) return {};
    const Interval second = interval_of(term.operands.back());
    if ((term.is("/") && second.least <= 0) || (term.is("^") && first.least < 0)) return {};
    Interval result{unbounded, -unbounded};
    for (const Number x : {first.least, first.most}) {
      for (const Number y : {second.least, second.most}) {
        const Term corner = operation(term.text, {number(x), number(y)});
        if (!corner.is_number() && !term.is("*") && !term.is("^")) return {};
        const Number value = corner.is_number() ? corner.value : term.is("*") ? x * y : unbounded;
        result = {std::min(result.least, value), std::max(result.most, value)};
      }
    }
    return term.is("/") ? Interval{std::floor(result.least), std::floor(result.most)} : result;
  }

  const Form& form_;
  Ranges result_;
};

}  // namespace

Ranges ranges_of(const Form& form, std::span<const Rule> rules) {
  return Eliminator(form, rules).run();
}

}  // namespace clove::statement
