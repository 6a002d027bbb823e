#include "building/families/c_compiler.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "building/compiler.hpp"
#include "text/embedded.hpp"
#include "text/split.hpp"

namespace clove::building {
namespace {

constexpr std::array c_server_files{"server.c", "system_call.h", "reset.h", "snapshot.h"};
constexpr std::string_view references_title = "Cross Reference Table";

std::string_view c_server_file(std::string_view name) {
  return text::embedded(fmt::format("src/quick_start/programs/{}", name));
}

// In a static program, a global called getenv or index takes the place of the library's own, even
// for the library. In the linker's table, a symbol's line names the file that defines it, and the
// indented lines below it name the files that use it.
bool shadows_library(std::string_view references) {
  bool is_programs = false;
  for (const std::string_view line : text::lines_of(references)) {
    if (line.starts_with(' ')) {
      if (is_programs && mentions(line, {".a("})) return true;
    } else {
      // A plain C name is padded with spaces. C++ lets a program replace such as operator new.
      const std::string_view name = line.substr(0, line.find("  "));
      is_programs = !mentions(line, {".a("}) && !name.starts_with('_') && name != "main" &&
                    name.find_first_of(" .:(<") == std::string_view::npos;
    }
  }
  return false;
}

class CCompilation {
 public:
  CCompilation(const Sources& sources, const BuildOptions& options, run::Runner& runner, Path out)
      : sources_(sources),
        options_(options),
        compiler_(sources, options),
        runner_(runner),
        out_(std::move(out)) {}

  run::Result run() {
    const Words server = options_.once ? Words{} : server_object();
    const Words shortcuts = server + precompiled_header();
    const auto failed_for = [this](std::initializer_list<std::string_view> signs) {
      return !result_.exited_with(0) && mentions(result_.errors, signs);
    };

    bool is_static = !is_sanitized() && !options_.once;
    if (is_static) {
      attempt(shortcuts + Words{"-static", "-Wl,--cref,--warn-common"});
      is_static = !failed_for({"ld returned", "linker", "-static"}) && !has_name_clash_;
    }
    if (!is_static) attempt(shortcuts);
    if (failed_for({"clove_server", "PCH", "precompiled", ".gch"})) {
      attempt({});
    } else if (result_.exited_with(0) && !server.empty()) {
      os::write_file(out_ / forks_mark, "");
      if (is_static) os::write_file(out_ / resets_mark, "");
    }
    if (is_sanitized() &&
        failed_for({"cannot find -lasan", "cannot find -lubsan", "libasan", "libubsan",
                    "libclang_rt.", "to '-fsanitize", "to ‘-fsanitize", "option '-fsanitize"})) {
      throw MissingTool(fmt::format("{} cannot build with sanitizers; install their runtime:\n{}",
                                    text::printable(compiler_.tool()[0]),
                                    text::trimmed(run::tail_of(result_.errors))));
    }
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool is_sanitized() const {
    return options_.sanitize || std::ranges::any_of(compiler_.users_words(), [](const auto& word) {
             return word.starts_with("-fsanitize");
           });
  }

  // The included files go to stdout, because in a file each source would overwrite the list before.
  void attempt(Words words) {
    for (const Path& folder : options_.include) words = words + Words{"-I", fs::absolute(folder)};
    words = words + Words{"-MD", "-MT", "program", "-MF", "-"};
    result_ = compiler_.invoke(runner_, words + compiler_.arguments(sources_.files, out_));
    const std::string printed = std::exchange(result_.output, {});
    if (!result_.exited_with(0)) return;
    const std::size_t table = std::min(printed.find(references_title), printed.size());
    os::write_file(out_ / "program.d", printed.substr(0, table));
    has_name_clash_ = mentions(result_.errors, {"overriding common", "overridden by"}) ||
                      shadows_library(std::string_view(printed).substr(table));
  }

  // It is compiled alone, so that the flags of a solution do not reach it.
  Words server_object() {
    const Path folder = runner_.folder() / "server";
    const Path object = folder / "clove_server.o";
    const Key key = compiler_.tool_key().add(c_server_key().text());
    fs::create_directory(folder);
    if (cache::fetch(key, folder)) return {object};
    for (const char* name : c_server_files)
      os::write_file(runner_.folder() / name, c_server_file(name));
    const Words flags = text::words_of(
        "-x c -std=gnu11 -O2 -w -fPIC -ffreestanding -fno-stack-protector -fno-sanitize=all -c");
    if (!compiler_.invoke(runner_, flags + Words{runner_.folder() / "server.c", "-o", object})
             .exited_with(0)) {
      return {};
    }
    cache::store(key, folder);
    return {object};
  }

  // The flags with which GCC finds <bits/stdc++.h> ready. Clang does not look for it that way, and
  // a user's flags can name headers whose changes it would hide.
  Words precompiled_header() {
    const auto names_files = [](const std::string& flag) {
      return flag.starts_with("-I") || flag.starts_with("-i") || !flag.starts_with('-');
    };
    const auto is_clang = [](const std::string& word) {
      const std::optional<Path> tool = tool_on_path(word);
      return tool && mentions(fs::canonical(*tool).filename().string(), {"clang"});
    };
    const auto uses_it = [this](const std::string& file) {
      return mentions(os::read_file(sources_.directory / file), {"bits/stdc++.h"});
    };
    if (sources_.language->code != "cpp" || std::ranges::any_of(compiler_.tool(), is_clang) ||
        std::ranges::any_of(options_.flags, names_files) ||
        std::ranges::none_of(sources_.files, uses_it)) {
      return {};
    }
    const Key key = compiler_.command_key().add("bits/stdc++.h");
    std::optional<Path> folder = cache::find(key);
    if (!folder) folder = cache::make(key, [this](const Path& draft) { return precompile(draft); });
    if (!folder || includes_replace_any(prerequisites_in(*folder / "all.d"))) return {};
    return {"-I", *folder};
  }

  bool precompile(const Path& folder) {
    fs::create_directory(folder / "bits");
    os::write_file(folder / "all.h", "#include <bits/stdc++.h>\n");
    const Words header{"-c", "-MD", "-MF", folder / "all.d", "-x", "c++-header", folder / "all.h"};
    if (!compiler_.invoke(runner_, compiler_.arguments(header, folder)).exited_with(0))
      return false;
    fs::rename(folder / "program", folder / "bits/stdc++.h.gch");
    return true;
  }

  // Whether a folder of --include has its own version of one of these headers, or of their folders.
  [[nodiscard]] bool includes_replace_any(const Words& headers) const {
    std::set<std::string> own_names;
    for (const Path& folder : options_.include) {
      for (std::string& name : run::names_in(folder)) own_names.insert(std::move(name));
    }
    return !own_names.empty() && std::ranges::any_of(headers, [&own_names](const Path& header) {
      return own_names.contains(header.filename()) ||
             own_names.contains(header.parent_path().filename());
    });
  }

  const Sources& sources_;
  const BuildOptions& options_;
  Compiler compiler_;
  run::Runner& runner_;
  Path out_;
  run::Result result_;  // of the last attempt
  bool has_name_clash_ = false;
};

}  // namespace

run::Result compile_c(const Sources& sources, const BuildOptions& options, run::Runner& runner,
                      const Path& out) {
  return CCompilation(sources, options, runner, out).run();
}

Key c_server_key() {
  Key key;
  for (const char* name : c_server_files) key.add(c_server_file(name));
  return key;
}

}  // namespace clove::building
