#include "load/user_config.hpp"

#include <cstdlib>

#include "building/language.hpp"
#include "run/command_line.hpp"
#include "run/folders.hpp"
#include "text/yaml.hpp"

namespace clove::load {
namespace {

// It counts from the file's folder, or with "~/" from the home folder.
Path path_in(const text::Yaml& yaml, const std::string& typed, const Path& folder,
             fs::file_type type) {
  const char* const home = std::getenv("HOME");
  Path path =
      typed.starts_with("~/") && home != nullptr ? Path(home) / typed.substr(2) : folder / typed;
  if (fs::status(path).type() != type) {
    yaml.fail(fmt::format("{} is not a {}", text::printable(path.string()),
                          type == fs::file_type::directory ? "folder" : "file"));
  }
  return path;
}

void add_flags(const text::Yaml& yaml, const std::string& extension, UserConfig& config) {
  const building::Language* const language = building::language_of("source." + extension);
  if (language == nullptr) yaml.fail("expected the extension of a language, such as cpp or py");
  try {
    config.flags[language->name] = yaml.is_list() ? yaml.words() : run::split_words(yaml.text());
  } catch (const text::Error& error) {
    yaml.fail(error.what());
  }
}

}  // namespace

std::vector<std::string> UserConfig::flags_for(const Path& source) const {
  const building::Language* const language = building::language_of(source);
  const auto found = language == nullptr ? flags.end() : flags.find(language->name);
  return found == flags.end() ? std::vector<std::string>() : found->second;
}

Path user_config_file() {
  const Path folder = run::user_folder("XDG_CONFIG_HOME", ".config");
  return folder.empty() ? folder : folder / "config.yaml";
}

UserConfig read_user_config(const Path& file) {
  if (std::error_code unknown; !fs::exists(file, unknown)) return {};
  const text::Yaml yaml(file, os::read_file(file, text::Yaml::max_file_size));
  yaml.allow_only({"flags", "include", "template"});
  yaml.refuse_repeated_keys();

  UserConfig config;
  // One compiler's flags would only break the builds of another language.
  if (const text::Yaml flags = yaml["flags"]; flags.is_map()) {
    for (const std::string& extension : flags.keys())
      add_flags(flags[extension], extension, config);
  } else if (flags) {
    for (const char* extension : {"cpp", "c"}) add_flags(flags, extension, config);
  }
  const Path folder = file.parent_path();
  if (const text::Yaml include = yaml["include"]) {
    for (const std::string& typed :
         include.is_list() ? include.words() : std::vector{include.text()})
      config.include.push_back(path_in(include, typed, folder, fs::file_type::directory));
  }
  if (const text::Yaml start = yaml["template"])
    config.template_file = path_in(start, start.text(), folder, fs::file_type::regular);
  return config;
}

}  // namespace clove::load
