#include "setter/latex.hpp"

#include <cmark.h>

#include <memory>

#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::setter {

std::string title_of(std::string_view markdown) {
  if (!markdown.starts_with("# ")) return {};
  return std::string(text::trimmed(markdown.substr(2, markdown.find('\n') - 2)));
}

std::string latex_of(std::string_view markdown) {
  // The library knows no formulas and would escape them, so it gets a plain word for each.
  const auto stand_in = [](std::size_t number) { return fmt::format("CloveFormula{}X", number); };
  std::vector<std::string_view> formulas;
  std::string prose;
  for (std::size_t end = 0;
       (end = markdown.find('$', markdown.find('$') + 1)) != std::string::npos;) {
    const std::size_t start = markdown.find('$');
    prose.append(markdown.substr(0, start)) += stand_in(formulas.size());
    formulas.push_back(markdown.substr(start, end + 1 - start));
    markdown.remove_prefix(end + 1);
  }
  prose += markdown;

  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
      cmark_parse_document(prose.data(), prose.size(), 0), cmark_node_free);
  const std::unique_ptr<char, decltype(&free)> rendered(cmark_render_latex(document.get(), 0, 0),
                                                        free);
  std::string latex = text::replaced(rendered.get(), "\\section{", "\\problemname{");
  latex = text::replaced(latex, "\\subsection{", "\\section*{");
  for (std::size_t i = 0; i < formulas.size(); ++i)
    latex = text::replaced(latex, stand_in(i), text::replaced(formulas[i], "<=", "\\le"));
  return latex;
}

}  // namespace clove::setter
