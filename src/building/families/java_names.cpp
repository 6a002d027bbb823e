#include "building/families/java_names.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "building/source_code.hpp"

namespace clove::building {
namespace {

using JavaTokens = std::span<const Token>;

// A helper may be called main too. Since Java 25, one with no parameters starts a program if there
// is none that takes the arguments.
enum class MainMethod { none, without_parameters, with_arguments };

MainMethod main_method_at(JavaTokens rest) {
  if (rest.size() < 4 || rest[0] != "void" || rest[1] != "main") return MainMethod::none;
  if (rest[3] == ")") return MainMethod::without_parameters;
  const bool takes_strings = rest[3] == "final" || rest[3] == "String" || rest[3] == "java";
  return takes_strings ? MainMethod::with_arguments : MainMethod::none;
}

// Such as "a.b.", from the tokens after `package`.
std::string package_prefix(JavaTokens rest) {
  std::string prefix;
  for (std::size_t at = 0; at < rest.size() && rest[at] != ";"; ++at) prefix += rest[at].text;
  return prefix + '.';
}

std::string favourite_among(const std::vector<std::string>& classes,
                            const std::string& public_class) {
  if (std::ranges::count(classes, public_class) > 0) return public_class;
  return std::ranges::count(classes, "Main") > 0 ? "Main" : classes[0];
}

}  // namespace

JavaNames java_names(std::string_view source) {
  std::string package;
  std::string outer_class;
  std::string public_class;
  std::vector<std::string> with_main;
  std::vector<std::string> with_short_main;
  bool is_public = false;
  int depth = 0;
  const std::vector<Token> tokens = tokens_of(source, Syntax::braces);
  for (JavaTokens rest = tokens; rest.size() > 1; rest = rest.subspan(1)) {
    const Token& token = rest[0];
    depth += token == "{" ? 1 : token == "}" ? -1 : 0;
    if (const MainMethod main = main_method_at(rest); main != MainMethod::none && depth <= 1) {
      if (depth == 0) return {"Main", "Main"};
      (main == MainMethod::with_arguments ? with_main : with_short_main).push_back(outer_class);
    }
    if (depth != 0) continue;
    if (token == "package" && package.empty()) package = package_prefix(rest.subspan(1));
    is_public |= token == "public";
    if ((token == "class" || token == "interface" || token == "enum" || token == "record") &&
        rest[1].kind == Token::Kind::name) {
      outer_class = rest[1].text;
      if (std::exchange(is_public, false)) public_class = outer_class;
    }
  }
  if (with_main.empty()) with_main = with_short_main;
  if (with_main.empty()) return {"", public_class};
  return {package + favourite_among(with_main, public_class), public_class};
}

}  // namespace clove::building
