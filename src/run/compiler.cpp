#include "run/compiler.hpp"

#include <algorithm>

#include "run/runner.hpp"
#include "text/embedded.hpp"
#include "text/split.hpp"

namespace clove::run {
namespace {

using Words = std::vector<std::string>;

constexpr const char* server_source = "src/run/programs/fork_server.c";
constexpr const char* server_mark = "has-fork-server";

void extend(Words& words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts,
                             [text](auto part) { return text.find(part) != std::string::npos; });
}

// The prerequisites in the first rule of a makefile.
Words prerequisites_in(const Path& makefile) {
  if (!fs::exists(makefile)) return {};
  std::string rule = text::replaced(os::read_file(makefile), "\\\n", " ");
  rule = rule.substr(0, rule.find('\n'));
  rule = text::replaced(text::replaced(rule.substr(rule.find(": ") + 1), "\\#", "#"), "$$", "$");
  Words files = text::words_of(text::replaced(rule, "\\ ", "\x01"));
  for (std::string& file : files) file = text::replaced(file, "\x01", " ");
  return files;
}

class Compilation {
 public:
  Compilation(const Sources& sources, const BuildOptions& options, Path out)
      : sources_(sources),
        language_(*sources.language),
        options_(options),
        out_(std::move(out)),
        compiler_(tool_of(language_)) {
    extend(compiler_, text::words_of(language_.flags));
    if (options.sanitize) extend(compiler_, text::words_of(language_.sanitizer_flags));
    if (!language_.takes_c) extend(compiler_, options.flags);
  }

  // The first key finds the list of included files; their contents then give that of the program.
  void run() {
    Key key = tool_key();
    key.add(sources_.identity.text()).add(text::embedded(server_source));
    if (cache::fetch(key, out_)) {
      const std::optional<Key> whole = with_included(key, fs::file_time_type::max());
      if (whole && cache::fetch(*whole, out_)) return;
      empty_folder(out_);
    }

    Runner runner;
    const Path list = runner.folder() / "list";
    fs::create_directory(list);
    const fs::file_time_type started = fs::last_write_time(list);
    compile_anew(runner);
    if (const std::optional<Key> whole = with_included(key, started)) {
      if (fs::exists(out_ / "program.d")) fs::copy(out_ / "program.d", list);
      cache::store(*whole, out_);
      cache::store(key, list);
    }
  }

 private:
  // The compiler, by its file, and all that it is told.
  [[nodiscard]] Key tool_key() const {
    Key key;
    const Path tool = fs::canonical(compiler_[0]);
    key.add(fmt::format("{} {} {}", tool.string(), fs::file_size(tool),
                        fs::last_write_time(tool).time_since_epoch().count()));
    for (const char* name : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH",
                             "CLASSPATH", "RUSTUP_TOOLCHAIN"}) {
      const char* const value = std::getenv(name);
      key.add(value != nullptr ? value : "");
    }
    for (const std::string& word : compiler_) key.add(word);
    for (const std::string& flag : options_.flags) key.add(flag);
    return key;
  }

  // Nothing if a file is gone, or changed after `started`, when the compiler may have read it.
  [[nodiscard]] std::optional<Key> with_included(Key key, fs::file_time_type started) const {
    Words files = prerequisites_in(out_ / "program.d");
    extend(files, sources_.files);
    std::error_code error;
    for (const std::string& flag : options_.flags) {  // such as a library or a second source
      if (fs::is_regular_file(sources_.directory / flag, error)) files.push_back(flag);
    }
    for (const std::string& file : files) {
      const Path path = sources_.directory / file;
      const fs::file_time_type changed = fs::last_write_time(path, error);
      if (error || (changed > started && changed <= fs::file_time_type::clock::now()))
        return std::nullopt;
      key.add(file).add(os::read_file(path));
    }
    return key;
  }

  Result invoke(Runner& runner, Words arguments) const {
    return runner.run({compiler_[0], compiler_}, build_limits,
                      {.arguments = std::move(arguments), .directory = sources_.directory});
  }

  // A folder in which GCC finds <bits/stdc++.h> ready. Clang does not look for it that way, and a
  // user's flags can name headers whose changes it would hide.
  std::optional<Path> precompiled_header(Runner& runner) const {
    const auto names_files = [](const std::string& flag) {
      return flag.starts_with("-I") || flag.starts_with("-i") || !flag.starts_with('-');
    };
    if (language_.code != "cpp" || mentions(fs::canonical(compiler_[0]).string(), {"clang"}) ||
        std::ranges::any_of(options_.flags, names_files) ||
        !mentions(os::read_file(sources_.directory / sources_.files.back()), {"bits/stdc++.h"})) {
      return std::nullopt;
    }
    const Key key = tool_key().add("bits/stdc++.h");
    if (std::optional<Path> found = cache::find(key)) return found;
    return cache::make(key, [&](const Path& folder) {
      fs::create_directory(folder / "bits");
      os::write_file(folder / "all.h", "#include <bits/stdc++.h>\n");
      Words arguments = options_.flags;
      extend(arguments, {"-pthread", "-c", "-x", "c++-header", folder / "all.h", "-o",
                         folder / "bits/stdc++.h.gch"});
      return invoke(runner, arguments).exited_with(0);
    });
  }

  // What makes compiling or starting quicker, where the compiler takes it.
  Words shortcuts(Runner& runner) const {
    // Last of several sources, the user's is the one whose included files are listed.
    const Path server =
        runner.folder() / ("clove_fork_server" + text::words_of(language_.extensions)[0]);
    os::write_file(server, text::embedded(server_source));
    Words words{server};
    const auto sanitizes = [](const std::string& flag) { return flag.starts_with("-fsanitize"); };
    if (!options_.sanitize && std::ranges::none_of(options_.flags, sanitizes))
      words.emplace_back("-static");
    if (const std::optional<Path> folder = precompiled_header(runner))
      extend(words, {"-I", *folder});
    return words;
  }

  Result invoke_with(Runner& runner, Words arguments) const {
    for (const std::string& word : text::words_of(language_.output_flags)) {
      arguments.push_back(text::replaced(word, "{out}", out_.string()));
    }
    extend(arguments, sources_.files);
    if (language_.takes_c) extend(arguments, options_.flags);  // libraries must follow the sources
    extend(arguments, text::words_of(language_.libraries));
    return invoke(runner, arguments);
  }

  void compile_anew(Runner& runner) const {
    Result result = invoke_with(runner, language_.takes_c ? shortcuts(runner) : Words{});
    if (language_.takes_c && result.exited_with(0)) {
      os::write_file(out_ / server_mark, "");
    } else if (language_.takes_c &&
               mentions(result.errors, {"clove_fork_server", "ld returned", "linker", "static",
                                        "PCH", "precompiled", ".gch"})) {
      result = invoke_with(runner, {});
    }
    if (result.exited_with(0)) return;
    if (result.ending != Ending::exited)
      result.errors += fmt::format("\nthe compiler {}", describe_ending(result, build_limits));
    if (mentions(result.errors, {"No space left on device", "Disk quota exceeded"})) {
      fail_helper("compiler", {compiler_[0], {}}, result, build_limits);
    }
    throw CompileError(sources_.name, result.output + result.errors);
  }

  const Sources& sources_;
  const Language& language_;
  const BuildOptions& options_;
  Path out_;
  Words compiler_;
};

std::string shown(std::string_view compiler_words) {
  return text::printable(text::shortened(text::trimmed(compiler_words), 4000), "\n\t");
}

}  // namespace

CompileError::CompileError(const std::string& name, std::string_view compiler_words)
    : Error(fmt::format("{} does not compile:\n{}", text::printable(name), shown(compiler_words))),
      log(shown(compiler_words)) {}

bool compile(const Sources& sources, const BuildOptions& options, const Path& out) {
  Compilation(sources, options, out).run();
  return fs::exists(out / server_mark);
}

}  // namespace clove::run
