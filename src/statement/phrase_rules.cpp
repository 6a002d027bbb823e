#include "statement/phrase_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "statement/names.hpp"
#include "statement/phrases.hpp"
#include "statement/subjects.hpp"

namespace clove::statement {
namespace {

bool is_of_graphs(const Phrase& phrase) {
  return phrase.meaning == Meaning::simple_graph ||
         (phrase.meaning == Meaning::trait && phrase.trait >= Trait::Kind::tree);
}

// The field before the first end of the edges is the index of their repeat.
bool has_tree_size(const Form& form, std::size_t edges) {
  return form.fields[edges - 1].count->formula == "{0}-1";
}

void add_graph_traits(const Phrase& phrase, std::size_t edges, const std::string& source,
                      std::vector<Rule>& rules) {
  const bool is_simple = phrase.meaning == Meaning::simple_graph;
  rules.push_back({Trait{edges, is_simple ? Trait::Kind::no_loops : phrase.trait}, source});
  if (is_simple) rules.push_back({Trait{edges, Trait::Kind::no_repeats}, source});
}

// What the text says of one word's characters, in one place or several.
struct Letters {
  std::string classes = {};
  std::string quoted = {};
  std::vector<std::string> words = {};
  std::string source = {};

  // In "lowercase letters a and b" the quoted ones are all, but in "letters and ?" they are more.
  [[nodiscard]] Spelling spelling(std::size_t field) const {
    if (classes.empty() && !words.empty()) {
      Spelling spelling{field, "", words};
      for (const char letter : quoted) spelling.words.emplace_back(1, letter);
      return spelling;
    }
    const auto is_of_class = [this](char letter) {
      return classes.find(letter) != std::string::npos;
    };
    const bool narrows =
        std::ranges::count_if(std::set(quoted.begin(), quoted.end()), is_of_class) > 1;
    return {field, narrows ? quoted : classes + quoted};
  }
};

// Each read_ function says whether it understood the match at hand.
class PhraseReader {
 public:
  explicit PhraseReader(Reading& reading) : reading_(reading), form_(reading.form) {}

  void read() {
    for (place_.sentence = 0; place_.sentence < reading_.sentences.size(); ++place_.sentence)
      read_sentence(reading_.sentences[place_.sentence]);
    // A word that is told of only as "the second map" is spelled like the first.
    for (std::size_t field = 1; field < form_.fields.size(); ++field) {
      const auto next = letters_.lower_bound(field);
      const std::optional<Mention>& mention = form_.fields[field].mention;
      if (form_.fields[field].is_word && (!mention || mention->name.text.empty()) &&
          next != letters_.begin())
        letters_.emplace(field, std::prev(next)->second);
    }
    // Where the samples break the close reading, the loose one may still hold.
    for (const auto& [field, letters] : letters_) {
      const std::string all =
          fmt::format("{}{}{}", letters.classes, letters.quoted, fmt::join(letters.words, ""));
      reading_.rules.push_back({Spelling{field, all}, ""});
      reading_.rules.push_back({letters.spelling(field), letters.source});
    }
  }

 private:
  void read_sentence(const Sentence& sentence) {
    if (reading_.is_full()) return;
    items_ = sentence.items;
    clause_ = 0;
    std::size_t void_end = 0;  // of a clause that says what is not promised
    for (const Match& match : matches_in(sentence, input_phrases())) {
      place_.item = match.items.front();
      end_ = match.items.back() + 1;
      if (place_.item < void_end) continue;
      if (match.phrase->meaning == Meaning::nothing_more) {
        for (void_end = place_.item; void_end < items_.size() && !starts_clause(void_end);
             ++void_end) {
          if (!items_[void_end].is_relation()) reading_.use({place_.sentence, void_end});
        }
        continue;
      }
      const bool is_denied =
          has(place_.item - std::min<std::size_t>(place_.item, 2), place_.item, "not|if");
      if (is_denied || !read_match(match)) continue;
      for (const std::size_t item : match.items) reading_.use({place_.sentence, item});
    }
  }

  [[nodiscard]] bool starts_clause(std::size_t at) const {
    return items_[at].is(";|but|however") ||
           (items_[at].is("and") && has(at + 1, at + 2, "has|have|does|it|there|the|all"));
  }

  bool read_match(const Match& match) {
    const auto term = [&match](std::size_t index) {
      return match.captured[index]->chain.lists[0][0];
    };
    if (is_of_graphs(*match.phrase)) return read_graph(*match.phrase);
    switch (match.phrase->meaning) {
      case Meaning::nothing:
        return true;
      case Meaning::at_most:
        return read_limit({}, "<=", term(0));
      case Meaning::less_than:
        return read_limit({}, "<", term(0));
      case Meaning::at_least:
        return read_limit({}, ">=", term(0));
      case Meaning::between:
        return read_limit(term(0), "<=", term(1));
      case Meaning::positive:
        return read_sign(1);
      case Meaning::non_negative:
        return read_sign(0);
      case Meaning::even:
        return read_remainder(term(0), number(2), 0);
      case Meaning::odd:
        return read_remainder(term(0), number(2), 1);
      case Meaning::multiple:
        return read_remainder(term(0), term(1), 0);
      case Meaning::length:
        return read_length(term(0));
      case Meaning::letters:
      case Meaning::letter_range:
      case Meaning::keyword:
        return read_letters(match);
      case Meaning::any_letters:
        return read_any_letters();
      case Meaning::bare_letters:
        return read_bare_letters(match);
      case Meaning::distinct:
        return read_distinct();
      case Meaning::permutation:
        return read_permutation();
      case Meaning::trait:
        return read_trait(match);
      default:
        return false;
    }
  }

  [[nodiscard]] Subjects subjects() const { return {reading_, place_}; }
  [[nodiscard]] const std::string& source() const {
    return reading_.sentences[place_.sentence].text;
  }
  [[nodiscard]] Subjects::Test words() const {
    return [this](std::size_t field) { return form_.fields[field].is_word; };
  }
  [[nodiscard]] Subjects::Test many() const {
    return [this](std::size_t field) { return form_.is_many(field); };
  }

  [[nodiscard]] bool has(std::size_t first, std::size_t end, std::string_view wanted) const {
    end = std::min(end, items_.size());
    return first < end &&
           std::ranges::any_of(items_.subspan(first, end - first),
                               [wanted](const Item& item) { return item.is(wanted); });
  }

  bool compare(const Term& left, const std::string& relation, const Term& right) {
    return reading_.compare(left, relation, right, place_, source());
  }

  // The words that the sentence names; or all, if it speaks of several; or else the latest.
  [[nodiscard]] Fields word_subjects() const {
    Fields fields = subjects().so_far(words());
    const bool is_plural = has(0, items_.size(), "strings|words|both|names|lines");
    if (!is_plural && !fields.empty() && subjects().of_sentence(words()).empty())
      return {fields.back()};
    return fields;
  }

  // The terms without a relation from `first` up to the phrase.
  [[nodiscard]] std::vector<Term> terms_from(std::size_t first) const {
    std::vector<Term> terms;
    for (std::size_t at = first; at < place_.item; ++at) {
      const bool is_count = has(at + 1, at + 2, "test*|cases|queries|lines|integers|numbers");
      if (items_[at].kind != Item::Kind::formula || items_[at].is_relation() || is_count) continue;
      for (const auto& list : items_[at].chain.lists)
        terms.insert(terms.end(), list.begin(), list.end());
    }
    return terms;
  }

  [[nodiscard]] std::vector<Term> summed_terms() const {
    std::size_t start = clause_;
    while (!items_[start].is("sum|sums|total")) ++start;
    std::vector<Term> terms = terms_from(start);
    if (terms.empty() && has(start, place_.item, "length*"))
      std::ranges::transform(subjects().so_far(words()), std::back_inserter(terms), field_term);
    const bool is_over_tests = has(0, items_.size(), "test*|cases|input");
    for (Term& term : terms) {
      term = operation("sum", {term});
      term.index = is_over_tests ? form_.tests : 0;
    }
    return terms;
  }

  [[nodiscard]] std::vector<Term> limited_terms(bool is_range, bool from_above) const {
    if (has(clause_, place_.item, "sum|sums|total")) return summed_terms();
    std::vector<Term> terms;
    const auto is_free = [&](std::size_t field) { return !reading_.is_limited(field, from_above); };
    const bool counts_letters =
        has(end_, end_ + 7, "characters|letters|symbols|digits") && !has(end_, end_ + 1, "of");
    if (counts_letters || has(clause_, place_.item, "length*")) {
      for (const std::size_t field : word_subjects()) {
        if (is_free(field)) terms.push_back(field_term(field));
      }
      if (!terms.empty()) return terms;
    }
    // "At least one query", and "the number of queries", are not about a field.
    const bool has_noun =
        end_ < items_.size() && items_[end_].kind == Item::Kind::word &&
        !items_[end_].is("and|in|by|inclusive*|for|each|which|where|denot*|represent*");
    if (has_noun || has(clause_, place_.item, "numbered|indexed")) return {};
    std::size_t first = place_.item;
    while (first > clause_ && (items_[first - 1].kind == Item::Kind::formula ||
                               items_[first - 1].is("and|is|are|do|does|will|an|integer*|,|(")))
      --first;
    terms = terms_from(first);
    if (!terms.empty() && !is_range) return terms;
    terms.clear();
    const auto is_free_number = [&](std::size_t field) {
      return form_.fields[field].is_number() && is_free(field);
    };
    Fields fields = subjects().so_far(is_free_number);
    if (first < place_.item && !subjects().named_at(first, is_free_number).empty())
      fields = subjects().named_at(first, is_free_number);
    std::ranges::transform(fields, std::back_inserter(terms), field_term);
    return terms;
  }

  bool read_limit(const std::optional<Term>& least, const std::string& relation,
                  const Term& limit) {
    if (relation[0] == '<' && limit.value > 18 && word_subjects().empty() &&
        (has(clause_, place_.item, "length|digits") || has(end_, end_ + 1, "digits"))) {
      const auto field = subjects().nearest([this](std::size_t id) {
        return form_.fields[id].is_number() && !reading_.is_limited(id, true);
      });
      if (field)
        reading_.rules.push_back({Trait{*field, Trait::Kind::digits, limit.value}, source()});
      return field.has_value();
    }
    const std::vector<Term> terms = limited_terms(least.has_value(), relation[0] == '<');
    const bool is_absolute = has(clause_, end_ + 4, "absolute|modulus|magnitude");
    bool is_understood = !terms.empty();
    for (const Term& term : terms) {
      if (least) is_understood &= compare(*least, "<=", term);
      is_understood &= compare(is_absolute ? operation("abs", {term}) : term, relation, limit);
    }
    for (; is_understood && clause_ < end_; ++clause_) {
      if (items_[clause_].is("sum|sums|total|length*")) reading_.use({place_.sentence, clause_});
    }
    clause_ = end_;
    return is_understood;
  }

  bool read_sign(Number least) {
    const auto is_free = [this](std::size_t field) {
      return form_.fields[field].is_number() && !form_.fields[field].is_real() &&
             !reading_.is_limited(field, false);
    };
    for (const std::size_t field : subjects().so_far(is_free))
      reading_.compare(number(least), "<=", field_term(field), place_, "");
    return true;
  }

  bool read_remainder(const Term& term, const Term& divisor, Number remainder) {
    return compare(operation("%", {term, divisor}), "=", number(remainder));
  }

  bool read_length(const Term& length) {
    const auto lacks_one = [this](std::size_t field) {
      return form_.fields[field].is_word && !reading_.is_limited(field, true);
    };
    Fields fields = word_subjects();
    std::erase_if(fields, [&](std::size_t field) {
      const bool comes_later = Place{place_.sentence, end_ + 6} < form_.fields[field].place &&
                               form_.fields[field].mention;
      return !lacks_one(field) || comes_later ||
             bound(form_, length, place_) == std::vector{field_term(field)};
    });
    // "The length n of the string" may only say what n is, so a sample that breaks it is no doubt.
    for (const std::size_t field : fields)
      reading_.compare(field_term(field), "=", length, place_, "");
    return !fields.empty();
  }

  bool add_letters(const Letters& more) {
    const Fields fields = word_subjects();
    for (const std::size_t field : fields) {
      Letters& letters = letters_.try_emplace(field, Letters{.source = source()}).first->second;
      letters.classes += more.classes;
      letters.quoted += more.quoted;
      letters.words.insert(letters.words.end(), more.words.begin(), more.words.end());
    }
    return !fields.empty();
  }

  bool read_letters(const Match& match) {
    if (match.captured.empty()) return add_letters({.classes = std::string(match.phrase->letters)});
    const std::string& first = match.captured.front()->text;
    if (first.size() > 1) return add_letters({.words = {first}});
    Letters letters;
    for (char letter = first[0]; letter <= std::min(match.captured.back()->text[0], '~'); ++letter)
      letters.quoted += letter;
    return add_letters(letters);
  }

  bool read_any_letters() {
    return has(0, items_.size(), "lower*|upper*|small|capital|large") ||
           add_letters(
               {.classes = std::string(lower_case_letters) + std::string(upper_case_letters)});
  }

  // Pasting loses the typeface of "consists of L and R".
  bool read_bare_letters(const Match& match) {
    Letters letters;
    for (const Item* item : match.captured) {
      for (const Term& term : item->chain.lists[0]) {
        const std::string text = spelled(term);
        if (text.size() != 1 || (term.is_name() && !bound(form_, term, place_).empty()))
          return false;
        letters.quoted += text;
      }
    }
    return add_letters(letters);
  }

  bool read_distinct() {
    // "Two distinct integers u and v" and "u and v are distinct" are about one line.
    const auto is_single = [this](std::size_t field) {
      return form_.fields[field].is_number() && !form_.fields[field].index;
    };
    const bool is_before = has(end_, end_ + 3, "integers|numbers|vertices|elements|strings|points");
    const bool is_few = is_before && has(place_.item - 1, place_.item, "two|three|four");
    if (!is_before &&
        !has(place_.item - std::min<std::size_t>(place_.item, 2), end_, "are|is|be|no|once"))
      return false;
    if (is_few || (!is_before && !has(0, items_.size(), "all|no|pairs|pairwise|once"))) {
      Fields fields = subjects().of_sentence(is_single);
      const std::size_t line = fields.empty() ? 0 : form_.fields[fields.back()].part;
      std::erase_if(fields, [&](std::size_t field) { return form_.fields[field].part != line; });
      if (fields.size() == 2 ||
          (is_few && fields.size() == items_[place_.item - 1].chain.lone()->value))
        return read_apart(fields);
    }
    const std::optional<std::size_t> subject = subjects().nearest(many());
    if (!subject || is_few) return false;
    const Field& field = form_.fields[*subject];
    Fields fields{*subject};
    if (!field.index) {
      const Fields& line = form_.parts[field.part].fields;
      fields = subjects().of_sentence(
          [&](std::size_t other) { return std::ranges::count(line, other) > 0; });
      if (fields.empty() && line.size() > 2) return false;
      if (fields.empty()) fields = line;
    }
    reading_.rules.push_back({Distinct{fields}, source()});
    return true;
  }

  bool read_apart(const Fields& fields) {
    for (std::size_t second = 1; second < fields.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first)
        compare(field_term(fields[first]), "!=", field_term(fields[second]));
    }
    return true;
  }

  bool read_permutation() {
    const auto is_list = [this](std::size_t field) {
      return form_.fields[field].index.has_value();
    };
    Fields lists = subjects().of_sentence(is_list);
    if (has(place_.item - std::min<std::size_t>(place_.item, 3), place_.item, "of|in") &&
        lists.empty())
      return true;  // "the length of the permutation"
    if (const auto latest = subjects().nearest(is_list); latest && lists.empty()) lists = {*latest};
    for (const std::size_t list : lists) {
      reading_.rules.push_back({Distinct{{list}}, source()});
      const std::size_t index = form_.fields[list].index.value_or(0);
      const std::optional<Term> size = form_.term_of(*form_.fields[index].count, index);
      if (!size || reading_.is_limited(list, true)) continue;
      compare(number(1), "<=", field_term(list));
      compare(field_term(list), "<=", *size);
    }
    return !lists.empty();
  }

  bool read_trait(const Match& match) {
    const Trait::Kind kind = match.phrase->trait;
    Fields fields;
    if (kind == Trait::Kind::no_leading_zero) {
      fields = subjects().of_sentence(words());
      if (fields.empty() &&
          subjects()
              .of_sentence([this](std::size_t field) { return form_.fields[field].is_number(); })
              .empty())
        fields = word_subjects();
      if (fields.empty()) return true;  // as no number has
    } else if (!match.captured.empty()) {
      fields =
          subjects().so_far([this](std::size_t field) { return form_.fields[field].is_real(); });
    } else if (const auto field =
                   subjects().nearest(kind == Trait::Kind::balanced ? words() : many())) {
      const bool is_clear = form_.parts[form_.fields[*field].part].fields.size() == 1 ||
                            form_.fields[*field].index ||
                            subjects().of_sentence(many()).size() == 1;
      if (is_clear) fields = {*field};
    }
    const Number amount = match.captured.empty() ? 0 : match.captured[0]->chain.lists[0][0].value;
    for (const std::size_t field : fields)
      reading_.rules.push_back({Trait{field, kind, amount}, source()});
    return !fields.empty();
  }

  bool read_graph(const Phrase& phrase) {
    const Fields lists = edge_lists(form_);
    const auto is_edges = [&](std::size_t field) {
      return std::ranges::count(lists, field) > 0 &&
             (phrase.trait != Trait::Kind::tree || lists.size() == 1 ||
              has_tree_size(form_, field));
    };
    std::optional<std::size_t> edges = subjects().nearest(is_edges);
    if (const auto first = std::ranges::find_if(lists, is_edges); !edges && first != lists.end())
      edges = *first;
    if (edges) add_graph_traits(phrase, *edges, source(), reading_.rules);
    return edges.has_value();
  }

  Reading& reading_;
  const Form& form_;
  std::map<std::size_t, Letters> letters_;  // by field

  std::span<const Item> items_;
  Place place_;             // where the match at hand starts
  std::size_t end_ = 0;     // and where it ends
  std::size_t clause_ = 0;  // where the last limit ended
};

}  // namespace

void read_phrases(Reading& reading) { PhraseReader(reading).read(); }

void read_legend(Reading& reading, std::span<const Sentence> legend) {
  const Fields lists = edge_lists(reading.form);
  if (lists.empty()) return;
  const bool may_be_tree = has_tree_size(reading.form, lists[0]);
  for (const Sentence& sentence : legend) {
    const bool gives = sentence.has("given|guaranteed|there") &&
                       !sentence.has("if|may|can|necessarily|called|whether");
    for (const Match& match : matches_in(sentence, input_phrases())) {
      const bool is_tree = match.phrase->trait == Trait::Kind::tree ||
                           (may_be_tree && match.phrase->trait == Trait::Kind::connected);
      if (is_of_graphs(*match.phrase) && (is_tree ? may_be_tree : gives))
        add_graph_traits(*match.phrase, lists[0], "", reading.rules);
    }
  }
}

}  // namespace clove::statement
