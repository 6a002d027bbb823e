#include "guess/printing.hpp"

#include <algorithm>

#include "guess/patterns.hpp"
#include "text/parse.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::guess {
namespace {

constexpr std::size_t widest_code = 48;  // that comments are lined up behind

template <class Value>
std::string span_text(const Value& lowest, const Value& highest) {
  return lowest == highest ? fmt::format("{}", lowest) : fmt::format("{}..{}", lowest, highest);
}

std::string extreme_of(std::string_view function, const std::vector<std::string>& terms) {
  return terms.size() == 1 ? terms[0] : fmt::format("{}({})", function, fmt::join(terms, ", "));
}

class Printer {
 public:
  Printer(const Outline& outline, const RuleSet& rules, Reach reach)
      : rules_(rules), ranges_(ranges_for(outline, rules, reach)) {
    for (const Rule* rule : rules.all()) {
      if (rule->kind == Rule::Kind::condition)
        ranges_.after[rule->part].push_back(rule->with_names(rule->code));
    }
    for (const Part& part : outline.parts) print(part, "");
  }

  [[nodiscard]] std::string text() const {
    std::size_t width = 0;
    for (const auto& [code, comment] : lines_) {
      if (!comment.empty() && code.size() <= widest_code) width = std::max(width, code.size());
    }
    std::string result;
    for (const auto& [code, comment] : lines_)
      result += comment.empty() ? code + '\n' : fmt::format("{:{}}  # {}\n", code, width, comment);
    return result;
  }

 private:
  void print(const Part& part, const std::string& indent) {
    for (const std::string& statement : ranges_.before[&part]) add(indent + statement);
    if (part.kind == Part::Kind::line) {
      add(indent + items(part.columns));
    } else if (const Rule* graph = rule_of_table(Rule::Kind::graph, part)) {
      const bool rises = rules_.find(Rule::Kind::at_least, *part.body[0].columns[1]) != nullptr;
      const auto weights = std::span(part.body[0].columns).subspan(2);
      add(indent + text::replaced(graph->with_names(graph->code), "{2}", part.turns.spelled()) +
          (rises ? " rising" : "") + (weights.empty() ? "" : " with " + items(weights)));
    } else {
      print_block(part, indent);
    }
    for (const std::string& statement : ranges_.after[&part]) add(indent + statement);
  }

  void print_block(const Part& part, const std::string& indent) {
    std::string heading = "one of";
    const Rule* parents = rule_of_table(Rule::Kind::parents, part);
    if (parents && !parents->column->list) {
      heading = parents->with_names("repeat i in 2..{1}");
    } else if (part.kind == Part::Kind::repeat) {
      heading = "repeat " + (part.turn ? part.turn->name + " in 1.." : "") + count(part.turns);
    }
    if (part.is_table() && is_one_line(part.body[0])) {
      add(fmt::format("{}{} {{ {} }}", indent, heading, items(part.body[0].columns)));
      return;
    }
    add(indent + heading + " {");
    for (const Part& inner : part.body) {
      const bool needs_braces = part.kind == Part::Kind::one_of && !is_one_line(inner);
      if (needs_braces) add(indent + "  {");
      print(inner, indent + (needs_braces ? "    " : "  "));
      if (needs_braces) add(indent + "  }");
    }
    add(indent + "}");
  }

  [[nodiscard]] const Rule* rule_of_table(Rule::Kind kind, const Part& part) const {
    if (!part.is_table() || part.body[0].columns.empty()) return nullptr;
    return rules_.find(kind, *part.body[0].columns[0]);
  }

  bool is_one_line(const Part& part) {
    return part.kind == Part::Kind::line && ranges_.before[&part].empty() &&
           ranges_.after[&part].empty();
  }

  std::string items(std::span<Column* const> columns) {
    std::vector<std::string> items;
    for (const Column* column : columns) items.push_back(item(*column));
    return fmt::format("{}", fmt::join(items, ", "));
  }

  std::string item(const Column& column) {
    if (column.type == Column::Type::literal) return quoted_text(column.tokens[0]->text);
    if (const Rule* parents = rules_.find(Rule::Kind::parents, column))
      return parents->with_names(column.list ? "{0}[i in 2..{1}] in 1..i-1" : "{0} in 1..i-1");
    const std::string start =
        column.list ? fmt::format("{}[{}]", column.name, count(*column.list)) : column.name;
    return start + (column.type == Column::Type::word ? words(column) : numbers(column));
  }

  std::string words(const Column& column) {
    if (!column.pattern.empty()) return fmt::format(" in /{}/", column.pattern);
    const Rule* letters = rules_.find(Rule::Kind::alphabet, column);
    const std::string& alphabet = letters ? letters->code : column.alphabet;
    if (column.list || column.is_long_number) {  // which only a pattern can describe
      const auto seen = static_cast<std::int64_t>(column.length.most);
      const Column* length = column.length.unprinted;
      const Range range = length ? ranges_.of.at(length) : Range{seen, seen};
      const auto spell = column.is_long_number ? long_number_pattern : pattern_of;
      return fmt::format(" in /{}/", spell(alphabet, range.least, range.most));
    }
    std::string length;
    if (const Rule* as_long = rules_.find(Rule::Kind::as_long_as, column)) {
      length = as_long->with_names("[len({1})]");
    } else if (column.length.most > 1) {
      length = fmt::format("[{}]", count(column.length));
    }
    return fmt::format("{} in {}{}", length, quoted_alphabet(alphabet),
                       rules_.find(Rule::Kind::balanced, column) ? " balanced" : "");
  }

  std::string numbers(const Column& column) {
    const Range& range = ranges_.of.at(&column);
    if (range.highs.empty()) note_values(column);
    std::vector<std::string> lows;
    std::vector<std::string> highs;
    if (range.writes_least) lows.push_back(spelled(range.least));
    if (range.writes_most) highs.push_back(spelled(range.most));
    for (const Rule* rule : range.lows) {
      const std::string low =
          rule->other == &column
              ? fmt::format("prev({}, {})", column.name, spelled(range.least - rule->is_strict))
              : rule->other->name;
      lows.push_back(rule->is_strict ? low + "+1" : low);
    }
    for (const Rule* rule : range.highs)
      highs.push_back(rule->with_names(rule->is_strict ? "{1}-1" : "{1}"));
    std::string code = fmt::format(" in {}..{}", extreme_of("max", lows), extreme_of("min", highs));
    if (column.type == Column::Type::real) code += fmt::format(" decimals {}", column.decimals);
    if (range.is_distinct) code += " distinct";
    if (rules_.find(Rule::Kind::sorted, column)) code += " sorted";
    return code;
  }

  void note_values(const Column& column) {
    if (column.type != Column::Type::real) {
      seen_.push_back(fmt::format("{} {}", column.name, span_text(column.lowest, column.highest)));
      return;
    }
    const auto [lowest, highest] = std::ranges::minmax(column.tokens, {}, [](const Token* token) {
      return text::real_number(token->text).value_or(0);
    });
    seen_.push_back(fmt::format("{} {}", column.name, span_text(lowest->text, highest->text)));
  }

  std::string count(const Extent& extent) {
    if (!extent.unprinted) return extent.spelled();
    note_values(*extent.unprinted);
    const Range& range = ranges_.of.at(extent.unprinted);
    return fmt::format("{}..{}", spelled(range.least), spelled(range.most));
  }

  // What was noted while the code was put together becomes its comment.
  void add(std::string code) {
    lines_.emplace_back(
        std::move(code),
        seen_.empty() ? "" : fmt::format("a guess; seen: {}", fmt::join(seen_, ", ")));
    seen_.clear();
  }

  const RuleSet& rules_;
  Ranges ranges_;
  std::vector<std::pair<std::string, std::string>> lines_;  // code and comment
  std::vector<std::string> seen_;
};

}  // namespace

std::string printed(const Outline& outline, const RuleSet& rules, Reach reach) {
  return Printer(outline, rules, reach).text();
}

}  // namespace clove::guess
