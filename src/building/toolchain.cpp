#include "building/toolchain.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "building/paths.hpp"
#include "run/program.hpp"
#include "text/split.hpp"

namespace clove::building {
namespace {

bool is_executable(const Path& path) { return is_file(path) && access(path.c_str(), X_OK) == 0; }

std::string usual_tool(const Language& language) {
  return language.build.empty() ? language.run[0] : language.build[0];
}

}  // namespace

std::optional<Path> tool_on_path(const std::string& name) {
  if (name.find('/') != std::string::npos)
    return is_executable(name) ? std::optional(fs::absolute(name)) : std::nullopt;
  for (const Path& folder : folders_in_variable("PATH", "/usr/bin:/bin")) {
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
  if (command.empty()) command = {usual_tool(language)};
  command[0] = find_tool(
      command[0], fmt::format("for {}; install it{}", language.name,
                              language.variable.empty() ? "" : ", or set " + language.variable));
  return command;
}

Key files_key(const Words& tool) {
  Key key;
  for (const std::string& word : tool) {
    key.add(word);
    if (const std::optional<Path> file = tool_on_path(word)) {
      key.add(fmt::format("{} {} {}", fs::canonical(*file).string(), fs::file_size(*file),
                          fs::last_write_time(*file).time_since_epoch().count()));
    }
  }
  return key;
}

// A version manager's shim is a script, or a link to the manager itself.
bool is_wrapper(const Words& tool) {
  const std::string real_name = fs::canonical(tool[0]).filename();
  return tool.size() > 1 || run::interpreter_of(tool[0]) ||
         real_name.find(Path(tool[0]).filename()) == std::string::npos;
}

std::vector<Path> installation_at(const Path& prefix) {
  const char* const variable = std::getenv("HOME");
  const Path home = fs::weakly_canonical(variable != nullptr ? variable : "/");
  const Path folder = fs::weakly_canonical(prefix);
  const bool holds_users_files = lies_in(home / ".local", folder) ||
                                 lies_in("/usr/local", folder) ||
                                 lies_in(fs::current_path(), folder);
  if (!holds_users_files) return {folder};
  std::vector<Path> parts;
  for (const char* name : {"bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"})
    parts.push_back(folder / name);
  return parts;
}

// A `bin` with no libraries beside it, such as ~/.cargo/bin, only collects programs.
std::vector<Path> installation_of(const Words& tool) {
  std::vector<Path> paths;
  for (const std::string& word : tool) {
    const std::optional<Path> named = tool_on_path(word);
    if (!named) continue;
    paths.push_back(*named);
    for (const Path& folder : {named->parent_path(), fs::canonical(*named).parent_path()}) {
      const Path prefix = folder.parent_path();
      std::error_code missing;
      if ((folder.filename() == "bin" || folder.filename() == "shims") &&
          (fs::exists(prefix / "lib", missing) || fs::exists(prefix / "libexec", missing)))
        append(paths, installation_at(prefix));
    }
  }
  return paths;
}

bool is_installed(const Path& file, const std::vector<Path>& installations) {
  const auto holds_it = [&file](const Path& folder) { return lies_in(file, folder); };
  return holds_it("/usr/include") || holds_it("/usr/lib") ||
         std::ranges::any_of(installations, holds_it);
}

// The script's author chooses its first line, so that can only name what is on PATH.
std::vector<Path> installations_for_script(const Path& script) {
  Words tools;
  for (const Path word : text::words_of(run::interpreter_of(script).value_or("")))
    tools.push_back(word.filename());
  for (const Language& language : built_in_languages()) tools.push_back(usual_tool(language));
  return installation_of(tools);
}

}  // namespace clove::building
