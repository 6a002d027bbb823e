#include "text/embedded.hpp"

#include <set>
#include <stdexcept>

#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::text {
namespace {

void expand(std::string_view path, std::set<std::string>& seen, std::string& source) {
  if (!seen.emplace(path).second) return;
  for (const std::string_view line : lines_of(embedded(path))) {
    const auto named = [line] { return line.substr(10, line.size() - 11); };
    if (line.starts_with("#include <clove/")) {
      expand(fmt::format("include/{}", named()), seen, source);
    } else if (line.starts_with("#include \"")) {
      expand(fmt::format("src/{}", named()), seen, source);
    } else if (line != "#pragma once") {
      source.append(line) += '\n';
    }
  }
}

}  // namespace

std::string_view embedded(std::string_view path) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == path) return file.contents;
  }
  throw std::logic_error(fmt::format("{} is not embedded", path));
}

std::string single_file_source(std::string_view path) {
  std::set<std::string> seen;
  std::string source;
  expand(path, seen, source);
  return source;
}

}  // namespace clove::text
