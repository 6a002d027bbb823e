#include "building/language.hpp"

#include <algorithm>

#include "run/folders.hpp"
#include "text/embedded.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"
#include "text/yaml.hpp"

namespace clove::building {
namespace {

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

bool Language::takes_all_sources() const {
  return family->traits().has_preprocessor || std::ranges::count(build + run, "{sources}") > 0;
}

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

}  // namespace clove::building
