#include "statement/sentences.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <span>

#include "statement/pasted.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::statement {
namespace {

constexpr std::size_t longest_sentence = 400;  // in tokens
// In the text of the sections, these start a section and a line of a format block.
constexpr char section_mark = '\f';
constexpr char format_mark = '\v';

// Lines break inside a sentence where text is wrapped, and where it is copied from Codeforces.
bool goes_on(std::string_view previous, std::string_view line) {
  const std::string_view start = text::trimmed(line);
  if (start.empty() || previous.empty() ||
      std::string_view(".:;").find(previous.back()) != std::string_view::npos)
    return false;
  if (start.starts_with("* ") || start.starts_with("- ") || start.starts_with("•")) return false;
  const bool starts_with_word = start.size() > 2 && start[0] >= 'a' && is_letter(start[1]);
  const bool is_wrapped =
      previous.size() > 60 && (is_letter(previous.back()) || previous.back() == ',');
  const bool starts_with_space = line[0] == ' ' && line[1] != ' ';
  return starts_with_word || is_wrapped || starts_with_space || line.starts_with("-th") ||
         line.find_first_of("),.;") == 0;
}

// One paragraph to a line.
std::string paragraphs_of(const Blocks& blocks) {
  std::string text;
  std::string previous;
  for (const Block& block : with_scripts_joined(blocks)) {
    const bool is_code = block.kind == Block::Kind::code;
    for (const std::string_view typed : text::lines_of(block.text)) {
      if (text.size() + typed.size() > longest_section)
        return text + "\nThe rest of this section was not read, as it is too long.";
      std::string line = in_plain_characters(typed);
      std::ranges::replace_if(line, text::is_space, ' ');
      if (is_code) {
        text += {'\n', format_mark};
      } else if (!goes_on(previous, line)) {
        text += '\n';
      } else if (is_letter(line[0]) || previous.size() > 60) {
        text += ' ';
      }
      text += line;
      previous = is_code ? "" : text::trimmed(line);
    }
    if (block.text.empty()) previous.clear();
  }
  return text;
}

std::string shown(std::span<const Token> tokens) {
  std::string text;
  for (const Token& token : tokens) {
    const bool is_spaced = token.follows_space && !token.is(",") && !token.is(".");
    if (is_spaced && !text.empty()) text += ' ';
    text += token.kind == Token::Kind::quoted ? '"' + token.text + '"' : token.text;
  }
  return text;
}

Item item_of(const Token& token) {
  static constexpr auto numbers = std::to_array<std::string_view>(
      {"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"});
  if (token.kind == Token::Kind::quoted) return {Item::Kind::quoted, token.text};
  if (token.kind != Token::Kind::word)
    return {.kind = Item::Kind::sign, .text = token.text, .is_garbled = token.is_relation()};
  Item word{Item::Kind::word, text::replaced(text::lower_case(token.text), "-", "")};
  if (word.text.ends_with("n't") || word.text == "cannot") word.text = "not";
  if (const auto* found = std::ranges::find(numbers, word.text); found != numbers.end())
    word.chain = {{{number(static_cast<Number>(found - numbers.begin()))}}};
  return word;
}

// An operator that the grammar lacks. What it touches is only part of a term.
bool is_strange(const Token& token) {
  return token.kind == Token::Kind::sign &&
         (token.text.starts_with('\\') || token.text == "⊕" || token.text == "√" ||
          (token.text.size() == 1 &&
           std::string_view("%!&^_|/+").find(token.text) != std::string::npos));
}

Sentence sentence_of(std::span<const Token> tokens, bool is_format) {
  Sentence sentence{{}, shown(tokens), is_format};
  for (std::size_t at = 0; at < tokens.size();) {
    Formula formula = first_formula(tokens.subspan(at));
    if (formula.chains.empty()) {
      sentence.items.push_back(item_of(tokens[at++]));
      continue;
    }
    const std::size_t end = at + formula.size;
    const bool is_cut =
        (at > 0 && is_strange(tokens[at - 1])) || (end < tokens.size() && is_strange(tokens[end]));
    for (Chain& chain : formula.chains) {
      const bool is_garbled = is_cut && !chain.relations.empty();
      sentence.items.push_back({Item::Kind::formula, shown(tokens.subspan(at, formula.size)),
                                is_garbled ? Chain() : std::move(chain), is_garbled});
    }
    at = end;
  }
  return sentence;
}

void add_sentences(std::span<const Token> tokens, bool is_format, Prose& prose) {
  if (!tokens.empty() &&
      (tokens[0].is("*") || (tokens[0].is("-") && tokens.size() > 1 && tokens[1].follows_space))) {
    tokens = tokens.subspan(1);
  }
  while (!tokens.empty()) {
    std::size_t size = 1;
    while (size < std::min(tokens.size(), longest_sentence) && !tokens[size - 1].is(".")) ++size;
    prose.sentences.push_back(sentence_of(tokens.first(size), is_format));
    tokens = tokens.subspan(size);
  }
}

}  // namespace

bool Item::is(std::string_view words) const {
  if (kind != Kind::word && kind != Kind::sign) return false;
  while (!words.empty()) {
    const std::string_view word = words.substr(0, words.find('|'));
    const bool is_stem = word.size() > 1 && word.back() == '*';
    if (is_stem ? text.starts_with(word.substr(0, word.size() - 1)) : text == word) return true;
    words.remove_prefix(std::min(word.size() + 1, words.size()));
  }
  return false;
}

bool Sentence::has(std::string_view words) const {
  return std::ranges::any_of(items, [words](const Item& item) { return item.is(words); });
}

std::vector<Prose> prose_of(const std::vector<const Blocks*>& sections) {
  std::string all;
  for (const Blocks* section : sections)
    all += std::string{'\n', section_mark} + paragraphs_of(*section);
  all = without_doubles(all);
  const bool lacks_powers = is_flattened(all);

  std::vector<Prose> result;
  for (const std::string_view paragraph : text::lines_of(all)) {
    if (paragraph.starts_with(section_mark)) result.emplace_back();
    const bool is_format = paragraph.starts_with(format_mark);
    std::vector<Token> tokens = tokens_of(paragraph, is_format);
    if (tokens.empty()) continue;
    if (lacks_powers)
      std::ranges::move(raise_powers(tokens), std::back_inserter(result.back().raised_powers));
    add_sentences(tokens, is_format, result.back());
  }
  result.resize(sections.size());
  return result;
}

}  // namespace clove::statement
