#include "building/family.hpp"

#include <set>
#include <utility>

#include "building/compiler.hpp"
#include "text/encoding.hpp"

namespace clove::building {

std::optional<std::string> Family::objection_to(const Language& /*row*/) const { return {}; }

std::optional<std::string> Family::unless_compiled(const Language& row) {
  if (row.build.empty()) return "this row needs the key \"build\"";
  return std::nullopt;
}

std::string Family::required_stem(std::string_view /*source*/) const { return {}; }

void Family::prepare(Build& build) const {
  use_clean_copies(build);
  if (!build.language().build.empty()) Compiler(build).compile();
  build.program.command = run_command(build, build.out);
}

// Most languages name another source by a string, as JavaScript does with "./helper", or by its
// stem after a keyword.
std::vector<Import> Family::find_imports(const Path& file, std::string_view source,
                                         const std::vector<Path>& /*folders*/,
                                         Neighbours /*neighbours*/) const {
  static const std::set<std::string_view> keywords{"import", "qualified", "require_relative",
                                                   "uses"};
  const std::string extension = file.extension();
  std::vector<Import> found;
  std::string_view before;
  for (const Token& token : tokens_of(source, traits_.syntax)) {
    const bool follows_keyword = keywords.contains(std::exchange(before, token.text));
    if (token.kind != Token::Kind::literal && !follows_keyword) continue;
    const std::string_view text =
        token.kind == Token::Kind::literal ? token.contents() : token.text;
    const std::string name(text);
    Words candidates{name};
    if (follows_keyword || name.starts_with("./") || name.starts_with("../"))
      candidates = {name, name + extension, fmt::format("{}/index{}", name, extension)};
    for (const std::string& candidate : candidates) {
      const Path path = file.parent_path() / candidate;
      if (language_of(path) != nullptr && is_file(path)) found.push_back({text, path});
    }
  }
  return found;
}

const Family& plain_family() {
  static const Family family({.name = "plain"});
  return family;
}

const Family& family_of(const Path& file) {
  const Language* const language = language_of(file);
  return language != nullptr ? *language->family : plain_family();
}

std::vector<Path> local_files_of(const Path& source, std::vector<Path> folders) {
  const Family& family = family_of(source);
  // A module's imports are sought beside the script, but a header's beside the header.
  if (!family.traits().has_preprocessor) folders = {source.parent_path()};
  std::vector<Path> files{source};
  std::set<Path> seen{fs::weakly_canonical(source)};
  for (std::size_t next = 0; next < files.size(); ++next) {
    const Path file = files[next];
    const std::string text = text::decoded(os::read_file(file));
    for (const Import& import : family.imports(file, text, folders)) {
      if (seen.insert(fs::weakly_canonical(import.file)).second) files.push_back(import.file);
    }
  }
  return files;
}

}  // namespace clove::building
