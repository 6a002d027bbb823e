#include "shape/validator/source.hpp"

#include <fmt/ranges.h>

#include "shape/validator/helpers.hpp"
#include "shape/validator/item_writer.hpp"
#include "text/split.hpp"

namespace clove::shape {
namespace {

std::string as_comment(std::string_view shape) {
  std::string comment;
  for (const std::string_view line : text::lines_of(shape)) {
    std::string safe = text::printable(text::replaced(line, "\t", "  "));
    safe.erase(safe.find_last_not_of(' ') + 1);
    // A backslash at the end would join the next line to the comment.
    const bool joins = safe.ends_with('\\') || safe.ends_with("?\?/");
    comment += fmt::format("//{}{}{}\n", safe.empty() ? "" : "     ", safe, joins ? " #" : "");
  }
  return comment;
}

class ValidatorWriter : ItemWriter {
 public:
  ValidatorWriter(const Analysis& analysis, std::set<std::string> used)
      : ItemWriter(analysis, std::move(used)) {
    write_block(syntax_.top);
  }

  [[nodiscard]] const std::set<std::string>& used() const { return spell_.used; }

  [[nodiscard]] std::string source() const {
    return fmt::format(
        R"(// An input validator in C++17. It exits with 42 if standard input is valid, and with 43 if not.
// Clove wrote it from this shape, which read_input() at the end of the file follows:
//
{}
{}void read_input(Reader& in) {{
{}{}}}

int main() {{ return verdict_of(read_input); }}
)",
        as_comment(syntax_.text), helpers_source(spell_.helpers, spell_.needs_exact),
        fmt::join(declared_first_, ""), body_);
  }

 private:
  void write_block(const Block& block) {
    const std::size_t outer = changing_.size();
    for (const Id id : block.sums) {
      const Sum& sum = syntax_.sums[id];
      std::vector<const char*> types;
      for (const Expression& value : syntax_.terms[sum.terms[0]].values)
        types.push_back(value.is_word ? "std::string" : "Number");
      if (sum.counts_repeats) spell_.helpers.insert("repeats");
      declare_changing(
          sum.counts_repeats ? fmt::format("Repeats<{}>", fmt::join(types, ", ")) : "Number",
          Spelling::sum(id), sum.counts_repeats ? "" : "0");
    }
    for (const Statement& statement : block.statements)
      std::visit([this](const auto& form) { this->write(form); }, statement.form);
    changing_.resize(outer);
  }

  void write(const Line& line) { write_line(line); }

  void write(const Repeat& repeat) {
    if (repeat.counting.unprinted) return write_uncounted(repeat, *repeat.counting.unprinted);
    write_loop(repeat.counting.loop, [&] { write_block(repeat.body); });
  }

  void write(const OneOf& one_of) {
    has_keywords(one_of) ? write_by_keyword(one_of) : write_by_attempt(one_of);
  }

  void write(const Conditional& conditional) {
    say("if ({}) {{", spell_.condition(conditional.condition));
    write_block(conditional.branches[0]);
    if (conditional.branches.size() > 1) {
      say("}} else {{");
      write_block(conditional.branches[1]);
    }
    say("}}");
  }

  void write(const Require& require) {
    say(R"(in.require({}, "the `require` on line {} of the shape does not hold");)",
        spell_.condition(require.condition), require.at.line);
  }

  void write(const Assignment& let) {
    const std::string& name = spell_.variable(let.variable);
    if (!let.is_let) return say("{} = {};", name, spell_.value(let.value));
    const std::string type = let.value.is_word ? "std::string" : "Number";
    declare_changing(is_used(name) ? type : "[[maybe_unused]] " + type, name,
                     spell_.value(let.value));
    write_effects(let.variable);
  }

  void write(const BagChange& change) {
    const std::string& name = spell_.variable(change.bag);
    if (change.kind == BagChange::Kind::put)
      return say("{}.put({});", name, spell_.value(change.value));
    if (change.kind == BagChange::Kind::take) {
      return say(
          R"(in.require({}.take({}), "the `take` on line {} of the shape does not find its value");)",
          name, spell_.value(change.value), change.at.line);
    }
    spell_.helpers.insert("collections");
    declare_changing(syntax_.variables[change.bag].holds_words() ? "Collection<std::string>"
                                                                 : "Collection<Number>",
                     name, "");
  }

  void write(const GraphLines& statement) {
    const Graph& graph = statement.graph;
    const std::string edges = local_name("edges");
    spell_.helpers.insert("edges");
    say("Edges {}({}, /*first_vertex=*/{}, /*directed=*/{}, /*rising=*/{});", edges,
        spell_.value(statement.vertices), graph.first_vertex, graph.directed, graph.rising);
    write_loop(statement.loop, [&] {
      say("{}.read_one(in);", edges);
      write_block(statement.rest_of_line);
    });
    if (graph.connected)
      say(R"(in.require({}.is_connected(), "the edges must connect all vertices");)", edges);
    if (graph.acyclic)
      say(R"(in.require({}.is_acyclic(), "the graph must have no cycle");)", edges);
  }

  void write_no_branch(const OneOf& one_of) {
    say(R"(in.fail("no branch of the `one of` on line {} of the shape fits");)", one_of.at.line);
    say("}}");
  }

  void write_by_keyword(const OneOf& one_of) {
    const char* start = "";
    for (const Block& branch : one_of.branches) {
      say("{}if (in.starts_with({})) {{", std::exchange(start, "} else "),
          in_cpp_quotes(keyword_of(branch)));
      write_block(branch);
    }
    say("}} else {{");
    write_no_branch(one_of);
  }

  // Writes a function that reads, and gives the call that tries it.
  std::string attempt(std::string_view how, std::string_view stem,
                      const std::function<void()>& write_reading) {
    const std::string name = local_name(stem);
    const std::size_t outer = changing_.size();
    spell_.helpers.insert("attempts");
    say("const auto {} = [&] {{", name);
    write_reading();
    say("}};");
    changing_.resize(outer);
    return fmt::format("{}({}, {})", how, name, fmt::join(changing_, ", "));
  }

  void write_by_attempt(const OneOf& one_of) {
    std::vector<std::string> attempts;
    for (const Block& branch : one_of.branches)
      attempts.push_back(attempt("fits", "branch", [&] { write_block(branch); }));
    say("if (!{}) {{", fmt::join(attempts, " && !"));
    write_no_branch(one_of);
  }

  void write_uncounted(const Repeat& repeat, Id count) {
    const Ending& ending = analysis_.layout.endings[repeat.counting.loop];
    const std::string fewest = held(syntax_.variables[count].low);
    const std::string most = held(syntax_.variables[count].high);
    const std::string turn = local_name("turn");
    if (spell_.extremes_of(syntax_.variables[count].high).low <
        std::max<Wide>(spell_.extremes_of(syntax_.variables[count].low).high, 0))
      say(R"(in.require({1} >= 0 && {0} <= {1}, "the `repeat` on line {2} of the shape can have no count");)",
          fewest, most, repeat.at.line);
    std::string ends = "in.at_end()";
    if (ending.kind == Ending::Kind::follower_fits)
      ends = fmt::format("({} || {})", ends,
                         attempt("comes_next", "follower", [&] { write_line(*ending.follower); }));
    start_prev_slots(repeat.counting.loop);
    say("for (Number {0} = 0; {0} < {1}; ++{0}) {{", turn, most);
    say("if ({} >= {} && {}) break;", turn, fewest, ends);
    start_turn(repeat.counting.loop);
    if (ending.kind == Ending::Kind::turn_does_not_fit) {
      say("if (!{}) {{", attempt("fits", "body", [&] { write_block(repeat.body); }));
      say(R"(in.require({} >= {}, "the `repeat` on line {} of the shape has too few turns");)",
          turn, fewest, repeat.at.line);
      say("break;");
      say("}}");
    } else {
      write_block(repeat.body);
    }
    say("}}");
  }
};

}  // namespace

std::string validator_source(const Analysis& analysis) {
  return ValidatorWriter(analysis, ValidatorWriter(analysis, {}).used()).source();
}

}  // namespace clove::shape
