#include "building/families/python_imports.hpp"

#include <algorithm>
#include <set>

#include "building/paths.hpp"
#include "text/encoding.hpp"

namespace clove::building {
namespace {

// `from ..a.b import c` has two dots and the parts a, b and c, since c may be a module too.
struct ModuleName {
  std::size_t dots = 0;
  std::vector<std::string_view> parts;
};

class ImportReader {
 public:
  explicit ImportReader(const std::vector<Token>& tokens) : tokens_(tokens) {}

  std::vector<ModuleName> run() {
    while (at_ < tokens_.size()) {
      ModuleName from;
      const bool has_from = take("from");
      while (has_from && take(".")) ++from.dots;
      if (has_from) read_parts(from);
      if (take("import"))
        read_list(from);
      else if (!has_from)
        ++at_;
    }
    return std::move(found_);
  }

 private:
  bool take(std::string_view text) {
    const bool is_next = at_ < tokens_.size() && tokens_[at_] == text;
    at_ += is_next;
    return is_next;
  }

  void read_parts(ModuleName& name) {
    while (at_ < tokens_.size() && tokens_[at_].kind == Token::Kind::name &&
           tokens_[at_] != "import") {
      name.parts.push_back(tokens_[at_++].text);
      if (!take(".")) return;
    }
  }

  void read_list(const ModuleName& from) {
    take("(");
    do {
      take("\\");
      read_parts(found_.emplace_back(from));
      if (take("as")) ++at_;
    } while (take(","));
  }

  const std::vector<Token>& tokens_;
  std::size_t at_ = 0;
  std::vector<ModuleName> found_;
};

// The folders that strings name, as "../lib" does, or os.path.join(here, "..", "lib").
std::vector<Path> folders_named_in(const std::vector<Token>& tokens, const Path& beside) {
  std::vector<Path> folders;
  Path folder;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].kind != Token::Kind::literal) continue;
    const bool goes_on = at > 1 && tokens[at - 2].kind == Token::Kind::literal &&
                         (tokens[at - 1] == "," || tokens[at - 1] == "/");
    const bool is_appended = at > 0 && tokens[at - 1] == "+";
    const Path name = tokens[at].contents();
    folder = (goes_on ? folder : beside) / (is_appended ? name.relative_path() : name);
    if (std::error_code missing; fs::is_directory(folder, missing)) folders.push_back(folder);
  }
  return folders;
}

}  // namespace

std::vector<Import> python_imports(const Path& file, std::string_view source,
                                   std::vector<Path> folders) {
  const std::vector<Token> tokens = tokens_of(source, Syntax::script);
  folders.insert(folders.begin(), file.parent_path());
  if (mentions(source, {"sys.path"})) append(folders, folders_named_in(tokens, file.parent_path()));

  std::vector<Import> found;
  for (const ModuleName& name : ImportReader(tokens).run()) {
    const std::size_t found_before = found.size();
    for (Path path : folders) {
      for (std::size_t up = 1; up < name.dots; ++up) path /= "..";
      for (const std::string_view part : name.parts) {
        path /= part;
        for (const Path& module : {path / "__init__.py", Path(path.string() + ".py")}) {
          if (is_file(module)) found.push_back({name.parts[0], module});
        }
      }
      if (name.dots > 0 || found.size() > found_before) break;
    }
  }
  return found;
}

bool uses_definition_from(std::string_view source, const Import& module) {
  const std::vector<Token> tokens = tokens_of(source, Syntax::script);
  std::set<std::string_view> taken;
  for (const ModuleName& name : ImportReader(tokens).run()) {
    if (name.parts.size() > 1 && name.parts[0] == module.text) taken.insert(name.parts[1]);
  }
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    if (tokens[at] == module.text && tokens[at + 1] == ".") taken.insert(tokens[at + 2].text);
  }
  const std::string code = text::decoded(os::read_file(module.file));
  const std::vector<Token> theirs = tokens_of(code, Syntax::script);
  const auto defines = [&](const Token& keyword, const Token& name) {
    const auto offset = static_cast<std::size_t>(keyword.text.data() - code.data());
    const bool is_at_top = offset == 0 || code[offset - 1] == '\n';
    return (keyword == "def" || keyword == "class") && is_at_top && taken.contains(name.text);
  };
  return std::ranges::adjacent_find(theirs, defines) != theirs.end();
}

}  // namespace clove::building
