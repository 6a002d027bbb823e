#include "package/latex.hpp"

#include "text/split.hpp"

namespace clove::package {

using text::concat;
using Kind = problems::Block::Kind;

std::string latex_of(const std::vector<problems::Block>& statement, bool with_environments) {
  std::string latex;
  std::string section;  // the environments that are open
  std::string list;
  const auto change = [&latex](std::string& open, const std::string& wanted) {
    if (open == wanted) return;
    if (!open.empty()) latex += concat("\\end{", open, "}\n");
    if (!wanted.empty()) latex += concat("\n\\begin{", wanted, "}\n");
    open = wanted;
  };
  for (const auto& [kind, words] : statement) {
    change(list, kind == Kind::bullet ? "itemize" : kind == Kind::numbered ? "enumerate" : "");
    if (kind == Kind::title) {
      latex += concat("\\problemname{", words, "}\n");
    } else if (kind == Kind::heading) {
      change(section, with_environments && (words == "Input" || words == "Output") ? words : "");
      if (section.empty()) latex += concat("\n\\section*{", words, "}\n");
    } else {
      latex +=
          text::wrapped(concat(list.empty() ? "" : "\\item ", text::replaced(words, "<=", "\\le")))
              .insert(0, list.empty() ? "\n" : "");
    }
  }
  change(list, "");
  change(section, "");
  return latex;
}

}  // namespace clove::package
