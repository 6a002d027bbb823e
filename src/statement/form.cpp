#include "statement/form.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "text/split.hpp"

namespace clove::statement {
namespace {

void put_fields(Term& term, const std::array<std::size_t, 2>& fields) {
  if (term.is_name()) term = field_term(fields[term.text == "x" ? 0 : 1]);
  for (Term& operand : term.operands) put_fields(operand, fields);
}

}  // namespace

Form::Form(const guess::Sketch& sketch) : parts(1), by_column_(sketch.columns.size()) {
  for (const guess::SketchPart& part : sketch.parts) add(sketch, part, 0);
  parts[0].end = parts.size();
}

void Form::add(const guess::Sketch& sketch, const guess::SketchPart& part, std::size_t parent) {
  const std::size_t id = parts.size();
  parts[parent].body.push_back(id);
  parts.push_back({part.kind, parent});
  if (part.kind == Part::Kind::repeat) {
    parts[id].fields = {fields.size()};
    fields.push_back({.count = &part.turns, .part = id});
  }
  for (const std::size_t place : part.columns) {
    Field field{.column = &sketch.columns[place], .part = id};
    if (field.column->list) {
      field.index = fields.size();
      fields.push_back({.count = &*field.column->list, .part = id});
    }
    field.is_word = field.column->type == guess::SketchColumn::Type::word;
    for (const std::string& token : field.column->tokens) {
      const Number value = std::strtold(token.c_str(), nullptr);
      field.has_letters |= token.find_first_not_of("0123456789.-") != std::string::npos;
      const bool is_first = &token == field.column->tokens.data();
      field.least_seen = is_first ? value : std::min(field.least_seen, value);
      field.most_seen = is_first ? value : std::max(field.most_seen, value);
    }
    by_column_[place] = fields.size();
    parts[id].fields.push_back(fields.size());
    fields.push_back(std::move(field));
  }
  for (const guess::SketchPart& inner : part.body) add(sketch, inner, id);
  parts[id].end = parts.size();
}

std::optional<Term> Form::term_of(const guess::SketchCount& count, std::size_t user) const {
  if (count.formula.empty()) return std::nullopt;
  const std::string text = text::replaced(text::replaced(count.formula, "{0}", "x"), "{1}", "y");
  Term term = first_formula(tokens_of(text, true)).chains.at(0).lists[0][0];
  const auto field_of = [&](std::size_t column) {
    if (column != guess::SketchCount::turn) return by_column_[column];
    return parts[repeat_of(fields[user].part)].fields.at(0);
  };
  if (!term.is_number())
    put_fields(term, {field_of(count.operands[0]), field_of(count.operands[1])});
  return term;
}

std::size_t Form::repeat_of(std::size_t part) const {
  const std::size_t parent = parts[part].parent;
  return parts[parent].kind == Part::Kind::repeat ? parent : repeat_of(parent);
}

bool Form::is_in_sight(std::size_t field, std::size_t part) const {
  const std::size_t home = fields[field].part;
  const bool stays_at_home = !fields[field].column || is_in_branch(field);
  return home <= part && is_inside(part, stays_at_home ? home : parts[home].parent);
}

bool Form::starts_repeat(std::size_t field) const {
  const std::size_t repeat = repeat_of(fields[field].part);
  return repeat != 0 && is_inside(fields[field].part, parts[repeat].body[0]);
}

bool Form::is_many(std::size_t field) const {
  const std::size_t repeat = repeat_of(fields[field].part);
  return fields[field].is_value() && (fields[field].index || (repeat != 0 && repeat != tests));
}

}  // namespace clove::statement
