#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "statement/names.hpp"
#include "statement/rules.hpp"

namespace clove::statement {
namespace {

// For a limit beyond 64 bits: how many digits a number may have and surely be within it.
std::optional<Number> digits_of(const Term& limit) {
  if (limit.is("-") || limit.is("*")) {
    return std::max(digits_of(limit.operands[0]), digits_of(limit.operands[1]));
  }
  if (limit.has(&Term::is_name) || (!limit.is("^") && !limit.is_number())) return std::nullopt;
  const Number digits = limit.is_number()
                            ? std::log10(limit.value)
                            : limit.operands[1].value * std::log10(limit.operands[0].value);
  if (!(digits >= 19 && digits <= 1e7)) return std::nullopt;
  return std::floor(digits + 1e-9L);
}

class FormulaReader {
 public:
  explicit FormulaReader(Reading& reading) : reading_(reading), form_(reading.form) {}

  void read() {
    for (std::size_t field = 0; field < form_.fields.size(); ++field) read_counts(field);
    for (place_.sentence = 0; place_.sentence < reading_.sentences.size(); ++place_.sentence) {
      items_ = reading_.sentences[place_.sentence].items;
      is_conditional_ = false;
      for (place_.item = 0; place_.item < items_.size(); ++place_.item) {
        const Item& item = items_[place_.item];
        is_conditional_ |=
            item.is("if|when|otherwise|unless") && !is_about_indexes(place_.item + 1);
        if (item.is_relation() && !reading_.is_full() && read_chain(item.chain))
          reading_.use(place_);
      }
    }
    // "a_i = 0 if it is free, and a_i = 1 if not" lists the values, if nothing else does.
    for (auto& [field, rule] : cases_) {
      const bool has_range = reading_.is_limited(field, true) || reading_.is_limited(field, false);
      if (!has_range && std::get<Values>(rule.claim).values.size() > 1)
        values_.emplace(field, rule);
    }
    for (auto& [field, rule] : values_) reading_.rules.push_back(std::move(rule));
  }

 private:
  void read_counts(std::size_t id) {
    const Field& field = form_.fields[id];
    if (!field.mention) return;
    const auto add = [&](std::size_t index, const Term& first, const Term& last, const char* noun) {
      const std::vector<Term> ways = bound(form_, last, field.place);
      if (ways.empty() || latest_field(ways[0]) >= index) return;
      reading_.rules.push_back({Count{index, first, ways[0]}, spelled(last) + noun});
    };
    const auto ends = field.mention->ends();
    if (field.index && ends) {
      add(*field.index, ends->first, ends->second, " values");
    } else if (field.index && field.mention->count) {
      add(*field.index, number(1), *field.mention->count, " values");
    }
    const std::size_t repeat = form_.repeat_of(field.part);
    const std::optional<Term>& lines = field.mention->lines;
    if (repeat == 0 || !lines || form_.parts[repeat].body.size() > 1) return;
    // "Two lines" may be those of each turn, so it can only confirm what the samples show.
    const std::size_t index = form_.parts[repeat].fields[0];
    if (!lines->is_number() || form_.term_of(*form_.fields[index].count, index) == lines)
      add(index, number(1), *lines, " lines");
  }

  [[nodiscard]] bool is_index(const Term& term) const {
    return term.kind == Term::Kind::name && term.operands.empty() && term.text.size() == 1 &&
           fields_named(form_, term, place_).empty() &&
           (term.text == "i" || term.text == "j" || is_subscript(term));
  }

  [[nodiscard]] bool is_subscript(const Term& name) const {
    const auto has_it = [&name](const Term& term) {
      return term.is_name() && std::ranges::count(term.operands, name) > 0;
    };
    return std::ranges::any_of(items_, [&](const Item& item) {
      return std::ranges::any_of(
          item.chain.lists, [&](const auto& list) { return std::ranges::any_of(list, has_it); });
    });
  }

  // As "1 <= i < j <= n" is, which says nothing of the input.
  [[nodiscard]] bool is_about_indexes(std::size_t at) const {
    if (at >= items_.size() || !items_[at].is_relation()) return false;
    bool has_index = false;
    bool has_item = false;
    for (const auto& list : items_[at].chain.lists) {
      for (const Term& term : list) {
        has_index |= term.has([this](const Term& part) { return is_index(part); });
        has_item |= term.has([this](const Term& part) {
          const auto fields =
              part.is_name() ? fields_named(form_, part, place_) : std::vector<std::size_t>();
          return !fields.empty() && (form_.is_many(fields[0]) && !part.operands.empty());
        });
      }
    }
    return has_index && !has_item;
  }

  // Whether the word stands next to the formula at hand, with only signs between.
  [[nodiscard]] bool is_beside(std::string_view word, int step) const {
    for (std::size_t at = place_.item + static_cast<std::size_t>(step); at < items_.size();
         at += static_cast<std::size_t>(step)) {
      if (!items_[at].is(",")) return items_[at].is(word);
    }
    return false;
  }

  bool read_chain(const Chain& chain) {
    if (is_about_indexes(place_.item)) return true;
    const bool is_choice = is_beside("or", -1) || is_beside("or", 1) || is_beside("either", -1);
    const bool is_case = is_conditional_ || (is_beside("if|when|mean*|denot*|indicat*|for", 1) &&
                                             chain.relations[0] == "=");
    if (chain.relations == std::vector<std::string>{"="} && (is_choice || is_case))
      return add_values(chain.lists[0], chain.lists[1],
                        is_choice && !is_conditional_ ? values_ : cases_);
    if (is_choice && !offers_values()) return false;
    if (is_conditional_ && !is_of_this_sentence(chain)) return false;

    bool is_understood = true;
    for (std::size_t link = 0; link < chain.relations.size(); ++link) {
      for (const Term& left : chain.lists[link]) {
        for (const Term& right : chain.lists[link + 1])
          is_understood &= read_link(left, chain.relations[link], right, chain.is_elided);
      }
    }
    return is_understood;
  }

  // As "x = -1 or 1 <= x <= k" does.
  [[nodiscard]] bool offers_values() const {
    return std::ranges::any_of(items_, [](const Item& item) {
      return item.chain.relations == std::vector<std::string>{"="} &&
             item.chain.lists[1][0].is_number();
    });
  }

  // In "if t = 2, then l and r follow (l <= r)", the condition is that of the fields themselves.
  [[nodiscard]] bool is_of_this_sentence(const Chain& chain) const {
    return std::ranges::any_of(chain.lists, [this](const std::vector<Term>& list) {
      return std::ranges::any_of(bound(form_, list[0], place_), [this](const Term& term) {
        return term.is_field() && (form_.is_in_branch(term.index) ||
                                   form_.fields[term.index].place.sentence == place_.sentence);
      });
    });
  }

  bool add_values(const std::vector<Term>& names, const std::vector<Term>& values,
                  std::map<std::size_t, Rule>& rules) {
    if (!std::ranges::all_of(values, &Term::is_number)) return false;
    for (const Term& name : names) {
      const auto fields =
          name.is_name() ? fields_named(form_, name, place_) : std::vector<std::size_t>();
      if (fields.empty() && &rules == &values_) return false;
      for (const std::size_t field : fields) {
        Rule& rule = rules.try_emplace(field, Rule{Values{field, {}}, source()}).first->second;
        for (const Term& value : values) std::get<Values>(rule.claim).values.push_back(value.value);
      }
    }
    return true;
  }

  bool read_link(const Term& left, const std::string& relation, const Term& right, bool is_elided) {
    if (relation == " in " && right.is("interval")) {
      return read_link(right.operands[0], "<=", left, false) &&
             read_link(left, "<=", right.operands[1], false);
    }
    if (relation == " in ") return right.is("set") && add_values({left}, right.operands, values_);
    if (left.is("tuple") && right.is("tuple")) return relation == "!=" && read_tuples(left, right);
    const auto fields =
        left.is_name() ? fields_named(form_, left, place_) : std::vector<std::size_t>();
    if (fields.size() == 1 && right.is_name() && fields == fields_named(form_, right, place_))
      return read_neighbours(fields[0], left, relation, right);
    if (const auto digits = digits_of(right); digits && !fields.empty()) {
      for (const std::size_t field : fields) add(Trait{field, Trait::Kind::digits, *digits});
      return true;
    }
    Term both{Term::Kind::operation, "both", {left, right}};
    return resolve_subscripts(both, Term(both), is_elided) &&
           reading_.compare(both.operands[0], relation, both.operands[1], place_, source());
  }

  // Makes a[1] of a_1, and a list's index of a lone i. Fails on what a shape cannot say, as
  // a_{i+1}.
  bool resolve_subscripts(Term& term, const Term& whole, bool is_elided) {
    if (is_index(term)) {
      const std::optional<std::size_t> index = index_for(term, whole);
      if (index) term = field_term(*index);
      return index.has_value();
    }
    if (term.kind == Term::Kind::operation) {
      return std::ranges::all_of(term.operands, [&](Term& operand) {
        return resolve_subscripts(operand, whole, is_elided || term.is("sum"));
      });
    }
    const auto fields = term.kind == Term::Kind::name ? fields_named(form_, term, place_)
                                                      : std::vector<std::size_t>();
    if (fields.empty() || term.operands.empty()) return true;
    const Field& field = form_.fields[fields[0]];
    if (field.mention->name == term || is_elided) return true;
    const Term subscript = term.operands.back();
    if (field.is_word && !field.index && !form_.is_many(fields[0])) return false;
    if (subscript.is_name() && bound(form_, subscript, place_).empty()) return true;
    if (!field.index)
      return !form_.is_many(fields[0]) || !subscript.is_number() ||
             std::ranges::count(field.mention->subscripts(), subscript) > 0;
    if (subscript.is_name() && term.operands.size() > 1) return true;
    term = operation("item", {field_term(fields[0]), subscript});
    return true;
  }

  [[nodiscard]] std::optional<std::size_t> index_for(const Term& letter, const Term& whole) const {
    std::optional<std::size_t> index;
    whole.for_each([&](const Term& term) {
      if (!term.is_name() || term.operands != std::vector{letter}) return;
      for (const std::size_t field : fields_named(form_, term, place_)) {
        const std::size_t repeat = form_.repeat_of(form_.fields[field].part);
        if (repeat != 0) index = form_.parts[repeat].fields[0];
        if (form_.fields[field].index) index = form_.fields[field].index;
      }
    });
    return index;
  }

  // Two items of one list: a_i != a_j, a_i < a_{i+1}, or a_1 < a_2.
  bool read_neighbours(std::size_t field, const Term& left, const std::string& relation,
                       const Term& right) {
    if (left.operands.empty() || right.operands.empty() || !form_.is_many(field)) return false;
    const Term& first = left.operands.back();
    const Term& second = right.operands.back();
    if (relation == "!=" && first.is_name() && second.is_name()) return add(Distinct{{field}});
    if (relation[0] != '<' && relation[0] != '>') return false;
    if (first.is_name() && second.is_name()) return false;
    const bool goes_back = first.is("+") || second.is("-");
    const bool rises = (relation[0] == '<') != (goes_back && !first.is_number());
    using enum Trait::Kind;
    if (relation.size() == 1) return add(Trait{field, rises ? increasing : decreasing});
    return add(Trait{field, rises ? non_decreasing : non_increasing});
  }

  // (u_i, v_i) != (u_j, v_j), or != (v_j, u_j).
  bool read_tuples(const Term& left, const Term& right) {
    const auto fields_in = [this](const Term& tuple) {
      std::vector<std::size_t> fields;
      for (const Term& name : tuple.operands) {
        const std::vector<Term> ways = bound(form_, name, place_);
        if (ways.size() == 1 && ways[0].is_field()) fields.push_back(ways[0].index);
      }
      return fields.size() == tuple.operands.size() ? fields : std::vector<std::size_t>();
    };
    const std::vector<std::size_t> fields = fields_in(left);
    if (fields.empty() || !form_.is_many(fields[0])) return false;
    if (fields == fields_in(right)) return add(Distinct{fields});
    return fields_in(right) == std::vector(fields.rbegin(), fields.rend()) &&
           add(Trait{fields[0], Trait::Kind::undirected}) &&
           add(Trait{fields[0], Trait::Kind::no_repeats});
  }

  template <class Claim>
  bool add(Claim claim) {
    reading_.rules.push_back({std::move(claim), source()});
    return true;
  }

  [[nodiscard]] const std::string& source() const { return items_[place_.item].text; }

  Reading& reading_;
  const Form& form_;
  Place place_;
  std::span<const Item> items_;
  bool is_conditional_ = false;         // an "if" came earlier in the sentence
  std::map<std::size_t, Rule> values_;  // by field
  std::map<std::size_t, Rule> cases_;
};

}  // namespace

void read_formulas(Reading& reading) { FormulaReader(reading).read(); }

}  // namespace clove::statement
