#include "statement/printing.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

#include "guess/patterns.hpp"
#include "statement/graphs.hpp"
#include "statement/linear.hpp"
#include "statement/ranges.hpp"
#include "text/error.hpp"
#include "text/split.hpp"

namespace clove::statement {
namespace {

// 2^30-1 and 1e9-1 are easier to check than their digits.
std::string spelled_limit(Number limit) {
  for (const Number step : {0.0L, 1.0L}) {
    int exponent = 0;
    if (limit > 1e5L && std::frexp(limit + step, &exponent) == 0.5L)
      return fmt::format("2^{}{}", exponent - 1, step > 0 ? "-1" : "");
  }
  if (limit > 1e5L && std::fmod(limit + 1, 1e5L) == 0) return spelled(number(limit + 1)) + "-1";
  return spelled(number(limit));
}

class ShapePrinter {
 public:
  ShapePrinter(const Form& form, std::vector<Rule> rules)
      : form_(form),
        rules_(std::move(rules)),
        graphs_(take_graphs(form, rules_)),
        ranges_(ranges_of(form, without_long_numbers())) {}

  Printed run() {
    Printed result{body_of(0), std::move(doubts_)};
    guessed_.erase(std::unique(guessed_.begin(), guessed_.end()), guessed_.end());
    if (!guessed_.empty()) {
      result.doubts.insert(result.doubts.begin(),
                           fmt::format("guessed from the samples: {}", fmt::join(guessed_, ", ")));
    }
    return result;
  }

 private:
  template <class Claim, class Test>
  [[nodiscard]] const Claim* claim(Test test) const {
    const Claim* last = nullptr;
    for (const Rule& rule : rules_) {
      const auto* found = std::get_if<Claim>(&rule.claim);
      if (found && test(*found)) last = found;
    }
    return last;
  }

  [[nodiscard]] const Trait* trait(std::size_t field, Trait::Kind kind) const {
    return claim<Trait>(
        [=](const Trait& rule) { return rule.field == field && rule.kind == kind; });
  }

  // A number beyond 64 bits is printed as a word, which has no least value.
  [[nodiscard]] std::vector<Rule> without_long_numbers() const {
    std::vector<Rule> rules = rules_;
    std::erase_if(rules, [this](const Rule& rule) {
      const auto* comparison = std::get_if<Comparison>(&rule.claim);
      return comparison && comparison->left.is_number() && comparison->left.value <= 1 &&
             comparison->right.is_field() && trait(comparison->right.index, Trait::Kind::digits);
    });
    return rules;
  }

  // Lists are read at `index`, if there is one. That index then needs a name.
  std::string say(const Term& term, std::optional<std::size_t> index = {}) {
    Term whole = term;
    if (index) put_items(whole, *index);
    return spelled(whole, [this](std::size_t id) {
      const Field& field = form_.fields[id];
      if (!field.column) named_indexes_.insert(id);
      return field.is_word ? "len(" + field.name + ")" : field.name;
    });
  }

  void put_items(Term& term, std::size_t index) const {
    if (term.is("sum") || term.is("item")) return;
    for (Term& operand : term.operands) put_items(operand, index);
    if (term.is_field() && form_.fields[term.index].index)
      term = operation("item", {term, field_term(index)});
  }

  std::string say_all(const std::vector<Term>& bounds, const char* function,
                      std::optional<std::size_t> index) {
    Term term = bounds.at(0);
    if (bounds.size() == 1 && term.is_number()) return spelled_limit(term.value);
    for (std::size_t i = 1; i < bounds.size(); ++i) term = operation(function, {term, bounds[i]});
    return say(term, index);
  }

  std::string say_range(const Range& range, std::optional<std::size_t> index = {}) {
    return say_all(range.lows, "max", index) + ".." + say_all(range.highs, "min", index);
  }

  // What follows `repeat`, or stands in a list's brackets. Call it after all that may use the
  // index.
  std::string count_of(std::size_t index, const std::string& what) {
    const Range& range = ranges_.of_field[index];
    const bool is_stated =
        claim<Count>([index](const Count& count) { return count.index == index; });
    if (range.is_guess || (range.highs[0].is_number() && !is_stated))
      guessed_.push_back("the number of " + what);
    if (named_indexes_.contains(index)) return form_.fields[index].name + " in " + say_range(range);
    if (range.is_guess) return say_range(range);
    return say(difference(range.highs[0], difference(range.lows[0], number(1))));
  }

  std::string body_of(std::size_t id) {
    std::string text;
    for (const std::size_t part : form_.parts[id].body) {
      std::string whole = conditions_at(part, true);
      whole += part_text(part);
      whole += conditions_at(part, false);
      const bool needs_braces =
          form_.parts[id].kind == Part::Kind::one_of && std::ranges::count(whole, '\n') > 1;
      text += needs_braces ? "{\n" + text::indented(whole, "  ") + "}\n" : whole;
    }
    return text;
  }

  std::string part_text(std::size_t id) {
    const Part& part = form_.parts[id];
    if (part.kind == Part::Kind::line) return items_text(part.fields) + '\n';
    if (graphs_.contains(id)) return graph_text(part, graphs_.at(id));
    const std::string body = body_of(id);
    if (part.kind == Part::Kind::one_of) return "one of {\n" + text::indented(body, "  ") + "}\n";
    const std::string heading = "repeat " + count_of(part.fields[0], "lines");
    if (std::ranges::count(body, '\n') == 1)
      return fmt::format("{} {{ {} }}\n", heading, text::trimmed(body));
    return fmt::format("{} {{\n{}}}\n", heading, text::indented(body, "  "));
  }

  std::string graph_text(const Part& repeat, const Graph& graph) {
    const std::vector<std::size_t>& fields = form_.parts[repeat.body[0]].fields;
    if (!conditions_at(repeat.body[0], false).empty())
      throw text::Error("a shape has no conditions on the edges of a graph");
    if (graph.is_narrower)
      doubts_.emplace_back(
          "the graph has no loops or repeated edges, though the statement may allow them");
    std::string text = (graph.is_tree ? "tree " : "graph ") + operand(say(graph.vertices));
    if (!graph.is_tree) text += ' ' + operand(count_of(repeat.fields[0], "edges"));
    text += graph.options;
    if (fields.size() > 2) text += " with " + items_text(std::span(fields).subspan(2));
    return text + '\n';
  }

  static std::string operand(const std::string& text) {
    return text.find_first_of("+-*") == std::string::npos ? text : '(' + text + ')';
  }

  std::string items_text(std::span<const std::size_t> fields) {
    std::vector<std::string> items;
    for (const std::size_t id : fields) {
      const Field& field = form_.fields[id];
      if (!field.is_value()) {
        items.push_back(guess::quoted_text(field.column->tokens.at(0)));
        continue;
      }
      const bool is_word = field.is_word || trait(id, Trait::Kind::digits);
      const std::string rest = is_word ? word_text(id) : " in " + number_text(id);
      items.push_back(field.name +
                      (field.index ? '[' + count_of(*field.index, field.name) + ']' : "") + rest);
    }
    return fmt::format("{}", fmt::join(items, ", "));
  }

  std::string number_text(std::size_t id) {
    const Field& field = form_.fields[id];
    Range range = ranges_.of_field[id];
    if (range.is_guess) guessed_.push_back("the limits of " + field.name);
    const bool increases = trait(id, Trait::Kind::increasing);
    const bool is_sorted = increases || trait(id, Trait::Kind::non_decreasing);
    const bool decreases = trait(id, Trait::Kind::decreasing);
    if (!field.index && is_sorted) follow_previous(field, range.lows, increases ? 1 : 0);
    if (!field.index && (decreases || trait(id, Trait::Kind::non_increasing)))
      follow_previous(field, range.highs, decreases ? -1 : 0);

    std::vector<std::string> choices;
    for (const Number value : std::set(range.values.begin(), range.values.end()))
      choices.push_back(spelled(number(value)));
    if (!range.lows.empty()) choices.push_back(say_range(range, field.index));
    std::string text = fmt::format("{}", fmt::join(choices, " | "));
    if (field.is_real()) text += decimals_text(id);
    const bool is_distinct =
        claim<Distinct>([id](auto& rule) { return rule.fields == std::vector{id}; });
    if (field.index && (is_distinct || increases)) text += " distinct";
    return field.index && is_sorted ? text + " sorted" : text;
  }

  static void follow_previous(const Field& field, std::vector<Term>& bounds, Number step) {
    const Term previous =
        operation("prev", {{Term::Kind::name, field.name}, difference(bounds.at(0), number(step))});
    const Term next =
        step > 0 ? operation("+", {previous, number(1)}) : difference(previous, number(-step));
    if (bounds[0].is_number()) bounds.erase(bounds.begin());
    bounds.push_back(next);
  }

  std::string decimals_text(std::size_t id) {
    if (const Trait* exact = trait(id, Trait::Kind::exact_decimals))
      return " decimals exactly " + spelled(number(exact->amount));
    if (const Trait* most = trait(id, Trait::Kind::decimals))
      return " decimals " + spelled(number(most->amount));
    std::size_t decimals = 1;
    for (const std::string& token : form_.fields[id].column->tokens)
      decimals = std::max(decimals, token.size() - std::min(token.find('.'), token.size() - 1) - 1);
    guessed_.push_back("the decimals of " + form_.fields[id].name);
    return fmt::format(" decimals {}", decimals);
  }

  std::string word_text(std::size_t id) {
    const Field& field = form_.fields[id];
    if (const Trait* digits = trait(id, Trait::Kind::digits)) {
      const bool has_zero = !claim<Comparison>([id](const Comparison& rule) {
        return rule.right == field_term(id) && rule.left.is_number() && rule.left.value > 0;
      });
      return fmt::format(" in /{}[1-9][0-9]{{0,{}}}/", has_zero ? "0|" : "",
                         spelled(number(digits->amount - 1)));
    }
    const auto* spelling = claim<Spelling>([id](auto& rule) { return rule.field == id; });
    if (spelling && !spelling->words.empty()) return " in /" + choice_of(spelling->words) + '/';
    const Range& length = ranges_.of_field[id];
    if (!spelling && !field.column->pattern.empty() && !trait(id, Trait::Kind::no_leading_zero)) {
      guessed_.push_back("the form of " + field.name);
      return " in /" + field.column->pattern + '/';
    }
    if (length.is_guess) guessed_.push_back("the length of " + field.name);
    const std::string alphabet = alphabet_of(id, spelling);
    const std::string least = say_all(length.lows, "max", field.index);
    const std::string most = say_all(length.highs, "min", field.index);
    if (trait(id, Trait::Kind::no_leading_zero)) {
      const auto less_one = [this](const std::vector<Term>& ends) {
        return say(difference(ends[0], number(1)));
      };
      return fmt::format(
          " in /{}{}{{{},{}}}/", guess::pattern_of(text::replaced(alphabet, "0", ""), 1, 1),
          guess::pattern_of(alphabet, 1, 1), less_one(length.lows), less_one(length.highs));
    }
    if (field.index) {
      return fmt::format(" in /{}{{{}}}/", guess::pattern_of(alphabet, 1, 1),
                         least == most ? most : least + ',' + most);
    }
    const std::string size = least == most ? most : least + ".." + most;
    return fmt::format("{} in {}{}", size == "1" ? "" : '[' + size + ']',
                       guess::quoted_alphabet(alphabet),
                       trait(id, Trait::Kind::balanced) ? " balanced" : "");
  }

  std::string alphabet_of(std::size_t id, const Spelling* spelling) {
    const std::vector<std::string>& tokens = form_.fields[id].column->tokens;
    if (!spelling) {
      guessed_.push_back("the letters of " + form_.fields[id].name);
      return guess::alphabet_of({tokens.begin(), tokens.end()});
    }
    const std::set letters(spelling->alphabet.begin(), spelling->alphabet.end());
    return {letters.begin(), letters.end()};
  }

  static std::string choice_of(const std::vector<std::string>& words) {
    std::set<std::string> patterns;
    for (const std::string& word : words) {
      std::string pattern;
      for (const char letter : word) pattern += guess::pattern_of({&letter, 1}, 1, 1);
      patterns.insert(pattern);
    }
    return fmt::format("{}", fmt::join(patterns, "|"));
  }

  std::string conditions_at(std::size_t part, bool before) {
    std::vector<std::string> lines;
    for (const Condition& condition : ranges_.conditions) {
      if (condition.part == part && condition.goes_before == before)
        lines.push_back(condition_text(condition.comparison));
    }
    for (const Rule& rule : before ? std::span<const Rule>() : rules_) {
      if (const auto* distinct = std::get_if<Distinct>(&rule.claim))
        add_distinct(*distinct, part, lines);
      if (const auto* order = std::get_if<Trait>(&rule.claim)) add_falling(*order, part, lines);
    }
    std::string text;
    for (const std::string& line : lines) {
      if (text.find(line + '\n') == std::string::npos) text += line + '\n';
    }
    return text;
  }

  std::string condition_text(const Comparison& comparison) {
    const Term both = operation("both", {comparison.left, comparison.right});
    std::optional<std::size_t> index;
    both.for_each([&](const Term& term) {
      if (!term.is_field() || !form_.fields[term.index].index) return;
      Term items = both;
      put_items(items, *form_.fields[term.index].index);
      if (items != both) index = std::max(index, form_.fields[term.index].index);
    });
    const bool are_words = comparison.relation == "!=" && comparison.left.is_field() &&
                           form_.fields[comparison.left.index].is_word &&
                           comparison.right.is_field();
    const auto side = [&](const Term& term) {
      return are_words ? form_.fields[term.index].name : say(term, index);
    };
    std::string text = fmt::format("require {} {} {}", side(comparison.left), comparison.relation,
                                   side(comparison.right));
    if (!index) return text;
    return fmt::format("repeat {} in {} {{ {} }}", form_.fields[*index].name,
                       say_range(ranges_.of_field[*index]), text);
  }

  void add_distinct(const Distinct& distinct, std::size_t part,
                    std::vector<std::string>& lines) const {
    const Field& first = form_.fields[distinct.fields[0]];
    if (first.index && first.is_word) throw text::Error("a shape has no lists of distinct words");
    if (first.index || form_.repeat_of(first.part) != part) return;
    std::vector<std::string> names;
    for (const std::size_t field : distinct.fields) names.push_back(form_.fields[field].name);
    lines.push_back(fmt::format("require distinct({})", fmt::join(names, ", ")));
  }

  void add_falling(const Trait& order, std::size_t part, std::vector<std::string>& lines) {
    const Field& list = form_.fields[order.field];
    const bool is_strict = order.kind == Trait::Kind::decreasing;
    if (!list.index || list.part != part ||
        !(is_strict || order.kind == Trait::Kind::non_increasing))
      return;
    lines.push_back(fmt::format("repeat {0} in 2..len({1}) {{ require {1}[{0}] {2} {1}[{0}-1] }}",
                                form_.fields[*list.index].name, list.name, is_strict ? "<" : "<="));
  }

  const Form& form_;
  std::vector<Rule> rules_;
  std::map<std::size_t, Graph> graphs_;
  Ranges ranges_;
  std::set<std::size_t> named_indexes_;
  std::vector<std::string> guessed_;
  std::vector<std::string> doubts_;
};

}  // namespace

Printed printed(const Form& form, std::vector<Rule> rules) {
  return ShapePrinter(form, std::move(rules)).run();
}

}  // namespace clove::statement
