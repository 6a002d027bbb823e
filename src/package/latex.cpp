#include "package/latex.hpp"

#include "text/split.hpp"

namespace clove::package {

using Kind = builtin::Block::Kind;

std::string latex_of(const std::vector<builtin::Block>& statement, bool with_environments) {
  std::string latex;
  std::string section;  // the environments that are open
  std::string list;
  const auto change = [&latex](std::string& open, const std::string& wanted) {
    if (open == wanted) return;
    if (!open.empty()) latex += fmt::format("\\end{{{}}}\n", open);
    if (!wanted.empty()) latex += fmt::format("\n\\begin{{{}}}\n", wanted);
    open = wanted;
  };
  for (const auto& [kind, words] : statement) {
    change(list, kind == Kind::bullet ? "itemize" : kind == Kind::numbered ? "enumerate" : "");
    if (kind == Kind::title) {
      latex += fmt::format("\\problemname{{{}}}\n", words);
    } else if (kind == Kind::heading) {
      change(section, with_environments && (words == "Input" || words == "Output") ? words : "");
      if (section.empty()) latex += fmt::format("\n\\section*{{{}}}\n", words);
    } else {
      latex += text::wrapped(fmt::format("{}{}", list.empty() ? "" : "\\item ",
                                         text::replaced(words, "<=", "\\le")))
                   .insert(0, list.empty() ? "\n" : "");
    }
  }
  change(list, "");
  change(section, "");
  return latex;
}

}  // namespace clove::package
