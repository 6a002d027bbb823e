#include "building/families/c_toolchain.hpp"

#include <algorithm>
#include <array>

#include "building/program_files.hpp"
#include "text/embedded.hpp"

namespace clove::building {
namespace {

constexpr const char* c_server_folder = "src/quick_start/programs/";
constexpr std::array c_server_files{"server.c", "system_call.h", "reset.h", "snapshot.h"};

std::string_view c_server_file(const char* name) {
  return text::embedded(std::string(c_server_folder) + name);
}

Path write_empty_program(const Build& build, const Path& folder) {
  Path source = folder / ("empty" + build.main_file().extension().string());
  os::write_file(source, "int main(void) { return 0; }\n");
  return source;
}

// From what -v prints.
std::vector<Path> header_folders_in(std::string_view description) {
  constexpr std::string_view missing = "ignoring nonexistent directory \"";
  std::vector<Path> folders;
  bool is_in_list = false;
  for (const std::string_view line : text::lines_of(description)) {
    if (line.starts_with(missing))
      folders.push_back(
          fs::absolute(line.substr(missing.size(), line.size() - missing.size() - 1)));
    if (is_in_list && line.starts_with(' ')) folders.push_back(fs::absolute(line.substr(1)));
    is_in_list = line.ends_with("search starts here:") || (is_in_list && line.starts_with(' '));
  }
  return folders;
}

// It is compiled alone, so that the flags of a solution do not reach it.
bool compile_c_server(Compiler& compiler, const Path& folder, const Path& object) {
  for (const char* name : c_server_files) os::write_file(folder / name, c_server_file(name));
  const Words flags = text::words_of(
      "-x c -std=gnu11 -O2 -w -fPIC -ffreestanding -fno-stack-protector -fno-sanitize=all -c");
  return compiler.probe(flags + Words{folder / "server.c", "-o", object}, folder).exited_with(0);
}

}  // namespace

CDescription::CDescription(const Build& build, Compiler& compiler, Words flags) {
  const Path folder = compiler.scratch("description");
  std::erase_if(flags, [](const std::string& flag) { return is_source(flag) && is_file(flag); });
  const run::Result said = compiler.probe(
      Words{"-E", "-v"} + compiler.arguments({write_empty_program(build, folder)}, folder, flags),
      folder);
  header_folders = header_folders_in(said.errors);
  if (said.exited_with(0) && !header_folders.empty())
    text = text::replaced(said.errors, folder.string(), "");
  // Clang tells its own folder too, though nothing depends on it.
  text = text::replaced(text, "-dir=" + fs::current_path().string(), "");
}

CLinking::CLinking(const Build& build, Compiler& compiler) {
  // Most flags have no bearing on this, and so need no trials of their own.
  Words flags = compiler.flags();
  std::erase_if(flags, [](const std::string& flag) {
    return !flag.starts_with("-f") && !flag.starts_with("-m") && !flag.starts_with("-stdlib");
  });
  const bool is_sanitized =
      build.options.sanitize || std::ranges::any_of(compiler.chosen_words(), [](const auto& word) {
        return word.starts_with("-fsanitize");
      });
  const Path found = compiler.scratch("linking");
  const Path object = found / "clove_server.o";

  run::Result last_trial;
  const auto try_out = [&] {
    const Path folder = compiler.scratch("trials");
    const Words rest = compiler.arguments({write_empty_program(build, folder)}, folder, flags);
    const auto links = [&](const Words& words) {
      last_trial = compiler.probe(words + rest, folder);
      return last_trial.exited_with(0);
    };
    const Path draft = folder / object.filename();
    if (!compile_c_server(compiler, folder, draft)) return links({});
    if (!is_sanitized && links({draft, "-static", "-Wl,--cref,--warn-common"}))
      os::write_file(found / "static", "");
    else if (!links({draft}))
      return links({});
    fs::rename(draft, object);
    return true;
  };
  Key key = compiler.tool_key().value_or(Key());
  key.add(c_server_key().text()).add(compiler.arguments({build.language().name}, "", flags));
  const bool links = compiler.tool_key() ? cache::fetch_or_fill(key, found, try_out) : try_out();
  if (!links && is_sanitized) {
    throw MissingTool(fmt::format("{} cannot build with sanitizers; install their runtime:\n{}",
                                  text::printable(build.tool[0]),
                                  text::trimmed(run::tail_of(last_trial.errors))));
  }
  if (is_file(object)) server = object;
  can_be_static = is_file(found / "static");
}

Key c_server_key() {
  Key key;
  for (const char* name : c_server_files) key.add(c_server_file(name));
  return key;
}

}  // namespace clove::building
