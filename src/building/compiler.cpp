#include "building/compiler.hpp"

#include <algorithm>

#include "building/families/c_compiler.hpp"
#include "text/split.hpp"

namespace clove::building {
namespace {

// Such flags make the compiler read files of which it gives no list.
bool hides_files(const std::string& flag) {
  for (const char* start : {"@", "-L", "-T", "-Wl,", "-Xlinker", "--extern", "-cp", "-classpath",
                            "--class-path", "-sourcepath"}) {
    if (flag.starts_with(start)) return true;
  }
  return false;
}

// A wrapper gives these codes if it cannot start the real tool. Some tools say so only in words.
bool never_started(const run::Result& compiler) {
  return compiler.exited_with(126) || compiler.exited_with(127) ||
         mentions(
             compiler.output + compiler.errors,
             {"rustup could not choose", "error: toolchain '", "build cache is required",
              "failed to initialize build cache", "Error occurred during initialization of VM"});
}

// Throws the error that puts the blame where it belongs.
[[noreturn]] void fail_build(const Sources& sources, const Compiler& compiler, const Path& out,
                             run::Result result) {
  // A compiler that runs out of space removes what it wrote, and may not say what went wrong.
  std::error_code unknown;
  const std::uintmax_t free_mib = fs::space(out, unknown).available >> 20;
  if (free_mib < 16 || mentions(result.errors, {"No space left on device", "quota exceeded"})) {
    throw text::Error(fmt::format(
        "cannot build {}: there is too little space in {} ({} MiB are free); free some, or set "
        "TMPDIR\n{}",
        text::printable(sources.name), text::printable(out.parent_path().parent_path().string()),
        free_mib, text::trimmed(run::tail_of(result.errors))));
  }
  if (never_started(result))
    fail_helper("compiler", {compiler.tool()[0], {}}, result, build_limits);
  if (result.ending != run::Ending::exited)
    result.errors += fmt::format("\nthe compiler {}", run::describe_ending(result, build_limits));
  throw CompileError(sources.name, result.output + result.errors);
}

class Compilation {
 public:
  Compilation(const Sources& sources, const BuildOptions& options, Path out)
      : sources_(sources), options_(options), compiler_(sources, options), out_(std::move(out)) {}

  // The first key finds the list of included files; their contents then give that of the program.
  void run() const {
    const bool cached = sources_.language->cache && !options_.once &&
                        std::ranges::none_of(compiler_.users_words(), hides_files);
    Key key = compiler_.command_key();
    key.add(sources_.identity.text()).add(sources_.entry_point).add(c_server_key().text());
    for (const Path& folder : options_.include) key.add(fs::absolute(folder).string());
    if (cached && cache::fetch(key, out_)) {
      const std::optional<Key> whole = with_included(key, fs::file_time_type::max());
      if (whole && cache::fetch(*whole, out_)) return;
      run::empty_folder(out_);
    }

    run::Runner runner;
    const Path list = runner.folder() / "list";
    std::error_code full;
    fs::create_directory(list, full);
    const fs::file_time_type started = fs::last_write_time(list, full);
    compile_anew(runner);
    if (const std::optional<Key> whole = cached ? with_included(key, started) : std::nullopt) {
      if (fs::exists(out_ / "program.d") &&
          !fs::copy_file(out_ / "program.d", list / "program.d", full))
        return;
      cache::store(*whole, out_);
      cache::store(key, list);
    }
  }

 private:
  // Nothing if a file is gone, or changed after `started`, when the compiler may have read it.
  [[nodiscard]] std::optional<Key> with_included(Key key, fs::file_time_type started) const {
    Words files = prerequisites_in(out_ / "program.d") + sources_.files;
    std::error_code error;
    for (const std::string& word : compiler_.users_words()) {  // a library or a second source
      if (fs::is_regular_file(sources_.directory / word, error)) files.push_back(word);
    }
    // Clean copies of the sources have new paths each time, and the identity covers them.
    std::erase_if(files, [](const std::string& file) { return mentions(file, {clean_copies}); });
    for (const std::string& file : files) {
      const Path path = sources_.directory / file;
      const fs::file_time_type changed = fs::last_write_time(path, error);
      if (error || (changed > started && changed <= fs::file_time_type::clock::now()))
        return std::nullopt;
      key.add(file).add(os::read_file(path));
    }
    return key;
  }

  void compile_anew(run::Runner& runner) const {
    run::Result result = sources_.language->kind == Language::Kind::c
                             ? compile_c(sources_, options_, runner, out_)
                             : compiler_.invoke(runner, compiler_.arguments(sources_.files, out_));
    if (!result.exited_with(0)) fail_build(sources_, compiler_, out_, std::move(result));
  }

  const Sources& sources_;
  const BuildOptions& options_;
  Compiler compiler_;
  Path out_;
};

}  // namespace

void compile(const Sources& sources, const BuildOptions& options, const Path& out) {
  Compilation(sources, options, out).run();
}

Compiler::Compiler(const Sources& sources, const BuildOptions& options)
    : sources_(sources), options_(options), tool_(tool_of(*sources.language)) {}

Words Compiler::arguments(const Words& sources, const Path& out) const {
  const Language& language = *sources_.language;
  Words pattern(language.build.begin() + 1, language.build.end());
  const auto takes_flags = [](const Words& words) { return std::ranges::count(words, "{flags}"); };
  if (takes_flags(language.build) + takes_flags(language.run) == 0) pattern.emplace_back("{flags}");
  const bool takes_main_file = language.kind != Language::Kind::c && sources.size() > 1;
  return run::filled_in(
      pattern, {{"{source}", takes_main_file ? Words{sources_.main_file()} : sources},
                {"{sources}", sources},
                {"{out}", {out}},
                {"{flags}", (options_.sanitize ? language.sanitize : Words{}) + options_.flags}});
}

Words Compiler::users_words() const {
  return Words(tool_.begin() + 1, tool_.end()) + options_.flags;
}

// Each word that names a program counts by its file, since the first may be a wrapper like ccache.
Key Compiler::tool_key() const {
  Key key;
  for (const std::string& word : tool_) {
    key.add(word);
    if (const std::optional<Path> tool = tool_on_path(word)) {
      key.add(fmt::format("{} {} {}", fs::canonical(*tool).string(), fs::file_size(*tool),
                          fs::last_write_time(*tool).time_since_epoch().count()));
    }
  }
  for (const char* name : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH",
                           "CLASSPATH", "RUSTUP_TOOLCHAIN"}) {
    const char* const value = std::getenv(name);
    key.add(value != nullptr ? value : "");
  }
  return key;
}

Key Compiler::command_key() const {
  Key key = tool_key();
  for (const std::string& word : arguments({"source"}, "out")) key.add(word);
  return key;
}

run::Result Compiler::invoke(run::Runner& runner, Words arguments) const {
  run::Result result = runner.run({tool_[0], tool_}, build_limits,
                                  {.arguments = std::move(arguments),
                                   .directory = sources_.directory,
                                   .cancelled = options_.cancelled});
  if (options_.cancelled != nullptr && *options_.cancelled)
    throw text::Error("the build was cancelled");
  return result;
}

Words prerequisites_in(const Path& makefile) {
  if (!fs::exists(makefile)) return {};
  const std::string rules = text::replaced(os::read_file(makefile), "\\\n", " ");
  Words files;
  for (const std::string_view rule : text::lines_of(rules)) {
    const std::size_t colon = rule.find(": ");
    if (colon == std::string_view::npos || rule.starts_with('#')) continue;
    const std::string list =
        text::replaced(text::replaced(rule.substr(colon + 1), "\\#", "#"), "$$", "$");
    for (const std::string& file : text::words_of(text::replaced(list, "\\ ", "\x01")))
      files.push_back(text::replaced(file, "\x01", " "));
  }
  return files;
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts,
                             [text](auto part) { return text.find(part) != std::string::npos; });
}

}  // namespace clove::building
