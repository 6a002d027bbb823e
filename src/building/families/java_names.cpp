#include "building/families/java_names.hpp"

#include <algorithm>
#include <cctype>
#include <utility>
#include <vector>

#include "text/strings.hpp"

namespace clove::building {
namespace {

// Names, braces and semicolons, without comments and quoted text.
std::vector<std::string> java_tokens(std::string_view source) {
  std::vector<std::string> tokens;
  const auto in_name = [](char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || byte == '$' ||
           byte == '.' || (byte & 0x80) != 0;
  };
  for (std::size_t at = 0; at < source.size(); ++at) {
    const char first = source[at];
    if (source.substr(at, 2) == "//") {
      at = std::min(source.find('\n', at), source.size());
    } else if (source.substr(at, 2) == "/*") {
      at = std::min(source.find("*/", at + 2), source.size()) + 1;
    } else if (source.substr(at, 3) == R"(""")") {
      at = std::min(source.find(R"(""")", at + 3), source.size()) + 2;
    } else if (first == '"' || first == '\'') {
      while (++at < source.size() && source[at] != first) at += source[at] == '\\';
    } else if (in_name(first) && at > 0 && in_name(source[at - 1]) && !tokens.empty()) {
      tokens.back() += first;
    } else if (!text::is_space(first)) {
      tokens.emplace_back(1, first);
    }
  }
  return tokens;
}

// Whether `void main(String[] arguments)` starts at `at`. A helper may be called main too.
bool declares_main(const std::vector<std::string>& tokens, std::size_t at) {
  if (at + 3 >= tokens.size() || tokens[at] != "void" || tokens[at + 1] != "main") return false;
  const std::string& type = tokens[at + 3];
  return type == "final" || type.starts_with("String") || type.starts_with("java.lang.String");
}

}  // namespace

JavaNames java_names(std::string_view source) {
  std::string package;
  std::string outer_class;
  std::string public_class;
  std::vector<std::string> with_main;
  bool is_public = false;
  int depth = 0;
  const std::vector<std::string> tokens = java_tokens(source);
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const std::string& token = tokens[i];
    depth += token == "{" ? 1 : token == "}" ? -1 : 0;
    if (depth == 1 && declares_main(tokens, i)) with_main.push_back(outer_class);
    if (depth != 0) continue;
    if (token == "package") package = tokens[i + 1] + '.';
    is_public |= token == "public";
    if (token == "class" || token == "interface" || token == "enum" || token == "record") {
      outer_class = tokens[i + 1];
      if (std::exchange(is_public, false)) public_class = outer_class;
    }
  }
  if (with_main.empty()) return {"", public_class};
  for (const std::string& favourite : {public_class, std::string("Main")}) {
    if (std::ranges::find(with_main, favourite) != with_main.end())
      return {package + favourite, public_class};
  }
  return {package + with_main[0], public_class};
}

}  // namespace clove::building
