#include "statement/mentions.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace clove::statement {
namespace {

constexpr std::size_t most_mentions = 200;

constexpr std::string_view number_nouns = "integer*|number*|value*|digit*|element*|coordinate*";
constexpr std::string_view word_nouns = "string*|word|words|character|characters|letter*|symbol*";
constexpr std::string_view line_nouns = "lines|rows|strings|pairs";
constexpr std::string_view giving_verbs = "contain*|consist*|follow*|given|has|have|include*|there";
constexpr std::string_view describing_words = "—|-|where|denot*|represent*|indicat*|which|meaning";
constexpr std::string_view adjectives =
    "space*|-|separated|positive|non*|distinct|different|pairwise|real|integer|lowercase|uppercase|"
    "capital|small|latin|english|binary|more|next|following|subsequent|single";

// The names of "x, y", of "(x, y)" and of "xy" with subscripts, but none of "x + y".
void add_names(const Term& term, std::vector<Term>& names) {
  if (term.is_name()) names.push_back(term);
  if (!term.is("tuple")) return;
  for (const Term& part : term.operands) add_names(part, names);
}

class MentionFinder {
 public:
  std::vector<Mention> find(std::span<const Sentence> sentences) {
    for (place_.sentence = 0; place_.sentence < sentences.size(); ++place_.sentence) {
      const Sentence& sentence = sentences[place_.sentence];
      read(sentence);
      const bool follows_ellipsis =
          place_.sentence > 0 && is_ellipsis(sentences[place_.sentence - 1]);
      if (follows_ellipsis) count_rows(sentence);
    }
    return std::move(mentions_);
  }

 private:
  static bool is_ellipsis(const Sentence& sentence) {
    const Term* term = sentence.items.size() == 1 ? sentence.items[0].chain.lone() : nullptr;
    return (term && term->kind == Term::Kind::ellipsis) || sentence.text == ":";
  }

  void read(const Sentence& sentence) {
    items_ = sentence.items;
    first_of_sentence_ = mentions_.size();
    is_describing_ = has_verb_ = false;
    is_format_ = sentence.is_format || std::ranges::all_of(items_, [](const Item& item) {
                   return item.kind == Item::Kind::formula && !item.is_relation();
                 });
    tag_.clear();
    for (place_.item = 0; place_.item < items_.size(); ++place_.item) {
      const Item& item = items_[place_.item];
      if (item.chain.lists.empty()) {
        read_word(item);
      } else if (!read_count(item)) {
        read_names(item);
      }
    }
    end_introduction();
  }

  [[nodiscard]] bool sees(std::size_t at, std::string_view words) const {
    return at < items_.size() && items_[at].is(words);
  }

  void read_word(const Item& item) {
    if (item.kind == Item::Kind::quoted) tag_ = item.text;
    if (item.is(giving_verbs)) has_verb_ = true;
    if (item.is("contain*|follow*|;")) is_describing_ = false;
    if (item.is(describing_words) && !sees(place_.item + 1, "separated") &&
        (introduced_ || mentions_.size() > first_of_sentence_)) {
      is_describing_ = true;
    }
    const bool is_word = item.is(word_nouns);
    const bool follows_ordinal = place_.item > 0 && sees(place_.item - 1, "ith|jth");
    if (is_describing_ || follows_ordinal || !(is_word || item.is(number_nouns))) return;
    // In "the length of the string s" and "a string of n letters", no further value comes.
    const bool is_owned = sees(place_.item - 1, "of") || sees(place_.item - 2, "of");
    const bool follows_word = mentions_.size() > first_of_sentence_ && !introduced_ &&
                              mentions_.back().noun == Mention::Noun::word && is_word;
    if (follows_word || (is_word && is_owned && !sees(place_.item - 2, "consist*") &&
                         !sees(place_.item - 3, "consist*") && !count_)) {
      return;
    }
    if (!introduced_) {
      introduced_ = {.place = place_, .weight = has_verb_ ? 4.0 : 0.0, .count = count_};
      introduced_->noun = is_word ? Mention::Noun::word : Mention::Noun::number;
    }
    count_.reset();
  }

  // A term before a plural is how many there are.
  bool read_count(const Item& item) {
    const Term* term = item.chain.lone();
    std::size_t noun = place_.item + 1;
    while (sees(noun, adjectives) && noun < place_.item + 6) ++noun;
    const bool is_plural = noun < items_.size() && items_[noun].text.ends_with('s');
    if (!term || !is_plural) return item.kind == Item::Kind::word;
    if (sees(noun, line_nouns) && (!lines_ || sees(noun, "lines|rows"))) lines_ = *term;
    if (sees(noun, number_nouns) || sees(noun, word_nouns)) count_ = *term;
    return sees(noun, line_nouns) || count_ || item.kind == Item::Kind::word;
  }

  void read_names(const Item& item) {
    std::vector<Term> names;
    for (const auto& list : item.chain.lists) {
      for (const Term& term : list) {
        add_names(item.is_relation() && term.is("abs") ? term.operands[0] : term, names);
        if (term.is_number() && !item.is_relation()) tag_ = spelled(term);
      }
    }
    for (Term& name : names) {
      if (item.chain.is_elided && !name.operands.empty() && name.kind == Term::Kind::name)
        name.operands.back() = {Term::Kind::name, "i"};
      read_name(name, item.is_relation());
    }
  }

  void read_name(const Term& name, bool is_in_relation) {
    const bool is_new = seen_.insert(spelled(name)).second;
    const bool is_new_letter = letters_.insert(name.text).second;
    // The second row of a format block brings nothing new, and nor does the last.
    if (is_format_ && !is_new_letter && is_later_row(name)) return;
    const bool is_index = name.operands.empty() && (name.text == "i" || name.text == "j");

    const bool is_listed = !is_in_relation && !is_describing_ && (is_new || can_be_new_again()) &&
                           (introduced_ || is_format_ || !tag_.empty() || continues_list());
    if (!is_listed && (is_index || !is_new || (is_in_relation && !is_new_letter))) return;
    Mention mention{.name = name, .place = place_, .weight = is_in_relation ? 2.0 : 3.0};
    mention.weight +=
        (is_listed ? 2 : 0) - (is_new_letter ? 0 : 1) - (is_new ? 0 : 1) - (is_index ? 2 : 0);
    if (introduced_) {
      mention.noun = introduced_->noun;
      mention.count = introduced_->count;
      mention.weight += is_listed ? 0 : 2;
    } else if (continues_list()) {
      mention.noun = mentions_.back().noun;
      // The three of "three integers x_i, y_i, r_i" counts names, not items.
      Mention& before = mentions_.back();
      if (before.count && before.count->is_number() && !before.ends() && is_listed)
        before.count.reset();
    }
    introduced_.reset();
    add(std::move(mention));
  }

  // A name that has been used stands for a further value in "integers u and v", but not in "of
  // length n" or "n is the size".
  [[nodiscard]] bool can_be_new_again() const {
    if (sees(place_.item + 1, "is|denot*")) return false;
    return place_.item == 0 || items_[place_.item - 1].kind != Item::Kind::word ||
           sees(place_.item - 1, number_nouns) || sees(place_.item - 1, "string*|and");
  }

  [[nodiscard]] bool is_later_row(const Term& name) const {
    return !name.operands.empty() && std::ranges::any_of(mentions_, [&](const Mention& mention) {
      return mention.name.text == name.text && !mention.name.operands.empty() &&
             mention.place.sentence < place_.sentence &&
             mention.place.sentence + 3 >= place_.sentence;
    });
  }

  // As the k does in "n (1 <= n <= 9) and k".
  [[nodiscard]] bool continues_list() const {
    if (mentions_.size() == first_of_sentence_) return false;
    for (std::size_t at = mentions_.back().place.item + 1; at < place_.item; ++at) {
      if (items_[at].kind == Item::Kind::word && !items_[at].is("and")) return false;
    }
    return true;
  }

  void end_introduction() {
    if (introduced_ && introduced_->weight > 0) add(*introduced_);
    introduced_.reset();
    count_.reset();
  }

  void add(Mention mention) {
    if (const auto ends = mention.ends())
      mention.count = operation("-", {ends->second, operation("-", {ends->first, number(1)})});
    mention.lines = std::exchange(lines_, std::nullopt);
    mention.tag = tag_;
    if (mentions_.size() < most_mentions) mentions_.push_back(std::move(mention));
  }

  // In a format block, the row "u_m v_m" after the dots counts the rows from "u_1 v_1" on.
  void count_rows(const Sentence& last_row) {
    std::vector<Term> names;
    if (!last_row.items[0].chain.lists.empty())
      add_names(last_row.items[0].chain.lists[0][0], names);
    if (names.empty()) return;
    const Term& name = names[0].kind == Term::Kind::run ? names[0].operands[0] : names[0];
    const auto first = std::ranges::find_if(
        mentions_, [&name](const Mention& mention) { return mention.name.text == name.text; });
    if (first != mentions_.end() && !name.operands.empty()) first->lines = name.operands[0];
  }

  std::vector<Mention> mentions_;
  std::set<std::string> seen_;     // names with their subscripts
  std::set<std::string> letters_;  // and without
  std::optional<Term> lines_;

  // Of the sentence at hand.
  std::span<const Item> items_;
  Place place_;
  std::size_t first_of_sentence_ = 0;
  bool is_format_ = false;
  bool has_verb_ = false;
  bool is_describing_ = false;         // it has gone on to say what the values mean
  std::optional<Mention> introduced_;  // by a noun, and waiting for its name
  std::optional<Term> count_;
  std::string tag_;
};

using Limits = std::map<std::string, std::pair<Number, Number>>;

void note_limits(const Chain& chain, Limits& limits) {
  if (chain.relations.empty() || !chain.relations[0].starts_with('<')) return;
  const Term& first = chain.lists.front()[0];
  const Term& last = chain.lists.back()[0];
  Number low = -unbounded;
  Number high = unbounded;
  if (first.is_number()) low = first.value;
  if (last.is_number()) high = last.value;
  for (const auto& list : chain.lists) {
    for (const Term& term : list) {
      if (!term.is_name()) continue;
      auto& [least, most] = limits.try_emplace(term.text, unbounded, -unbounded).first->second;
      least = std::min(least, low);
      most = std::max(most, high);
    }
  }
}

}  // namespace

bool Mention::has_index() const {
  return name.kind == Term::Kind::run ||
         std::ranges::any_of(name.operands, [](const Term& subscript) {
           return subscript.text.find_first_of("ij") == 0;
         });
}

std::vector<Term> Mention::subscripts() const {
  if (name.kind != Term::Kind::run) return name.operands;
  std::vector<Term> fixed;
  for (std::size_t i = 0; i < name.operands[0].operands.size(); ++i) {
    if (name.operands[0].operands[i] == name.operands[1].operands[i])
      fixed.push_back(name.operands[0].operands[i]);
  }
  return fixed;
}

std::optional<std::pair<Term, Term>> Mention::ends() const {
  if (name.kind != Term::Kind::run) return std::nullopt;
  const std::vector<Term>& firsts = name.operands[0].operands;
  const auto [first, last] = std::ranges::mismatch(firsts, name.operands[1].operands);
  if (first == firsts.end() || !first->is_number()) return std::nullopt;
  return std::pair(*first, *last);
}

std::vector<Mention> mentions_in(std::span<const Sentence> sentences, std::size_t input_size) {
  std::vector<Mention> mentions = MentionFinder().find(sentences.first(input_size));
  Limits limits;
  for (const Sentence& sentence : sentences) {
    for (const Item& item : sentence.items) note_limits(item.chain, limits);
  }
  for (Mention& mention : mentions) {
    const auto found = limits.find(mention.name.text);
    if (found == limits.end()) continue;
    std::tie(mention.least, mention.most) = found->second;
    mention.weight += 1.5;
  }
  return mentions;
}

}  // namespace clove::statement
