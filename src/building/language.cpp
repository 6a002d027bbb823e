#include "building/language.hpp"

#include <unistd.h>

#include "run/folders.hpp"
#include "text/embedded.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"
#include "text/yaml.hpp"

namespace clove::building {
namespace {

bool is_executable(const Path& path) {
  std::error_code missing;
  return fs::is_regular_file(path, missing) && access(path.c_str(), X_OK) == 0;
}

const std::vector<Language>& languages() {
  static const std::vector<Language> table = [] {
    const Path file = languages_file();
    std::error_code missing;
    if (!fs::exists(fs::symlink_status(file, missing))) return built_in_languages();
    std::vector<Language> all =
        with_rows(built_in_languages(), file, os::read_file(file, text::Yaml::max_file_size));
    for (std::size_t row = built_in_languages().size(); row < all.size(); ++row)
      all[row].is_users = true;
    return all;
  }();
  return table;
}

}  // namespace

std::vector<Language> built_in_languages() {
  const std::string file = "src/building/languages.yaml";
  return with_rows({}, file, text::embedded(file));
}

Path languages_file() {
  const Path settings = run::user_folder("XDG_CONFIG_HOME", ".config");
  return settings.empty() ? settings : settings / "languages.yaml";
}

// An exact match goes first, since .C is C++ and .c is C.
const Language* language_of(const Path& source) {
  const std::string wanted = source.extension();
  if (wanted.empty()) return nullptr;
  const Language* in_another_case = nullptr;
  for (const Language& language : languages()) {
    for (const std::string& extension : language.extensions) {
      if (extension == wanted) return &language;
      if (text::lower_case(extension) == text::lower_case(wanted)) in_another_case = &language;
    }
  }
  return in_another_case;
}

std::string language_list() {
  Words names;
  for (const Language& language : languages()) {
    if (!language.extensions.empty())
      names.push_back(fmt::format("{} ({})", language.name, language.extensions[0]));
  }
  return text::printable(text::listed(names, "or"));
}

std::optional<Path> tool_on_path(const std::string& name) {
  if (name.find('/') != std::string::npos)
    return is_executable(name) ? std::optional(fs::absolute(name)) : std::nullopt;
  const char* const path = std::getenv("PATH");
  const std::string folders = text::replaced(path != nullptr ? path : "/usr/bin:/bin", ":", "\n");
  for (const Path folder : text::lines_of(folders)) {
    if (is_executable(folder / name)) return fs::absolute(folder / name);
  }
  return std::nullopt;
}

std::string find_tool(const std::string& name, std::string_view purpose) {
  if (const std::optional<Path> tool = tool_on_path(name)) return *tool;
  throw MissingTool(
      text::printable(fmt::format("cannot find {}, which is needed {}", name, purpose)));
}

Words tool_of(const Language& language) {
  const char* const chosen = std::getenv(language.variable.c_str());
  Words command;
  if (chosen != nullptr) command = is_executable(chosen) ? Words{chosen} : run::split_words(chosen);
  if (command.empty()) command = {language.build.empty() ? language.run[0] : language.build[0]};
  command[0] = find_tool(
      command[0], fmt::format("for {}; install it{}", language.name,
                              language.variable.empty() ? "" : ", or set " + language.variable));
  return command;
}

}  // namespace clove::building
