// Files of the source tree that the build puts inside the program.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clove::text {

struct EmbeddedFile {
  std::string_view path;  // from the project's root
  std::string_view contents;
};

// Sorted by path. The build generates this function.
std::vector<EmbeddedFile> embedded_files();

std::string_view embedded(std::string_view path);

// An embedded C++ file with its `#include "..."` headers written into it, so that it compiles
// alone.
std::string single_file_source(std::string_view path);

}  // namespace clove::text
