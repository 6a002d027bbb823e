#include "load/helpers.hpp"

#include <algorithm>

namespace clove::load {

std::optional<run::Program> HelperBuilder::build(const Path& file, std::string_view role) const {
  if (file.empty()) return std::nullopt;
  observer_.progress([role] { return fmt::format("compiling the {}", role); });
  origin_.files_read.push_back(file);
  try {
    building::BuildOptions options;
    options.include = settings_.build.include;
    run::Program program = building::build(file, options);
    std::ranges::copy(program.local_files, std::back_inserter(origin_.files_read));
    return program;
  } catch (const building::CompileError& error) {
    throw text::Error(fmt::format("the {} {}", role, error.what()));
  }
}

}  // namespace clove::load
