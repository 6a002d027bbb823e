// A Markdown statement as LaTeX, which is the one form that all judges and their tools read.
#pragma once

#include "os/archive.hpp"
#include "text/observer.hpp"

namespace clove::setter {

struct Statement {
  std::string title;  // as plain text
  std::string latex;  // the body only
  os::Files images;   // by the names that it uses
};

// `title` takes the place of the opening heading, and `fallback` serves if there is neither. Images
// are read from `folder`; throws if one is missing. What stands between dollar signs is LaTeX
// already.
Statement statement_of(std::string_view markdown, const std::string& title,
                       const std::string& fallback, const Path& folder,
                       const text::Observer::Message& warn);

}  // namespace clove::setter
