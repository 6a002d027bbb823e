#include "statement/formula.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace clove::statement {
namespace {

constexpr std::size_t longest_formula = 200;  // in tokens
constexpr int deepest_formula = 12;

using List = std::vector<Term>;

bool is_ellipsis(const Term& term) { return term.kind == Term::Kind::ellipsis; }

bool are_of_one_list(const Term& first, const Term& second) {
  return first.kind == Term::Kind::name && second.kind == Term::Kind::name &&
         first.text == second.text && !first.operands.empty() &&
         first.operands.size() == second.operands.size();
}

// Makes one run of each "a_1, a_2, ..., a_n".
List with_runs(const List& terms) {
  List result;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if (!is_ellipsis(terms[i]) || i + 1 == terms.size() || result.empty() ||
        !are_of_one_list(result.back(), terms[i + 1])) {
      result.push_back(terms[i]);
      continue;
    }
    Term first;
    while (!result.empty() && are_of_one_list(result.back(), terms[i + 1])) {
      first = std::move(result.back());
      result.pop_back();
    }
    while (i + 2 < terms.size() && are_of_one_list(terms[i + 1], terms[i + 2])) ++i;
    result.push_back({Term::Kind::run, first.text, {first, terms[++i]}});
  }
  return result;
}

// Each function gives nothing if the tokens are not what it reads; attempt() then goes back.
class FormulaParser {
 public:
  explicit FormulaParser(std::span<const Token> tokens) : tokens_(tokens) {}

  [[nodiscard]] std::size_t size() const { return next_; }

  Chain formula() {
    Chain chain{{list()}};
    while (!chain.lists.back().empty() && peek().is_relation()) {
      const std::size_t start = next_++;
      spaces_multiply_ = true;
      List right = list();
      if (right.empty()) {
        next_ = start;
        break;
      }
      chain.relations.push_back(tokens_[start].text);
      chain.lists.push_back(std::move(right));
    }
    return chain;
  }

 private:
  using Parsed = std::optional<Term>;

  [[nodiscard]] const Token& peek() const {
    static const Token end;
    return next_ < tokens_.size() ? tokens_[next_] : end;
  }

  bool accept(std::string_view sign) { return peek().is(sign) && ++next_ > 0; }

  template <class Reader>
  Parsed attempt(Reader read) {
    const std::size_t start = next_;
    Parsed term = read();
    if (!term) next_ = start;
    return term;
  }

  List list() {
    List terms;
    const auto next_item = [&]() -> Parsed {
      const bool has_comma = terms.empty() || accept(",");
      Parsed term = sum();
      if (has_comma || !term) return term;
      const bool goes_on =
          is_ellipsis(*term) || is_ellipsis(terms.back()) || are_of_one_list(terms.back(), *term);
      return goes_on ? term : std::nullopt;
    };
    while (Parsed term = attempt(next_item)) terms.push_back(std::move(*term));
    return with_runs(terms);
  }

  Parsed sum() {
    const bool is_negative = accept("-");
    Parsed total = product();
    if (!total) return total;
    if (is_negative) total = operation("-", {number(0), *total});
    List added{*total};
    while (peek().is("+") || peek().is("-")) {
      const std::string sign = peek().text;
      const Parsed term = attempt([&] { return accept(sign) ? product() : std::nullopt; });
      if (!term) break;
      added.push_back(*term);
      total = operation(sign, {std::move(*total), *term});
    }
    added = with_runs(added);
    return added.size() == 1 && added[0].kind == Term::Kind::run ? operation("sum", added) : total;
  }

  // Names with spaces between them are a line of a format, unless a relation came before.
  [[nodiscard]] bool sees_factor() const {
    const Token& last = tokens_[next_ - 1];
    const bool is_close =
        peek().math == last.math && (!peek().follows_space || (spaces_multiply_ && last.math != 0));
    return is_close && (peek().kind == Token::Kind::name || peek().is("("));
  }

  Parsed product() {
    Parsed total = power();
    while (total && !is_ellipsis(*total)) {
      const std::string sign = peek().is("/") ? "/" : "*";
      const Parsed factor = attempt([&]() -> Parsed {
        if (accept(sign)) return power();
        const Parsed term = sees_factor() ? power() : std::nullopt;
        return term && !are_of_one_list(*total, *term) && !term->is("tuple") ? term : std::nullopt;
      });
      if (!factor) break;
      total = operation(sign, {std::move(*total), *factor});
    }
    return total;
  }

  Parsed power() {
    Parsed base = atom();
    const Parsed exponent = attempt([&]() -> Parsed {
      if (!base || !accept("^")) return std::nullopt;
      const bool is_negative = accept("-");
      const Parsed term = atom();
      return term && is_negative ? operation("-", {number(0), *term}) : term;
    });
    return exponent ? operation("^", {*base, *exponent}) : base;
  }

  // The budget stops nested attempts from reading the same tokens over and over.
  Parsed atom() {
    if (depth_ == deepest_formula || ++atoms_ > 4 * longest_formula) return std::nullopt;
    ++depth_;
    Parsed term = attempt([this] { return next_ < tokens_.size() ? bare_atom() : std::nullopt; });
    --depth_;
    return term;
  }

  Parsed bare_atom() {
    const Token& token = tokens_[next_++];
    if (token.kind == Token::Kind::number) return number(token.value);
    if (token.kind == Token::Kind::name) return named(token.text);
    if (token.is("...")) return Term{.kind = Term::Kind::ellipsis};
    if (token.is("(")) return enclosed(")", "tuple");
    if (token.is("{")) return enclosed("}", "set");
    if (token.is("[")) return enclosed("]", "interval");
    if (token.is("|")) return applied("abs", enclosed("|", ""));
    if (token.is("⌊")) return applied("floor", enclosed("⌋", ""));
    if (token.is("⌈")) return ceiling_of(enclosed("⌉", ""));
    if (token.is("∑")) {
      skip_script("_");
      skip_script("^");
      return applied("sum", product());
    }
    if (!token.is(R"(\frac)")) return std::nullopt;
    const Parsed above = atom();
    const Parsed below = atom();
    return above && below ? Parsed(operation("/", {*above, *below})) : std::nullopt;
  }

  Parsed named(const std::string& name) {
    const bool is_function =
        name == "min" || name == "max" || name == "gcd" || name == "abs" || name == "len";
    if (is_function && (peek().is("(") || peek().is("{"))) {
      const Parsed inside = atom();
      if (!inside) return std::nullopt;
      const bool has_several = inside->is("tuple") || inside->is("set");
      return operation(name == "len" ? "abs" : name,
                       has_several ? inside->operands : List{*inside});
    }
    Term term{Term::Kind::name, name};
    const auto subscript = [this]() -> Parsed {
      if (peek().is("[") && !peek().follows_space) return atom();
      if (!accept("_")) return std::nullopt;
      if (peek().kind != Token::Kind::name) return atom();
      return Term{Term::Kind::name, tokens_[next_++].text};
    };
    while (const Parsed below = attempt(subscript)) {
      const List parts = below->is("set") ? below->operands : List{*below};
      term.operands.insert(term.operands.end(), parts.begin(), parts.end());
    }
    return term;
  }

  // One term, or several as a `group`.
  Parsed enclosed(std::string_view closing, const std::string& group) {
    const bool outer = std::exchange(spaces_multiply_, true);
    List terms = list();
    spaces_multiply_ = outer;
    if (terms.empty() || !accept(closing)) return std::nullopt;
    if (terms.size() == 1) return terms[0];
    return group.empty() ? std::nullopt : Parsed(operation(group, std::move(terms)));
  }

  static Parsed applied(const std::string& function, const Parsed& term) {
    return term ? Parsed(operation(function, {*term})) : term;
  }

  static Parsed ceiling_of(const Parsed& term) {
    if (!term || !term->is("/")) return std::nullopt;
    const Term& below = term->operands[1];
    const Term above = operation("+", {term->operands[0], operation("-", {below, number(1)})});
    return operation("floor", {operation("/", {above, below})});
  }

  // The limits of a sum are taken to be those of its list.
  void skip_script(std::string_view mark) {
    if (!accept(mark)) return;
    for (int depth = 0; next_ < tokens_.size();) {
      depth += (peek().is("{") ? 1 : 0) - (peek().is("}") ? 1 : 0);
      ++next_;
      if (depth <= 0) break;
    }
  }

  std::span<const Token> tokens_;
  std::size_t next_ = 0;
  int depth_ = 0;
  std::size_t atoms_ = 0;
  bool spaces_multiply_ = false;
};

bool mentions(const Chain& chain, const Term& name) {
  return std::ranges::any_of(chain.lists, [&name](const List& list) {
    return std::ranges::find(list, name) != list.end();
  });
}

// A comma parts the names of "1 <= n, m <= 9", but the chains of "1 <= n <= 9, 1 <= m". This says
// how many terms of `list` belong to the chain so far. `after` is the relation that follows.
std::size_t terms_in_chain(const Chain& chain, const List& list, std::string_view after) {
  const std::size_t all = list.size();
  if (all == 1 || (chain.relations.empty() && after.empty())) return all;
  if (chain.relations.empty()) return list.back().is_number() ? all - 1 : all;
  if (!list[0].has(&Term::is_name)) return 1;
  if (after.empty()) return chain.relations.size() > 1 ? 1 : all;
  if (!list.back().has(&Term::is_name) || list.back().is("-")) return all - 1;
  if (chain.relations.back()[0] != after[0] || after == "=" || after == "!=") return 1;
  const bool are_alike =
      list[0].kind == list[1].kind && list[0].operands.empty() == list[1].operands.empty();
  return chain.relations.size() > 1 && (!are_alike || mentions(chain, list[1])) ? 1 : all;
}

std::vector<Chain> chains_in(const Chain& whole) {
  std::vector<Chain> chains(1);
  for (std::size_t i = 0; i < whole.lists.size(); ++i) {
    List list = whole.lists[i];
    const std::string after = i < whole.relations.size() ? whole.relations[i] : "";
    if (!whole.relations.empty() && std::erase_if(list, is_ellipsis) > 0)
      chains.back().is_elided = true;
    if (list.empty()) continue;
    const auto cut = list.begin() + static_cast<int>(terms_in_chain(chains.back(), list, after));
    chains.back().lists.emplace_back(list.begin(), cut);
    if (cut != list.end()) chains.push_back({{List(cut, list.end())}});
    if (!after.empty()) chains.back().relations.push_back(after);
  }
  if (chains.back().lists.empty()) return {};
  chains.back().relations.resize(chains.back().lists.size() - 1);
  return chains;
}

}  // namespace

Formula first_formula(std::span<const Token> tokens) {
  FormulaParser parser(tokens.first(std::min(tokens.size(), longest_formula)));
  const Chain whole = parser.formula();
  if (whole.lists[0].empty()) return {};
  return {chains_in(whole), parser.size()};
}

}  // namespace clove::statement
