#include "stress/causes/edited_build.hpp"

#include "building/cache.hpp"
#include "text/encoding.hpp"

namespace clove::stress {

std::string source_text_of(const Path& file) {
  return text::with_unix_lines(text::decoded(os::read_file(file)));
}

building::BuildOptions options_to_rebuild(const judge::Solution& solution) {
  building::BuildOptions options = solution.options;
  if (solution.program.trust == run::Trust::foreign) options.trust = run::Trust::foreign;
  return options;
}

judge::Solution build_edited(const judge::SolutionBuilder& builder, const Path& file,
                             const std::string& source, building::BuildOptions options) {
  const auto write_copy = [&](const Path& folder) {
    os::write_file(folder / file.filename(), source);
    return true;
  };
  // A build is found in the cache again only if its source has the same path.
  const building::Key key = building::Key().add("edited").add(file.filename().string()).add(source);
  std::optional<Path> folder = building::cache::find(key);
  if (!folder) folder = building::cache::make(key, write_copy);
  std::optional<run::TempDir> elsewhere;
  if (!folder) write_copy(folder.emplace(elsewhere.emplace().path()));
  // A private copy has the program's headers already, and must get no neighbour's.
  if (!options.alone && options.trust == run::Trust::own)
    options.include.insert(options.include.begin(), fs::absolute(file).parent_path());
  return builder.build(*folder / file.filename(), options);
}

}  // namespace clove::stress
