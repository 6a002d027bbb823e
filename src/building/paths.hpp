// Small questions about paths and texts that the whole room asks.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <initializer_list>
#include <set>
#include <string_view>
#include <vector>

#include "os/files.hpp"
#include "text/split.hpp"

namespace clove::building {

// False too if the path is no possible name, as a word from a source may be.
inline bool is_file(const Path& path) {
  std::error_code missing;
  return fs::is_regular_file(path, missing);
}

inline bool is_header(const Path& file) {
  static const std::set<Path> extensions{".h",   ".hh",  ".hpp", ".hxx",
                                         ".inc", ".inl", ".ipp", ".tcc"};
  return extensions.contains(file.extension());
}

// By their names alone. A folder lies in itself.
inline bool lies_in(const Path& path, const Path& folder) {
  const Path way = path.lexically_normal().lexically_relative(folder.lexically_normal());
  return !way.empty() && *way.begin() != "..";
}

// Those of a variable such as PATH.
inline std::vector<Path> folders_in_variable(const char* name, const char* if_unset = "") {
  const char* const value = std::getenv(name);
  const std::string lines = text::replaced(value != nullptr ? value : if_unset, ":", "\n");
  const std::vector<std::string_view> folders = text::lines_of(lines);
  return {folders.begin(), folders.end()};
}

inline void append(std::vector<Path>& paths, const std::vector<Path>& more) {
  paths.insert(paths.end(), more.begin(), more.end());
}

inline bool mentions(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts,
                             [text](auto part) { return text.find(part) != std::string::npos; });
}

}  // namespace clove::building
