#include "building/build.hpp"

#include <algorithm>

#include "text/encoding.hpp"

namespace clove::building {

std::vector<Path> use_clean_copies(Build& build, std::string (*heading)(const std::string&)) {
  const Language& language = build.language();
  std::vector<Path> left_behind;
  for (std::string& file : build.sources.files) {
    const Path original = build.sources.directory / file;
    const std::string bytes = os::read_file(original);
    const std::string source = text::decoded(bytes);
    const std::string extension = original.extension();
    const bool is_misnamed =
        !language.build.empty() && std::ranges::count(language.extensions, extension) == 0;
    if (bytes.ends_with(source) && !is_misnamed) continue;

    Path copy = build.home() / "copies" / original.filename();
    if (is_misnamed) copy.replace_extension(language.extensions[0]);
    fs::create_directory(copy.parent_path());
    os::write_file(copy, heading != nullptr ? heading(file) + source : source);
    file = copy;
    left_behind.push_back(original.parent_path());
  }
  return left_behind;
}

Words runtime_of(const Build& build) {
  const Language& language = build.language();
  const std::string& name = language.run[0];
  if (!run::placeholders_in(name).empty()) return {};
  if (language.build.empty() || language.build[0] == name) return build.tool;
  // A compiler's own runtime is often beside it, and the one on PATH may be of another version.
  const Path beside = fs::canonical(build.tool[0]).replace_filename(name);
  return {find_tool(tool_on_path(beside).value_or(name), "to run " + language.name)};
}

Words run_command(const Build& build, const Path& out) {
  const Language& language = build.language();
  Words files;
  for (const std::string& file : build.sources.files)
    files.push_back((build.sources.directory / file).lexically_normal());
  Words command = run::filled_in(language.run, {{"{source}", {files[0]}},
                                                {"{sources}", files},
                                                {"{out}", {out}},
                                                {"{flags}", build.options.flags}});
  if (const Words runtime = runtime_of(build); !runtime.empty())
    return runtime + Words(command.begin() + 1, command.end());
  if (fs::exists(command[0])) return command;
  throw text::Error(
      text::printable(fmt::format("cannot run {}: the build of {} made no {}", build.sources.name,
                                  language.name, language.run[0])));
}

}  // namespace clove::building
