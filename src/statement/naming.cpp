#include "statement/naming.hpp"

#include <algorithm>

#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::statement {
namespace {

std::string name_from(const Mention& mention, bool with_subscripts) {
  std::string name = mention.name.text;
  for (const Term& subscript : with_subscripts ? mention.subscripts() : std::vector<Term>()) {
    if (subscript.text != "i" && subscript.text != "j") name += spelled(subscript);
  }
  std::erase_if(name, [](char byte) { return !is_letter(byte) && !text::is_digit(byte); });
  return name.size() > 20 ? "" : name;
}

template <class Test>
bool clashes(const Form& form, std::size_t id, Test has_the_name) {
  for (std::size_t other = 0; other < form.fields.size(); ++other) {
    const bool are_apart = (form.is_in_branch(id) && form.is_in_branch(other) &&
                            form.fields[id].part != form.fields[other].part) ||
                           (!form.fields[id].column && !form.fields[other].column &&
                            !form.is_inside(form.fields[other].part, form.fields[id].part));
    if (other != id && !are_apart && has_the_name(form.fields[other])) return true;
  }
  return false;
}

// The first of `stems` that is free, or else one with a number.
void give_name(Form& form, std::size_t id, const std::vector<std::string>& stems) {
  static const std::vector<std::string> reserved = text::words_of(
      "in repeat one of tree graph with connected directed distinct sorted require sum min max and "
      "or not");
  for (std::size_t tried = 0; form.fields[id].name.empty(); ++tried) {
    std::string name = stems[tried % stems.size()];
    if (tried >= stems.size()) name += std::to_string(tried / stems.size() + 1);
    const auto has_it = [&name](const Field& other) { return other.name == name; };
    if (std::ranges::count(reserved, name) == 0 && !clashes(form, id, has_it))
      form.fields[id].name = name;
  }
}

}  // namespace

void name_fields(Form& form) {
  for (std::size_t id = 0; id < form.fields.size(); ++id) {
    const std::optional<Mention>& mention = form.fields[id].mention;
    if (!mention || name_from(*mention, true).empty()) continue;
    const bool is_shared = clashes(form, id, [&mention](const Field& other) {
      return other.mention && other.mention->name.text == mention->name.text;
    });
    give_name(form, id, {name_from(*mention, is_shared)});
  }
  for (std::size_t id = 0; id < form.fields.size(); ++id) {
    const Field& field = form.fields[id];
    if (field.is_value())
      give_name(form, id,
                text::words_of(field.is_word ? "s t w"
                               : field.index ? "a b c"
                                             : "x y z"));
  }
  for (std::size_t id = form.fields.size(); id-- > 0;) {
    if (!form.fields[id].column) give_name(form, id, {"i", "j"});
  }
}

}  // namespace clove::statement
