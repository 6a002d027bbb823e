#include "statement/tokens.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <utility>

#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::statement {
namespace {

constexpr std::size_t longest_quote = 24;

constexpr auto spellings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"<=", R"(<= ≤ ⩽ ≦ \le \leq \leqslant \leqq)"},
    {">=", R"(>= ≥ ⩾ ≧ \ge \geq \geqslant \geqq)"},
    {"!=", R"(!= ≠ \ne \neq)"},
    {"<", R"(\lt)"},
    {">", R"(\gt)"},
    {"=", "=="},
    {" in ", R"(∈ \in)"},
    {"*", R"(· ⋅ × ∗ ∙ \cdot \times \ast)"},
    {"-", "−"},
    {"—", "– ― --"},
    {"...", R"(.. ⋯ ⋮ \dots \ldots \cdots \vdots \dotsc \dotsb \hdots)"},
    {"|", R"(∣ \| \vert \lvert \rvert \mid)"},
    {"{", R"(\{ \lbrace)"},
    {"}", R"(\} \rbrace)"},
    {"⌊", R"(\lfloor)"},
    {"⌋", R"(\rfloor)"},
    {"⌈", R"(\lceil)"},
    {"⌉", R"(\rceil)"},
    {"∑", R"(Σ \sum \Sigma)"},
    {R"(\frac)", R"(\dfrac \tfrac \cfrac)"},
    {"_", R"(\_)"},
    {",", "、"},
    {".", "。"},
    {"$", R"(\( \) \[ \])"},
    {" ", R"(~ • \, \; \: \quad \qquad \\ \space \enspace \thinspace)"},
    {"",
     R"(** \! \left \right \big \Big \bigl \bigr \limits \displaystyle \textstyle \bf \it \rm)"},
});

bool is_one_of(std::string_view word, std::string_view words) {
  for (std::size_t at = words.find(word); !word.empty() && at != std::string_view::npos;
       at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
      return true;
  }
  return false;
}

std::size_t span_of(std::string_view text, bool (*belongs)(char)) {
  return static_cast<std::size_t>(std::ranges::find_if_not(text, belongs) - text.begin());
}

constexpr auto quotes =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"``", "''"},
                                                                  {"`", "`"},
                                                                  {"\"", "\""},
                                                                  {"'", "'"},
                                                                  {"“", "”"},
                                                                  {"‘", "’"},
                                                                  {"«", "»"},
                                                                  {R"(\texttt{)", "}"},
                                                                  {R"(\mathtt{)", "}"},
                                                                  {R"(\t{)", "}"}});

// Without further quotes, dollars or a backslash round it.
std::string_view unwrapped(std::string_view text) {
  if (text.size() == 2 && text[0] == '\\') return text.substr(1);
  const bool is_math =
      text.size() > 2 && text.starts_with('$') && text.find('$', 1) == text.size() - 1;
  if (is_math && text.find(' ') == std::string_view::npos)
    return unwrapped(text.substr(1, text.size() - 2));
  for (const auto& [opening, closing] : quotes) {
    const std::size_t marks = opening.size() + closing.size();
    if (text.size() > marks && text.starts_with(opening) && text.ends_with(closing))
      return unwrapped(text.substr(opening.size(), text.size() - marks));
  }
  return text;
}

class Lexer {
 public:
  Lexer(std::string_view text, bool is_math) : rest_(text), is_all_math_(is_math) {}

  std::vector<Token> run() {
    while (!rest_.empty()) {
      if (text::is_digit(rest_[0])) {
        read_number();
      } else if (is_letter(rest_[0])) {
        read_letters();
      } else if (!read_quote()) {
        read_symbol();
      }
    }
    find_names_in_prose();
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] int math() const { return is_in_dollars_ || is_all_math_ ? formulas_ : 0; }
  [[nodiscard]] bool follows(std::string_view sign, std::size_t back = 1) const {
    return tokens_.size() >= back && tokens_[tokens_.size() - back].is(sign);
  }

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void add(Token::Kind kind, std::string_view text, Number value = 0) {
    tokens_.push_back({kind, std::string(text), value, follows_space_, math()});
    follows_space_ = false;
  }

  // The size of a separator of thousands, as in 200\,000. The comma of "100,100 <= m" is none.
  [[nodiscard]] std::size_t separator_size() const {
    for (const std::string_view mark :
         {R"(\, )", R"(\,)", R"(\ )", R"(\;)", "{,}", "~", " ", ",", "'"}) {
      if (!rest_.starts_with(mark) || span_of(rest_.substr(mark.size(), 4), text::is_digit) != 3)
        continue;
      const std::string_view after = text::trimmed(rest_.substr(mark.size() + 3, 12));
      const bool starts_chain = !after.empty() && first_symbol(after).means.starts_with('<');
      if (rest_[mark.size()] == '0' || mark != "," || !starts_chain) return mark.size();
    }
    return 0;
  }

  void read_number() {
    std::string digits(take(span_of(rest_, text::is_digit)));
    const bool can_be_grouped = digits.size() <= 3 && !follows("^") && !follows("_");
    while (can_be_grouped && separator_size() > 0) {
      take(separator_size());
      digits += take(3);
    }
    for (const std::string_view mark : {".", "e", "e-"}) {
      if (!rest_.starts_with(mark)) continue;
      const std::size_t more = span_of(rest_.substr(mark.size()), text::is_digit);
      if (more > 0) digits += take(mark.size() + more);
    }
    add(Token::Kind::number, digits, std::strtold(digits.c_str(), nullptr));
  }

  void read_letters() {
    const std::size_t size = span_of(rest_, is_letter);
    const std::string_view after = rest_.substr(size);
    if (follows("_") && after.starts_with('_')) return add(Token::Kind::name, take(1));  // a_ib_i
    if (rest_.starts_with("i.e.") || rest_.starts_with("e.g."))
      return add(Token::Kind::word, take(4));
    std::string word(take(size));
    if (is_one_of(word, "th st nd rd") && !tokens_.empty() && (!follows_space_ || follows("-")))
      return make_ordinal();
    if (math() != 0) {
      const bool is_prose = is_one_of(word, "and or if for all");
      if (size == 1 && !after.empty() && text::is_digit(after[0])) return add_subscripted(word);
      return add(is_prose ? Token::Kind::word : Token::Kind::name, word);
    }
    if (size == 1 && !after.empty() && text::is_digit(after[0])) return add_subscripted(word);
    // Pasted text loses its subscripts: "a1, ..., an" and "ai".
    const bool ends_run = follows("...") || (follows(",") && follows("...", 2));
    if (size == 2 && (word[1] == 'i' || word[1] == 'j' || ends_run) && !after.starts_with('_')) {
      add(Token::Kind::name, word.substr(0, 1));
      add(Token::Kind::sign, "_");
      return add(Token::Kind::name, word.substr(1));
    }
    if (is_one_of(text::lower_case(word), "non self multi") && after.starts_with('-'))
      word += take(1 + span_of(after.substr(1), is_letter));
    for (const std::string_view apostrophe : {"'", "’"}) {
      if (rest_.starts_with(apostrophe) &&
          span_of(rest_.substr(apostrophe.size()), is_letter) > 0) {
        take(apostrophe.size());
        word += '\'' + std::string(take(span_of(rest_, is_letter)));
      }
    }
    add(word.size() == 1 ? Token::Kind::name : Token::Kind::word, word);
  }

  void add_subscripted(std::string_view name) {
    add(Token::Kind::name, name);
    add(Token::Kind::sign, "_");
    read_number();
  }

  // The i of "i-th" is no value of the input.
  void make_ordinal() {
    if (follows("-") && tokens_.size() > 1) tokens_.pop_back();
    tokens_.back().kind = Token::Kind::word;
    tokens_.back().text += "-th";
  }

  // Quotes round a letter or a keyword. Those round a format such as "1 l r" are passed over.
  bool read_quote() {
    for (const auto& [opening, closing] : quotes) {
      if (!rest_.starts_with(opening)) continue;
      const std::size_t size = rest_.substr(opening.size(), longest_quote).find(closing, 1);
      if (size == std::string_view::npos) continue;
      const std::string_view inside = unwrapped(rest_.substr(opening.size(), size));
      if (inside.size() > 1 && inside.find_first_of(" $_,") != std::string_view::npos) continue;
      add(Token::Kind::quoted, inside);
      take(opening.size() + size + closing.size());
      return true;
    }
    return false;
  }

  void read_symbol() {
    const auto [size, means] = first_symbol(rest_);
    const std::string_view typed = take(size);
    const std::string_view command = typed.substr(1);
    if (means == "$") {
      take(rest_.find_first_not_of('$'));
      is_in_dollars_ = !is_in_dollars_;
      formulas_ += is_in_dollars_ ? 1 : 0;
    } else if (means == " " || is_one_of(means, "\" ` “ ” « »")) {
      follows_space_ = true;
    } else if (typed[0] == '\\' && rest_.starts_with('{') &&
               (command.starts_with("text") || command.starts_with("math") ||
                is_one_of(command, "operatorname emph underline mbox"))) {
      take(1);
      is_font_brace_.push_back(true);
    } else if (typed[0] == '\\' && is_one_of(command, "min max gcd ell alpha beta delta lambda")) {
      add(Token::Kind::name, command);
    } else if (!means.empty() && !closes_font(means)) {
      const bool is_foreign = means == typed &&
                              (text::first_character(typed).code & ~0xFFFU) != 0x2000 &&
                              static_cast<unsigned char>(typed[0]) >= 0xC3;
      if (!is_foreign) return add(Token::Kind::sign, means);
      if (follows_space_ || tokens_.empty() || tokens_.back().kind != Token::Kind::word ||
          is_letter(tokens_.back().text[0]))
        add(Token::Kind::word, "");
      tokens_.back().text += typed;
    }
  }

  bool closes_font(std::string_view sign) {
    if (sign == "{") is_font_brace_.push_back(false);
    if (sign != "}" || is_font_brace_.empty()) return false;
    const bool is_font = is_font_brace_.back();
    is_font_brace_.pop_back();
    return is_font;
  }

  // Outside dollars, a word beside a relation is a name, and "a" before a word is an article.
  void find_names_in_prose() {
    const Token none;
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      Token& token = tokens_[i];
      if (token.math != 0) continue;
      const Token& before = i > 0 ? tokens_[i - 1] : none;
      const Token& after = i + 1 < tokens_.size() ? tokens_[i + 1] : none;
      const bool is_in_formula = before.is_relation() || after.is_relation() || before.is("_") ||
                                 after.is("_") ||
                                 (after.is("(") && is_one_of(token.text, "min max"));
      const bool is_article = is_one_of(token.text, "a A I") && after.follows_space &&
                              after.kind != Token::Kind::sign &&
                              (after.kind != Token::Kind::name || after.math != 0) &&
                              !is_one_of(after.text, "and is") &&
                              !is_one_of(before.text, "integer string array sequence");
      if (token.kind == Token::Kind::word && is_in_formula && is_letter(token.text[0]))
        token.kind = Token::Kind::name;
      if (token.kind == Token::Kind::name && is_article && !is_in_formula)
        token.kind = Token::Kind::word;
    }
  }

  std::string_view rest_;
  bool is_all_math_;
  bool is_in_dollars_ = false;
  int formulas_ = 1;
  bool follows_space_ = false;
  std::vector<bool> is_font_brace_;  // for each open brace: is it that of \mathrm{ or the like?
  std::vector<Token> tokens_;
};

}  // namespace

Symbol first_symbol(std::string_view text) {
  static const auto meanings = [] {
    std::map<std::string, std::string_view, std::less<>> all{{"\\ ", " "}};
    for (const auto& [sign, ways] : spellings) {
      for (const std::string& way : text::words_of(ways)) all[way] = sign;
    }
    return all;
  }();
  if (text::is_space(text[0])) return {1, " "};
  if (text.starts_with("...") || text.starts_with("---")) return {3, text[0] == '.' ? "..." : "—"};
  std::size_t size = std::max<std::size_t>(text::first_character(text).size, 1);
  if (text[0] == '\\') size += span_of(text.substr(1), is_letter);
  if (size == 1 && text.size() > 1 && meanings.contains(text.substr(0, 2))) size = 2;
  const auto found = meanings.find(text.substr(0, size));
  return {size, found == meanings.end() ? text.substr(0, size) : found->second};
}

std::vector<Token> tokens_of(std::string_view paragraph, bool is_math) {
  return Lexer(paragraph, is_math).run();
}

}  // namespace clove::statement
