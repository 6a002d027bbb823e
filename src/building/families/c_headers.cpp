#include "building/families/c_headers.hpp"

#include <set>

#include "building/paths.hpp"
#include "building/toolchain.hpp"

namespace clove::building {
namespace {

struct HeaderName {
  std::string_view name;  // empty if a macro gives it
  bool is_quoted = false;
  bool is_included = false;  // and not only asked about
};

// After #include, #include_next and #embed, and in __has_include(...).
std::vector<HeaderName> headers_named_in(std::string_view line) {
  // In this syntax a directive is scanned like any other line.
  const std::vector<Token> tokens = tokens_of(line, Syntax::braces);
  std::vector<HeaderName> names;
  for (std::size_t at = 2; at < tokens.size(); ++at) {
    const Token& before = tokens[at - 1];
    const bool is_included = at == 2 && tokens[0] == "#" &&
                             (before == "include" || before == "include_next" || before == "embed");
    if (!is_included && !(before == "(" && tokens[at - 2].text.starts_with("__has_include")))
      continue;
    const Token& first = tokens[at];
    const std::string_view rest(first.text.end(), line.end());
    if (first.kind == Token::Kind::literal)
      names.push_back({first.contents(), true, is_included});
    else if (first != "__FILE__")
      names.push_back({first == "<" ? rest.substr(0, rest.find('>')) : "", false, is_included});
  }
  return names;
}

// It is often installed like a header of the system, but no judge has it.
std::vector<Path> usual_places_of_testlib() {
  std::vector<Path> folders = folders_in_variable("CPATH");
  append(folders, folders_in_variable("CPLUS_INCLUDE_PATH"));
  append(folders, {"/usr/local/include", "/usr/include"});
  return folders;
}

// If a folder on the way is missing, it stands for all that could appear in it.
Path first_missing_part(Path path, const Path& name) {
  for (const Path& part : name) {
    if (std::error_code missing; !fs::exists(path /= part, missing)) break;
  }
  return path;
}

}  // namespace

std::vector<Import> local_headers(const Path& file, std::string_view source,
                                  const std::vector<Path>& folders) {
  std::vector<Import> found;
  for (const Token& token : tokens_of(source, Syntax::c)) {
    if (token.kind != Token::Kind::directive) continue;
    for (const HeaderName& header : headers_named_in(token.text)) {
      std::vector<Path> places = folders;
      if (header.is_quoted) places.insert(places.begin(), file.parent_path());
      if (Path(header.name).filename() == "testlib.h") append(places, usual_places_of_testlib());
      const auto place = std::ranges::find_if(
          places, [&header](const Path& folder) { return is_file(folder / header.name); });
      if (header.is_included && place != places.end())
        found.push_back({token.text, *place / header.name});
    }
  }
  return found;
}

Watched with_places_of_headers(const std::vector<Path>& read,
                               const std::vector<Path>& search_folders,
                               const std::vector<Path>& installed) {
  std::set<std::string> names;
  std::set<Path> places(read.begin(), read.end());
  for (const Path& file : read) {
    const bool is_local = !is_installed(file, installed);
    const std::string text = os::read_file(file);
    if (is_local && mentions(text, {".incbin", "__DATE__", "__TIME"})) return std::nullopt;
    names.insert(file.filename());  // a flag may have named it
    for (const std::string_view line : text::lines_of(text)) {
      if (!mentions(line, {"include", "embed"})) continue;
      for (const HeaderName& header : headers_named_in(line)) {
        if (header.name.empty() && is_local) return std::nullopt;
        if (header.name.empty()) continue;
        names.emplace(header.name);
        if (header.is_quoted) places.insert(first_missing_part(file.parent_path(), header.name));
      }
    }
  }
  for (const Path& folder : search_folders) {
    if (std::error_code missing; !fs::exists(folder, missing)) {
      places.insert(folder);
      continue;
    }
    for (const std::string& name : names) places.insert(first_missing_part(folder, name));
  }
  return std::vector(places.begin(), places.end());
}

}  // namespace clove::building
