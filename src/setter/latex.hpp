// A Markdown statement as LaTeX, which is the one form that all judges and their tools read.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "os/archive.hpp"
#include "text/observer.hpp"

namespace clove::setter {

struct Statement {
  std::string title;     // as plain text, on one line
  std::string markdown;  // without its comments
  std::string latex;     // the body only
  os::Files images;      // by the names that it uses
  std::vector<Path> image_files;
};

// `title` takes the place of the opening heading, and `fallback` serves if there is neither; both
// are plain text. Throws unless each image lies in `folder`. What stands between dollar signs in
// the Markdown is LaTeX already.
Statement statement_of(std::string_view markdown, const std::string& title,
                       const std::string& fallback, const Path& folder,
                       const text::Observer::Message& warn);

}  // namespace clove::setter
