#include "stress/causes/unset_variables.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <span>

#include "building/source_code.hpp"
#include "text/embedded.hpp"
#include "text/strings.hpp"

namespace clove::stress {
namespace {

using Token = std::string_view;
using TokenSpan = std::span<const Token>;

bool is_name(Token token) {
  return (std::isalpha(static_cast<unsigned char>(token[0])) != 0 || token[0] == '_') &&
         !token.ends_with('"') && !token.ends_with('\'');
}

bool is_among(Token token, std::initializer_list<Token> tokens) {
  return std::ranges::count(tokens, token) > 0;
}

std::vector<Token> words_and_signs_of(std::string_view source) {
  std::vector<Token> tokens;
  for (const building::Token& token : building::tokens_of(source, building::Syntax::c))
    tokens.push_back(token.text);
  return tokens;
}

// The place after the bracket that closes the one at `at`.
std::size_t past_brackets(TokenSpan tokens, std::size_t at) {
  const Token open = tokens[at];
  const Token close = open == "(" ? ")" : open == "[" ? "]" : open == "{" ? "}" : ">";
  for (int depth = 0; at < tokens.size();) {
    depth += tokens[at] == open ? 1 : tokens[at] == close ? -1 : 0;
    ++at;
    if (depth == 0) break;
  }
  return at;
}

class DeclarationFinder {
 public:
  explicit DeclarationFinder(std::string_view source) : source_(source) {}

  std::vector<UnsetVariable> run() {
    const std::vector<Token> tokens = words_and_signs_of(source_);
    std::vector<bool> holds_statements;  // for each open brace
    for (std::size_t at = 0, start = 0; at < tokens.size(); ++at) {
      const Token token = tokens[at];
      const TokenSpan head = TokenSpan(tokens).subspan(start, at - start);
      const bool is_in_function = !holds_statements.empty() && holds_statements.back();
      if (token == "{" && !head.empty() && head.back() == "=") {
        at = past_brackets(tokens, at) - 1;
        continue;
      }
      if (token[0] == '#') note_macro(words_and_signs_of(token.substr(1)));
      if (token == ";" && is_in_function) read_declaration(head, offset_of(token) + 1);
      if (token == "{") holds_statements.push_back(opens_statements(head, is_in_function));
      if (token == "}" && !holds_statements.empty()) holds_statements.pop_back();
      if (token[0] == '#' || is_among(token, {";", "{", "}"})) start = at + 1;
    }
    return std::move(found_);
  }

 private:
  static bool opens_statements(TokenSpan head, bool is_in_function) {
    const auto names_type = [](Token token) {
      return is_among(token, {"struct", "class", "union", "enum"});
    };
    return head.empty() || std::ranges::count(head, ")") > 0 ||
           (is_in_function && std::ranges::none_of(head, names_type));
  }

  [[nodiscard]] std::size_t offset_of(Token token) const {
    return static_cast<std::size_t>(token.data() - source_.data());
  }

  // After `#define read cin >>`, the statement `read n;` declares nothing.
  void note_macro(TokenSpan directive) {
    const auto could_be_type = [this](Token token) {
      return is_name(token) && !no_types_.contains(token);
    };
    if (directive.size() > 1 && directive[0] == "define" &&
        (directive.size() == 2 || !std::ranges::all_of(directive.subspan(2), could_be_type)))
      no_types_.insert(directive[1]);
  }

  // The place of the first name that a statement declares, or 0 if it is no declaration.
  [[nodiscard]] std::size_t first_declared(TokenSpan tokens) const {
    std::size_t at = 0;
    while (at < tokens.size() && (is_name(tokens[at]) || is_among(tokens[at], {"::", "*", "<"}))) {
      if (no_types_.contains(tokens[at])) return 0;
      at = tokens[at] == "<" ? past_brackets(tokens, at) : at + 1;
    }
    if (at < 2 || !is_name(tokens[0]) || !is_name(tokens[at - 1])) return 0;
    // What is left of `cout << x` has no closing bracket.
    const TokenSpan type = tokens.first(at - 1);
    const bool is_type =
        type.back() != "::" && std::ranges::count(type, "<") == std::ranges::count(type, ">");
    return is_type ? at - 1 : 0;
  }

  void read_declaration(TokenSpan tokens, std::size_t end) {
    const auto is = [&](std::size_t at, Token token) {
      return at < tokens.size() && tokens[at] == token;
    };
    for (std::size_t at = first_declared(tokens); at > 0 && at < tokens.size(); ++at) {
      while (is(at, "*") && at + 1 < tokens.size()) ++at;
      const Token name = tokens[at++];
      while (is(at, "[")) at = past_brackets(tokens, at);
      if (is_name(name) && (at == tokens.size() || is(at, ","))) {
        const auto line = std::ranges::count(source_.substr(0, offset_of(name)), '\n') + 1;
        found_.push_back({std::string(name), static_cast<std::size_t>(line), end});
      }
      while (at < tokens.size() && !is(at, ","))
        at = is_among(tokens[at], {"(", "[", "{"}) ? past_brackets(tokens, at) : at + 1;
    }
  }

  std::string_view source_;
  // Words that show a statement to be something else than the declaration of unset variables.
  std::set<Token> no_types_{"and",    "case",         "co_return", "co_yield", "delete",
                            "do",     "else",         "extern",    "goto",     "namespace",
                            "new",    "or",           "register",  "return",   "sizeof",
                            "static", "thread_local", "throw",     "typedef",  "using"};
  std::vector<UnsetVariable> found_;
};

}  // namespace

std::vector<UnsetVariable> unset_variables_in(std::string_view source) {
  return DeclarationFinder(source).run();
}

std::string with_fillings(std::string_view source, const std::string& name,
                          const std::vector<UnsetVariable>& variables) {
  // The precompiled header is used only if no code comes before it.
  const std::vector<Token> tokens = words_and_signs_of(source);
  const auto first_code = std::ranges::find_if(tokens, [](Token token) {
    return token[0] != '#' || token.starts_with("#if") ||
           token.find("bits/stdc++.h") != Token::npos;
  });
  std::size_t copied = 0;
  if (first_code != tokens.end() && first_code->starts_with("#include"))
    copied = static_cast<std::size_t>(first_code->data() - source.data()) + first_code->size();

  const std::string_view head = source.substr(0, copied);
  std::string filled = fmt::format("#line 1 {:?}\n{}\n{}#line {} {:?}\n", name, head,
                                   text::embedded("src/stress/causes/programs/fill.h"),
                                   std::ranges::count(head, '\n') + 1, name);
  for (std::size_t i = 0; i < variables.size(); ++i) {
    filled += source.substr(copied, variables[i].declaration_end - copied);
    filled += fmt::format(" CLOVE_UNSET({}, {})", i + 1, variables[i].name);
    copied = variables[i].declaration_end;
  }
  return filled.append(source.substr(copied));
}

}  // namespace clove::stress
