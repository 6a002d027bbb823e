#include "guess/printing.hpp"

#include <algorithm>

#include "guess/facts.hpp"
#include "guess/names.hpp"
#include "guess/patterns.hpp"
#include "text/parse.hpp"

namespace clove::guess {
namespace {

constexpr std::size_t widest_code = 48;  // that comments are lined up behind

// As a statement writes it: 2e5 for 200000.
std::string spelled(std::int64_t number) {
  std::string digits = std::to_string(number);
  const std::size_t kept = digits.find_last_not_of('0') + 1;
  if (digits.size() - kept < 4) return digits;
  return fmt::format("{}e{}", digits.substr(0, kept), digits.size() - kept);
}

template <class Value>
std::string span_text(const Value& lowest, const Value& highest) {
  return lowest == highest ? fmt::format("{}", lowest) : fmt::format("{}..{}", lowest, highest);
}

class Printer {
 public:
  explicit Printer(const Outline& outline) : samples_(outline.samples), names_(names_for(outline)) {
    print(outline.parts, "");
  }

  [[nodiscard]] std::string text() const {
    std::size_t width = 0;
    for (const auto& [code, comment] : lines_) {
      if (!comment.empty() && code.size() <= widest_code) width = std::max(width, code.size());
    }
    std::string result =
        fmt::format("# Guessed from {}. Check it against the statement, and correct the limits.\n",
                    text::counted(samples_, "sample"));
    for (const auto& [code, comment] : lines_)
      result += comment.empty() ? code + '\n' : fmt::format("{:{}}  # {}\n", code, width, comment);
    return result;
  }

 private:
  void print(const std::vector<Part>& parts, const std::string& indent) {
    for (const Part& part : parts) {
      for (const Phrase& phrase : part.before) add(indent + say(phrase));
      if (part.kind == Part::Kind::line) {
        add(indent + items(part));
      } else if (part.kind == Part::Kind::graph) {
        const Part& edge = part.body[0];
        add(indent + say(part.graph) + (edge.columns.empty() ? "" : " with " + items(edge)));
      } else {
        print_block(part, indent);
      }
      for (const Phrase& phrase : part.after) add(indent + say(phrase));
    }
  }

  void print_block(const Part& part, const std::string& indent) {
    std::string heading = "one of";
    if (part.kind == Part::Kind::repeat) {
      const std::string index = part.turn ? fmt::format("{} in 1..", names_.at(part.turn)) : "";
      heading = "repeat " + index + say(part.turns, "turns");
    }
    const Part& first = part.body[0];
    if (part.kind == Part::Kind::repeat && part.body.size() == 1 &&
        first.kind == Part::Kind::line && first.before.empty() && first.after.empty()) {
      add(fmt::format("{}{} {{ {} }}", indent, heading, items(first)));
      return;
    }
    add(indent + heading + " {");
    // A branch with a condition takes more than one line.
    for (const Part& inner : part.body) {
      const bool needs_braces = part.kind == Part::Kind::one_of && !inner.after.empty();
      if (needs_braces) add(indent + "  {");
      print({inner}, indent + (needs_braces ? "    " : "  "));
      if (needs_braces) add(indent + "  }");
    }
    add(indent + "}");
  }

  std::string items(const Part& line) {
    std::vector<std::string> items;
    items.reserve(line.columns.size());
    for (const Column* column : line.columns) items.push_back(item(*column));
    return fmt::format("{}", fmt::join(items, ", "));
  }

  std::string item(const Column& column) {
    if (column.type == Column::Type::literal) return quoted_text(column.tokens[0]->text);
    const std::string& name = names_.at(&column);
    if (column.holds_parents)
      return fmt::format("{}[i in 2..{}] in 1..i-1", name, names_.at(column.list->operands[0]));
    const std::string size = fmt::format("len({})", name);
    std::string start = column.list ? fmt::format("{}[{}]", name, say(*column.list, size)) : name;
    if (column.type != Column::Type::word) return fmt::format("{} in {}", start, numbers(column));
    if (!column.pattern.empty()) return fmt::format("{} in /{}/", start, column.pattern);
    if (column.as_long_as) {
      start += fmt::format("[len({})]", names_.at(column.as_long_as));
    } else if (column.length.most > 1) {
      start += fmt::format("[{}]", say(column.length, size));
    }
    return fmt::format("{} in {}{}", start, quoted_alphabet(column.alphabet),
                       column.is_balanced ? " balanced" : "");
  }

  std::string numbers(const Column& column) {
    const std::string& name = names_.at(&column);
    if (!column.high.column) note_values(column);
    std::string low = say(column.low);
    if (!column.list && column.is_sorted) {
      low = column.is_distinct ? fmt::format("prev({}, {})+1", name, spelled(column.least - 1))
                               : fmt::format("prev({}, {})", name, low);
    }
    std::string range = fmt::format("{}..{}", low, say(column.high));
    if (column.type == Column::Type::real) range += fmt::format(" decimals {}", column.decimals);
    if (column.list && column.is_distinct) range += " distinct";
    if (column.list && column.is_sorted) range += " sorted";
    return range;
  }

  void note_values(const Column& column) {
    const auto value_of = [&column](const Token* token) -> long double {
      if (column.is_integer()) return token->value;
      return text::real_number(token->text).value_or(0);
    };
    const auto [lowest, highest] = std::ranges::minmax(column.tokens, {}, value_of);
    seen_.push_back(
        fmt::format("{} {}", names_.at(&column), span_text(lowest->text, highest->text)));
  }

  [[nodiscard]] std::string say(const Phrase& phrase) const {
    const auto name = [this](const Column* column) { return column ? names_.at(column) : ""; };
    return fmt::format(fmt::runtime(phrase.form), name(phrase.first), name(phrase.second),
                       spelled(phrase.number));
  }

  [[nodiscard]] std::string say(Bound bound) const {
    if (!bound.column) return spelled(bound.number);
    return names_.at(bound.column) + (bound.number == 0 ? "" : fmt::format("{:+}", bound.number));
  }

  std::string say(const Extent& extent, std::string_view label) {
    if (extent.formula)
      return say({std::string(extent.formula->spelling), extent.operands[0], extent.operands[1]});
    if (!extent.is_unprinted) return std::to_string(extent.most);
    seen_.push_back(fmt::format("{} {}", label, span_text(extent.fewest, extent.most)));
    return fmt::format("{}..{}", std::min<std::size_t>(extent.fewest, 1),
                       spelled(most_of(extent, samples_)));
  }

  // What was noted while the code was put together becomes its comment.
  void add(std::string code) {
    lines_.emplace_back(
        std::move(code),
        seen_.empty() ? "" : fmt::format("a guess; seen: {}", fmt::join(seen_, ", ")));
    seen_.clear();
  }

  std::size_t samples_;
  std::map<const Column*, std::string> names_;
  std::vector<std::pair<std::string, std::string>> lines_;  // code and comment
  std::vector<std::string> seen_;
};

}  // namespace

std::string printed(const Outline& outline) { return Printer(outline).text(); }

}  // namespace clove::guess
