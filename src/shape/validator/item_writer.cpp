#include "shape/validator/item_writer.hpp"

#include <fmt/ranges.h>

#include "text/split.hpp"

namespace clove::shape {

ItemWriter::ItemWriter(const Analysis& analysis, std::set<std::string> used)
    : analysis_(analysis), syntax_(analysis.syntax), spell_(analysis), used_(std::move(used)) {
  for (const Term& term : syntax_.terms) {
    const Variable& trigger = syntax_.variables[term.trigger];
    const bool may_read_ended_index =
        trigger.is_list() && !term.per_element && syntax_.loops[trigger.loops.back()].index;
    declares_all_first_ |= term.is_stale || may_read_ended_index;
  }
}

void ItemWriter::add_line(std::string_view line) {
  if (line.starts_with('}')) --depth_;
  body_ += fmt::format("{:{}}{}\n", "", 2 * depth_, line);
  if (line.ends_with('{')) ++depth_;
}

void ItemWriter::declare(std::string_view type, const std::string& name, std::string_view value) {
  if (!declares_all_first_) return say("{} {}{}{};", type, name, value.empty() ? "" : " = ", value);
  const std::string plain =
      text::replaced(text::replaced(type, "const ", ""), "[[maybe_unused]] ", "");
  declared_first_.insert(fmt::format("  [[maybe_unused]] {} {}{{}};\n", plain, name));
  say("{} = {};", name, value.empty() ? plain + "()" : value);
}

void ItemWriter::declare_changing(std::string_view type, const std::string& name,
                                  std::string_view value) {
  declare(type, name, value);
  changing_.push_back(name);
}

void ItemWriter::keep(std::string_view type, const std::string& name, std::string_view reading,
                      bool is_needed) {
  if (is_needed || used_.contains(name)) return declare(type, name, reading);
  say("{};", reading);
}

std::string ItemWriter::held(const Expression& expression) {
  const bool may_change = expression.any_part([this](const Expression& part) {
    return part.op == Operator::sum ||
           (part.reads_variable() && !analysis_.uses[part.id].changes.empty());
  });
  if (!may_change) return spell_.value(expression);
  std::string name = local_name("limit");
  say("const Number {} = {};", name, spell_.value(expression));
  return name;
}

void ItemWriter::write_effects(Id variable, bool per_element) {
  const Variable& declared = syntax_.variables[variable];
  for (const Id id : analysis_.uses[variable].terms) {
    const Term& term = syntax_.terms[id];
    if (term.per_element != per_element) continue;
    std::vector<std::string> values;
    for (const Expression& value : term.values) values.push_back(spell_.value(value));
    if (syntax_.sums[term.sum].counts_repeats) {
      say("{}.add({});", Spelling::sum(term.sum), fmt::join(values, ", "));
    } else {
      say("{} += {};", Spelling::sum(term.sum), values[0]);
    }
  }
  if (per_element != declared.is_list()) return;
  for (const Id slot : analysis_.uses[variable].prev_slots)
    say("{} = {};", Spelling::latest(slot), spell_.value(reading(variable)));
}

void ItemWriter::start_prev_slots(Id loop) {
  for (const Id slot : syntax_.loops[loop].prev_slots) {
    const bool is_text = syntax_.variables[syntax_.prev_slots[slot].sources[0]].holds_words();
    const char* const type = is_text ? "std::optional<std::string>" : "std::optional<Number>";
    declare_changing(type, Spelling::latest(slot), "");
    declare(type, Spelling::previous(slot), "");
  }
}

void ItemWriter::start_turn(Id loop) {
  for (const Id slot : syntax_.loops[loop].prev_slots)
    say("{} = {};", Spelling::previous(slot), Spelling::latest(slot));
}

std::string ItemWriter::count_of(const Loop& loop) {
  if (spell_.extremes_of(loop.last).low >= 0) return held(loop.last);
  spell_.helpers.insert("counts");
  return fmt::format("not_negative({})", held(loop.last));
}

void ItemWriter::write_loop(Id id, const std::function<void()>& write_turn) {
  const Loop& loop = syntax_.loops[id];
  start_prev_slots(id);
  if (loop.index) {
    const std::string& index = spell_.variable(*loop.index);
    const std::string counter = declares_all_first_ ? local_name("turn") : index;
    spell_.needs_exact |= spell_.extremes_of(loop.last).high >= INT64_MAX;
    say("for (Number {0} = {1}; {0} <= {2}; ++{0}) {{", counter, spell_.value(loop.first),
        held(loop.last));
    if (declares_all_first_) declare("Number", index, counter);
  } else {
    say("for (Number {0} = 0; {0} < {1}; ++{0}) {{", local_name("turn"), count_of(loop));
  }
  start_turn(id);
  if (loop.index) write_effects(*loop.index);
  write_turn();
  say("}}");
}

std::string ItemWriter::range_reading(const Variable& variable) {
  const std::string arguments = fmt::format(
      R"("{}", {}, {})", variable.name, spell_.value(variable.low), spell_.value(variable.high));
  if (variable.decimals == 0) return fmt::format("in.integer({})", arguments);
  spell_.helpers.insert("reals");
  return fmt::format("read_real(in, {}, {}, {})", arguments,
                     variable.has_short_forms ? 0 : variable.decimals, variable.decimals);
}

std::string ItemWriter::number_reading(const Variable& variable) {
  if (variable.alternatives.empty()) return range_reading(variable);
  std::vector<std::string> ranges;
  for (const auto& [low, high] : variable.alternatives)
    ranges.push_back(fmt::format("{{{}, {}}}", spell_.value(low), spell_.value(high)));
  spell_.helpers.insert("alternatives");
  return fmt::format(R"(among(in, "{}", {}, {{{}}}))", variable.name, range_reading(variable),
                     fmt::join(ranges, ", "));
}

std::string ItemWriter::match_reading(const Match& item) {
  spell_.helpers.insert("patterns");
  const char* const extent = !item.pattern.may_hold(' ') ? "token"
                             : item.ends_line            ? "line"
                                                         : "longest";
  return fmt::format(R"(read_match(in, "{}", Extent::{}, {}))",
                     syntax_.variables[item.variable].name, extent, spell_.pattern(item.pattern));
}

void ItemWriter::write_check(std::string_view condition, Id variable, std::string_view rule) {
  say(R"(in.require({}, "{} {}");)", condition, syntax_.variables[variable].name, rule);
}

void ItemWriter::declare_letters(Id word, std::string_view first_index) {
  spell_.helpers.insert("letters");
  declare("const List<std::string>", spell_.letters(word),
          fmt::format("letters_of({}, {})", spell_.variable(word), first_index));
}

void ItemWriter::write_word(const Sequence& item) {
  const Variable& variable = syntax_.variables[item.variable];
  const std::string& name = spell_.variable(item.variable);
  const std::string letters = spell_.letters(item.variable);
  const std::string alphabet = in_cpp_quotes(item.alphabet);
  const bool needs_letters = item.distinct || used_.contains(letters);
  const Loop& loop = syntax_.loops[item.counting.loop];
  const Variable& length = syntax_.variables[variable.length];
  const std::string shortest =
      item.counting.unprinted || loop.index ? spell_.value(length.low) : count_of(loop);
  spell_.helpers.insert("words");
  keep("const std::string", name,
       fmt::format(R"(read_word(in, "{}", {}, {}, {}))", variable.name, alphabet, shortest,
                   spell_.value(length.high)),
       needs_letters || item.sorted || item.balanced);
  if (loop.index && !analysis_.uses[*loop.index].terms.empty())
    write_loop(item.counting.loop, [] {});
  if (needs_letters) declare_letters(item.variable, spell_.value(loop.first));
  if (item.distinct)
    write_check(letters + ".is_distinct()", item.variable, "must have no letter twice");
  if (item.sorted) {
    spell_.helpers.insert("letter_order");
    write_check(fmt::format("is_in_order({}, {})", name, alphabet), item.variable,
                "must be sorted");
  }
  if (item.balanced) {
    spell_.helpers.insert("brackets");
    write_check(fmt::format("is_balanced({}, {})", name, alphabet), item.variable,
                "must be balanced");
  }
}

void ItemWriter::write_list(const Sequence& item, const std::function<std::string()>& reading) {
  const Variable& variable = syntax_.variables[item.variable];
  const std::string& name = spell_.variable(item.variable);
  const Loop& loop = syntax_.loops[item.counting.loop];
  const bool is_kept =
      used_.contains(name) || item.sorted || item.distinct || item.counting.unprinted;
  if (is_kept) {
    const char* const type = variable.is_text() ? "List<std::string>" : "List<Number>";
    spell_.helpers.insert("lists");
    declare(type, name, loop.index ? fmt::format("{}({})", type, spell_.value(loop.first)) : "");
  }
  const auto write_element = [&] {
    say("{};", is_kept ? fmt::format("{}.add({})", name, reading()) : reading());
    write_effects(item.variable, /*per_element=*/true);
  };
  if (item.counting.unprinted) {
    const Variable& length = syntax_.variables[*item.counting.unprinted];
    start_prev_slots(item.counting.loop);
    say("while (!in.at_line_end()) {{");
    start_turn(item.counting.loop);
    write_element();
    say("}}");
    write_check(fmt::format("{0}.size() >= {1} && {0}.size() <= {2}", name,
                            spell_.value(length.low), spell_.value(length.high)),
                item.variable, "has a wrong length");
  } else {
    write_loop(item.counting.loop, write_element);
  }
  if (item.sorted) write_check(name + ".is_sorted()", item.variable, "must be sorted");
  if (item.distinct)
    write_check(name + ".is_distinct()", item.variable, "must have no value twice");
}

void ItemWriter::write_effects_of_whole(Id variable) {
  write_effects(syntax_.variables[variable].length);
  write_effects(variable);
}

void ItemWriter::write_item(const Literal& item) {
  for (const std::string& word : text::words_of(item.text))
    say("in.word({});", in_cpp_quotes(word));
}

void ItemWriter::write_item(const Scalar& item) {
  keep("const Number", spell_.variable(item.variable),
       number_reading(syntax_.variables[item.variable]), false);
  write_effects(item.variable);
}

void ItemWriter::write_item(const Sequence& item) {
  if (item.is_word()) {
    write_word(item);
  } else {
    write_list(item, [&] { return number_reading(syntax_.variables[item.variable]); });
  }
  write_effects_of_whole(item.variable);
}

void ItemWriter::write_item(const Match& item) {
  const bool needs_letters = used_.contains(spell_.letters(item.variable));
  keep("const std::string", spell_.variable(item.variable), match_reading(item), needs_letters);
  if (needs_letters) declare_letters(item.variable, "1");
  write_effects_of_whole(item.variable);
}

void ItemWriter::write_item(const MatchList& item) {
  write_list({.variable = item.word.variable, .counting = item.counting, .distinct = item.distinct},
             [&] { return match_reading(item.word); });
  write_effects_of_whole(item.word.variable);
}

void ItemWriter::write_item(const Pick& item) {
  Variable variable = syntax_.variables[item.variable];
  const std::string& name = spell_.variable(item.variable);
  if (variable.holds_words()) {
    declare("const std::string", name,
            fmt::format(R"(std::string(in.token("{}")))", variable.name));
  } else {
    // Its own bounds have no value while the source is empty.
    variable.low = constant(analysis_.extremes.variables[item.variable].low);
    variable.high = constant(analysis_.extremes.variables[item.variable].high);
    declare("const Number", name, range_reading(variable));
  }
  const Expression count{Operator::count, variable.at, item.source, {reading(item.variable)}};
  write_check(spell_.value(count) + " > 0", item.variable,
              "must come from " + syntax_.variables[item.source].name);
  write_effects(item.variable);
}

void ItemWriter::write_line(const Line& line) {
  for (const Item& item : line.items)
    std::visit([this](const auto& form) { write_item(form); }, item);
  say("in.end_line();");
}

}  // namespace clove::shape
