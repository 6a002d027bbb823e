#include "shape/validator/helpers.hpp"

#include <fmt/ranges.h>

#include "text/embedded.hpp"
#include "text/split.hpp"

namespace clove::shape {
namespace {

struct Helpers {
  bool is_exact = false;
  std::set<std::string> added = {};
  std::set<std::string_view> system_includes = {};
  std::string code = {};

  void add(const std::string& file) {
    constexpr std::string_view own_include = "#include \"shape/programs/";
    if (is_exact && file == "number.hpp") return add("exact_number.hpp");
    if (!added.insert(file).second) return;
    std::string own;
    for (const std::string_view line :
         text::lines_of(text::embedded("src/shape/programs/" + file))) {
      if (line.starts_with(own_include)) {
        add(text::replaced(line.substr(own_include.size()), "\"", ""));
      } else if (line.starts_with("#include")) {
        system_includes.insert(line);
      } else if (line != "#pragma once" &&
                 line.find("namespace clove::shape") == std::string_view::npos &&
                 !(line.empty() && own.ends_with("\n\n"))) {
        own.append(line) += '\n';
      }
    }
    code += fmt::format("{}\n\n", text::trimmed(own));
  }
};

}  // namespace

std::string helpers_source(const std::set<std::string>& names, bool is_exact) {
  Helpers helpers{is_exact};
  helpers.system_includes.insert("#include <optional>");
  helpers.add("reader.hpp");
  for (const std::string& name : names) helpers.add(name + ".hpp");
  helpers.add("verdict.hpp");
  return fmt::format("{}\n\n{}", fmt::join(helpers.system_includes, "\n"), helpers.code);
}

}  // namespace clove::shape
