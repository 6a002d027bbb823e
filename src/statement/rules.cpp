#include "statement/rules.hpp"

#include <algorithm>

#include "statement/names.hpp"

namespace clove::statement {
namespace {

// A sum goes over a list, or over the turns of the repeat that holds its fields.
bool place_sums(const Form& form, Term& term) {
  for (Term& operand : term.operands) {
    if (!place_sums(form, operand)) return false;
  }
  if (!term.is("sum") || term.index != 0) return true;
  const std::optional<std::size_t> field = latest_field(term);
  if (!field) return false;
  const std::size_t line = form.fields[*field].part;
  term.index = form.fields[*field].index ? line : form.repeat_of(line);
  return term.index != 0;
}

// Whether a shape can say it right after the last of its fields.
bool can_be_said(const Form& form, const Term& both) {
  const std::optional<std::size_t> latest = latest_field(both);
  if (!latest) return false;
  if (both.has([](const Term& term) { return term.is("sum"); })) return true;
  return !both.has([&](const Term& term) {
    if (term.is("tuple") || term.is("set") || term.is("interval")) return true;
    if (!term.is_field()) return false;
    const std::size_t part = form.fields[*latest].part;
    const bool is_outer_list = form.fields[term.index].index &&
                               form.repeat_of(form.fields[term.index].part) != form.repeat_of(part);
    return is_outer_list || !form.is_in_sight(term.index, part);
  });
}

}  // namespace

Reading::Reading(const Form& of, std::span<const Sentence> all) : form(of), sentences(all) {
  for (const Sentence& sentence : sentences) used_.emplace_back(sentence.items.size());
}

bool Reading::compare(const Term& left, const std::string& relation, const Term& right, Place place,
                      const std::string& source) {
  if (relation.starts_with('>'))
    return compare(right, '<' + relation.substr(1), left, place, source);
  const std::vector<Term> lefts = bound(form, left, place);
  const std::vector<Term> rights = bound(form, right, place);
  const std::size_t before = rules.size();
  for (std::size_t i = 0; i < lefts.size(); ++i) {
    for (std::size_t j = 0; j < rights.size() && !is_full(); ++j) {
      // In x_i < y_i for several i, each x goes with its own y.
      if (lefts.size() == rights.size() && i != j) continue;
      Term both{Term::Kind::operation, "both", {lefts[i], rights[j]}};
      if (!place_sums(form, both) || !can_be_said(form, both)) continue;
      rules.push_back(
          {Comparison{both.operands[0], relation == "=" ? "==" : relation, both.operands[1]},
           source});
    }
  }
  return rules.size() > before;
}

bool Reading::is_limited(std::size_t field, bool from_above) const {
  const Term term = field_term(field);
  return std::ranges::any_of(rules, [&](const Rule& rule) {
    if (const auto* values = std::get_if<Values>(&rule.claim)) return values->field == field;
    const auto* comparison = std::get_if<Comparison>(&rule.claim);
    if (!comparison || comparison->relation == "!=") return false;
    const bool is_both = comparison->relation == "==";
    return ((from_above || is_both) && comparison->left == term) ||
           ((!from_above || is_both) && comparison->right == term) ||
           comparison->left == operation("abs", {term});
  });
}

std::optional<std::size_t> latest_field(const Term& term) {
  std::optional<std::size_t> latest;
  term.for_each([&latest](const Term& part) {
    if (part.is_field()) latest = std::max(latest.value_or(0), part.index);
  });
  return latest;
}

std::vector<std::size_t> edge_lists(const Form& form) {
  const auto is_end = [&form](std::size_t id) {
    const Field& field = form.fields[id];
    return field.is_number() && !field.is_real() && !field.index && form.is_many(id);
  };
  std::vector<std::size_t> firsts;
  for (const Part& line : form.parts) {
    if (line.fields.size() >= 2 && is_end(line.fields[0]) && is_end(line.fields[1]) &&
        form.parts[line.parent].kind == Part::Kind::repeat &&
        form.parts[line.parent].body.size() == 1) {
      firsts.push_back(line.fields[0]);
    }
  }
  return firsts;
}

}  // namespace clove::statement
