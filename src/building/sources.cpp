#include "building/sources.hpp"

#include "text/split.hpp"

namespace clove::building {
namespace {

std::string shown_log(std::string_view compiler_words) {
  return text::printable(text::shortened(text::trimmed(compiler_words), 4000), "\n\t");
}

}  // namespace

CompileError::CompileError(const std::string& name, std::string_view compiler_words)
    : Error(fmt::format("{} does not compile:\n{}", text::printable(name),
                        shown_log(compiler_words))),
      log(shown_log(compiler_words)) {}

const std::string& Sources::main_file() const {
  for (const std::string& file : files) {
    if (Path(file).lexically_normal() == Path(entry_point).lexically_normal()) return file;
  }
  for (const char* stem : {"__main__", "main"}) {
    for (const std::string& file : files) {
      if (Path(file).lexically_normal().replace_extension() == stem) return file;
    }
  }
  return files.front();
}

}  // namespace clove::building
