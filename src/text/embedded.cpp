#include "text/embedded.hpp"

#include <stdexcept>

#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::text {

std::string_view embedded(std::string_view path) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == path) return file.contents;
  }
  throw std::logic_error(fmt::format("{} is not embedded", path));
}

std::string single_file_source(std::string_view path) {
  constexpr std::string_view include = "#include \"";
  std::string source;
  for (const std::string_view line : lines_of(embedded(path))) {
    if (line.starts_with(include)) {
      source += embedded("src/" + replaced(line.substr(include.size()), "\"", ""));
    } else {
      source.append(line) += '\n';
    }
  }
  return source;
}

}  // namespace clove::text
