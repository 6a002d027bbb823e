// The legacy package format has no Markdown.
#pragma once

#include <string>
#include <string_view>

namespace clove::setter {

// The words of the first heading.
std::string title_of(std::string_view markdown);

// The body of a statement. What stands between dollar signs is LaTeX already.
std::string latex_of(std::string_view markdown);

}  // namespace clove::setter
