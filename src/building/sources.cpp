#include "building/sources.hpp"

#include "text/split.hpp"

namespace clove::building {

std::string shown_log(std::string_view compiler_words) {
  return text::printable(text::shortened(text::trimmed(compiler_words), 4000), "\n\t");
}

CompileError::CompileError(const std::string& name, std::string_view compiler_words)
    : Error(fmt::format("{} does not compile:\n{}", text::printable(name),
                        shown_log(compiler_words))),
      log(shown_log(compiler_words)) {}

}  // namespace clove::building
