#include "statement/names.hpp"

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <utility>

#include "statement/linear.hpp"
#include "statement/naming.hpp"

namespace clove::statement {
namespace {

// Scores are in bits, like the cost of a sketch.
constexpr double cost_of_a_field = 5;
constexpr double cost_without_a_name = 3;
constexpr double statement_over_samples = 2;  // how much more its word counts
constexpr std::size_t most_bindings = 16;

using Type = guess::SketchColumn::Type;

bool is_constant(const std::optional<Term>& count) { return count && count->is_number(); }

double fit_of_kind(const Field& field, const Mention& mention) {
  if (mention.noun == Mention::Noun::word) return field.is_word || field.column->length ? 2 : -2;
  if (field.has_letters) return mention.noun == Mention::Noun::number ? -5 : 0;
  return field.is_word || (mention.least <= field.least_seen && field.most_seen <= mention.most)
             ? 0
             : -4;
}

double fit_of_number(const Form& form, const Field& field, const Mention& mention) {
  const bool is_counted = mention.count && !is_constant(mention.count);
  const bool is_run = mention.name.kind == Term::Kind::run;
  const bool is_repeated = form.repeat_of(field.part) != 0;
  const bool has_index = std::ranges::any_of(mention.name.operands, &Term::is_name);
  if (field.index) return is_run || is_counted ? 3 : has_index || mention.count ? 0 : -3;
  if (field.is_word || mention.noun == Mention::Noun::word) return 0;
  if (is_counted) return is_repeated ? -2 : -5;
  return !has_index ? 0 : is_repeated ? 0.5 : -1;
}

double score_of(const Form& form, const Field& field, const Mention& mention) {
  const Field& first = form.fields[form.parts[field.part].fields[0]];
  const bool has_tag = !first.is_value() && first.column->tokens.at(0) == mention.tag;
  const double fit_of_tag = has_tag ? 2
                            : form.parts[form.parts[field.part].parent].kind == Part::Kind::one_of
                                ? -1.5
                                : 0;
  return mention.weight + fit_of_kind(field, mention) + fit_of_number(form, field, mention) +
         fit_of_tag - cost_of_a_field;
}

// How many fields from `first` on the mention stands for, as in "four integers a_1, ..., a_4".
std::size_t width_of(const Form& form, std::span<const std::size_t> rest, const Mention& mention) {
  if (!is_constant(mention.count) || mention.count->value < 2 || mention.count->value > rest.size())
    return 1;
  if (!mention.name.text.empty() && !mention.has_index()) return 1;
  const auto width = static_cast<std::size_t>(mention.count->value);
  const bool are_single = std::ranges::none_of(rest.first(width), [&form](std::size_t field) {
    return form.fields[field].index.has_value();
  });
  return are_single ? width : 1;
}

// Gives the fields their mentions, and returns the score.
double align(Form& form, std::span<const Mention> mentions) {
  std::vector<std::size_t> values;
  for (std::size_t field = 0; field < form.fields.size(); ++field) {
    if (form.fields[field].is_value()) values.push_back(field);
  }
  // best[f][m] aligns the fields from f on with the mentions from m on, and says how it starts.
  struct Start {
    double score = 0;
    std::size_t fields = 0;
    std::size_t mentions = 0;
  };
  std::vector best(values.size() + 1, std::vector<Start>(mentions.size() + 1));
  for (std::size_t f = values.size(); f-- > 0;) {
    for (std::size_t m = mentions.size() + 1; m-- > 0;) {
      Start& start = best[f][m] = {best[f + 1][m].score - cost_without_a_name, 1, 0};
      if (m == mentions.size()) continue;
      if (best[f][m + 1].score > start.score) start = {best[f][m + 1].score, 0, 1};
      const double pair = score_of(form, form.fields[values[f]], mentions[m]);
      for (const std::size_t width :
           {width_of(form, std::span(values).subspan(f), mentions[m]), 1UL}) {
        const double score = best[f + width][m + 1].score + pair - (width > 1 ? 1 : 0);
        if (score >= start.score) start = {score, width, 1};
      }
    }
  }
  for (std::size_t f = 0, m = 0; f < values.size();) {
    const Start start = best[f][m];
    for (std::size_t i = 0; i < start.fields * start.mentions; ++i)
      form.fields[values[f + i]].mention = mentions[m];
    f += start.fields;
    m += start.mentions;
  }
  return best[0][0].score;
}

double fit_of_count(const Form& form, const std::optional<Term>& stated, std::size_t index,
                    Place place) {
  if (!stated) return 0;
  const std::vector<Term> ways = bound(form, *stated, place);
  const std::optional<Term> sketched = form.term_of(*form.fields[index].count, index);
  if (ways.empty() || !sketched) return -1;
  if (linear_of(ways[0])) return difference(ways[0], *sketched) == number(0) ? 2 : -1;
  return linear_of(*sketched) ? -1 : 2;  // n*n has several spellings
}

// For the counts that the statement gives too.
double score_of_counts(const Form& form) {
  double score = 0;
  for (std::size_t id = 1; id < form.fields.size(); ++id) {
    const Field& field = form.fields[id];
    // The number of tests counts nothing inside a test.
    if (field.count && form.tests != 0 && field.part != form.tests &&
        form.term_of(*field.count, id) == field_term(0))
      score -= 4;
    if (!field.mention) continue;
    if (field.index) score += fit_of_count(form, field.mention->count, *field.index, field.place);
    const std::size_t repeat = form.repeat_of(field.part);
    if (form.starts_repeat(id)) {
      score += fit_of_count(form, field.mention->lines, form.parts[repeat].fields[0], field.place);
    } else if (field.mention->lines &&
               (!is_constant(field.mention->lines) || field.mention->has_index())) {
      score -= 2;
    }
  }
  // A repeat that the statement has no word for is less likely.
  for (std::size_t id = 1; id < form.parts.size(); ++id) {
    const bool is_told = std::ranges::any_of(form.fields, [&](const Field& field) {
      return form.is_inside(field.part, id) && field.mention &&
             (field.mention->lines || field.mention->has_index());
    });
    if (form.parts[id].kind == Part::Kind::repeat && !is_told && id != form.tests) score -= 2;
  }
  return score;
}

// Where the kinds of query have one description, all take its names.
void share_among_branches(Form& form) {
  for (const Part& choice : form.parts) {
    for (std::size_t i = 0; choice.kind == Part::Kind::one_of && i < choice.body.size(); ++i) {
      for (const std::size_t other : choice.body) {
        const std::vector<std::size_t>& own = form.parts[choice.body[i]].fields;
        const std::vector<std::size_t>& theirs = form.parts[other].fields;
        for (std::size_t k = 0; own.size() == theirs.size() && k < own.size(); ++k) {
          const std::optional<Mention>& mention = form.fields[theirs[k]].mention;
          if (mention && mention->tag.empty() && !form.fields[own[k]].mention)
            form.fields[own[k]].mention = mention;
        }
      }
    }
  }
}

void settle_fields(Form& form, std::span<const Sentence> sentences) {
  share_among_branches(form);
  const Field* previous = nullptr;
  for (Field& field : form.fields) {
    if (!field.is_value()) continue;
    // A field without a name is told of where the text next speaks of a line.
    std::size_t sentence = previous ? previous->place.sentence : 0;
    for (std::size_t next = sentence + 1;
         previous && previous->part != field.part && next < sentences.size(); ++next) {
      if (!sentences[next].has("line*")) continue;
      sentence = next;
      break;
    }
    field.place = field.mention ? field.mention->place : Place{sentence, SIZE_MAX};
    previous = &field;
    const bool has_digits = field.column->type == Type::integer && field.least_seen >= 0;
    field.is_word |= has_digits && field.mention && field.mention->noun == Mention::Noun::word &&
                     field.mention->least == -unbounded && (!field.index || field.most_seen > 9);
  }
}

// The first line holds only the number of turns of all the rest, and the statement speaks of tests.
std::size_t tests_in(const Form& form, bool speaks_of_tests) {
  const std::vector<std::size_t>& top = form.parts[0].body;
  if (top.size() != 2 || form.parts[top[1]].kind != Part::Kind::repeat) return 0;
  const auto is_many = [&form](std::size_t part) {
    return form.parts[part].kind == Part::Kind::repeat;
  };
  const bool has_blocks = std::ranges::any_of(form.parts[top[1]].body, is_many);
  return speaks_of_tests || has_blocks ? top[1] : 0;
}

// 3 for the same subscripts, 2 or 1 for those that may mean the same, and 0 for another name.
int likeness(const Form& form, std::size_t field, const Term& name) {
  const std::optional<Mention>& mention = form.fields[field].mention;
  if (!mention || mention->name.text != name.text) return 0;
  if (mention->name == name) return 3;
  const auto numbers_in = [](std::vector<Term> subscripts) {
    std::erase_if(subscripts, [](const Term& subscript) { return !subscript.is_number(); });
    return subscripts;
  };
  const std::vector<Term> own = numbers_in(mention->subscripts());
  const std::vector<Term> given = numbers_in(Mention{.name = name}.subscripts());
  if (!own.empty() && !given.empty() && own != given) return 0;
  return mention->name.operands.empty() == name.operands.empty() ? 2 : 1;
}

}  // namespace

bool has_several_tests(std::span<const Sentence> sentences) {
  return std::ranges::any_of(
      sentences.first(std::min<std::size_t>(sentences.size(), 4)), [](const Sentence& sentence) {
        return sentence.has("testcases|cases|tests|datasets|subtests") ||
               (sentence.has("sets") && sentence.has("data")) || sentence.text.starts_with("case_");
      });
}

Form best_form(std::span<const guess::Sketch> sketches, std::span<const Sentence> sentences,
               std::size_t input_size) {
  const std::vector<Mention> mentions = mentions_in(sentences, input_size);
  const bool speaks_of_tests = has_several_tests(sentences);
  std::vector<std::pair<double, Form>> forms;
  for (const guess::Sketch& sketch : sketches) {
    Form form(sketch);
    const double score = align(form, mentions);
    settle_fields(form, sentences.first(input_size));
    form.tests = tests_in(form, speaks_of_tests);
    forms.emplace_back(statement_over_samples * (score + score_of_counts(form)) - sketch.cost,
                       std::move(form));
  }
  Form& form = std::ranges::max_element(forms, {}, &std::pair<double, Form>::first)->second;

  name_fields(form);
  return std::move(form);
}

std::vector<std::size_t> fields_named(const Form& form, const Term& name, Place place) {
  // The likest name wins. Of those, one of this sentence, or else the latest before it.
  const auto rank_of = [&](std::size_t field) {
    const std::size_t sentence = form.fields[field].place.sentence;
    const bool is_shared = form.is_in_branch(field) && sentence != place.sentence;
    return std::tuple(sentence == place.sentence && likeness(form, field, name) > 1,
                      likeness(form, field, name), sentence <= place.sentence,
                      is_shared                    ? SIZE_MAX
                      : sentence <= place.sentence ? sentence
                                                   : ~sentence);
  };
  std::vector<std::size_t> found;
  for (std::size_t field = 0; field < form.fields.size(); ++field) {
    if (likeness(form, field, name) == 0) continue;
    if (!found.empty() && rank_of(field) > rank_of(found[0])) found.clear();
    if (found.empty() || rank_of(field) == rank_of(found[0])) found.push_back(field);
  }
  return found;
}

std::vector<Term> bound(const Form& form, const Term& term, Place place) {
  if (term.is_number() || term.is_field()) return {term};
  if (term.kind == Term::Kind::ellipsis) return {};
  std::vector<Term> ways;
  if (term.is_name()) {
    for (const std::size_t field : fields_named(form, term, place))
      ways.push_back(field_term(field));
    if (!ways.empty() || term.text.size() != 2 || !term.operands.empty()) return ways;
    const auto letter = [&term](std::size_t at) {
      return Term{Term::Kind::name, term.text.substr(at, 1)};
    };
    return bound(form, operation("*", {letter(0), letter(1)}), place);  // as in nm
  }
  ways = {{Term::Kind::operation, term.text, {}, 0, term.index}};
  for (const Term& operand : term.operands) {
    std::vector<Term> longer;
    for (const Term& next : bound(form, operand, place)) {
      for (std::size_t way = 0; way < ways.size() && longer.size() < most_bindings; ++way)
        longer.emplace_back(ways[way]).operands.push_back(next);
    }
    ways = std::move(longer);
  }
  for (Term& way : ways) {
    // A word stands for its length already.
    const bool is_length =
        way.is("abs") && way.operands[0].is_field() && form.fields[way.operands[0].index].is_word;
    if (is_length) way = Term(way.operands[0]);
  }
  return ways;
}

}  // namespace clove::statement
