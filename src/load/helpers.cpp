#include "load/helpers.hpp"

namespace clove::load {

std::optional<run::Program> HelperBuilder::build(const Path& file, std::string_view role) const {
  if (file.empty()) return std::nullopt;
  observer_.progress([role] { return fmt::format("compiling the {}", role); });
  origin_.files_read.push_back(file);
  try {
    building::BuildOptions options;
    options.include = settings_.build.include;
    return building::build(file, options);
  } catch (const building::CompileError& error) {
    throw text::Error(fmt::format("the {} {}", role, error.what()));
  }
}

}  // namespace clove::load
