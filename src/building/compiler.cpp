#include "building/compiler.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "run/folders.hpp"

namespace clove::building {
namespace {

// They tell a compiler where things are, so a foreign build keeps them too.
constexpr std::array tool_variables{"CPATH",        "C_INCLUDE_PATH",  "CPLUS_INCLUDE_PATH",
                                    "LIBRARY_PATH", "GCC_EXEC_PREFIX", "COMPILER_PATH",
                                    "JAVA_HOME",    "CONDA_PREFIX",    "RUSTUP_TOOLCHAIN"};

// Such flags make the compiler read files of which it gives no list.
bool hides_files(const std::string& flag) {
  for (const char* start : {"@", "-B", "-L", "-l", "-T", "-Wl,", "-Xlinker", "-specs", "--extern",
                            "-cp", "-classpath", "--class-path", "-sourcepath"}) {
    if (flag.starts_with(start)) return flag != "-lm" && flag != "-lpthread";
  }
  return false;
}

// A build leaves them in its folder, so that the cache has them too.
constexpr const char* warnings_file = "clove-warnings";

bool asks_for_warnings(const std::string& flag) {
  return (flag.starts_with("-W") && !flag.starts_with("-Wno-") && !mentions(flag, {","})) ||
         flag.starts_with("-pedantic") || flag.starts_with("-Xlint");
}

// Whether one of `flags` sets the same option, as --edition=2024 does that of --edition=2021.
bool is_overruled(const std::string& word, const Words& flags) {
  const auto option_of = [](const std::string& flag) { return flag.substr(0, flag.find('=')); };
  return std::ranges::count(flags, option_of(word), option_of) > 0;
}

// The largest parts of a folder that hold only headers and libraries. A folder that is named for
// those may also hold a reference or answers.
std::vector<Path> library_parts(const Path& folder) {
  static const std::set<Path> extensions{"", ".a", ".o", ".so", ".jar", ".class", ".rlib"};
  std::vector<Path> parts;
  bool is_whole = true;
  for (const std::string& name : run::names_in(folder)) {
    const Path path = folder / name;
    std::vector<Path> inner;
    if (!name.starts_with('.')) {
      if (fs::is_directory(fs::symlink_status(path))) inner = library_parts(path);
      if (is_file(path) && (is_header(path) || extensions.contains(path.extension())))
        inner = {path};
    }
    is_whole &= inner == std::vector{path};
    append(parts, inner);
  }
  return is_whole ? std::vector{folder} : parts;
}

}  // namespace

Compiler::Compiler(Build& build)
    // Clove reads some of what the tools say. And ccache could not write to its own cache.
    : environment{"LANGUAGE=en", "CCACHE_DISABLE=1"},
      readable(build.program.readable),
      build_(build) {
  for (const char* name : tool_variables) {
    if (const char* const value = std::getenv(name))
      environment.push_back(fmt::format("{}={}", name, value));
  }
  for (const Path& folder : folders_in_variable("LIBRARY_PATH")) share(folder);
  tool_ = with_full_paths(build.tool);
  flags_ = (build.options.sanitize ? build.language().sanitize : Words{}) +
           with_full_paths(build.options.flags);
}

// The user names files from the current folder, and the compiler may run in another.
Words Compiler::with_full_paths(Words words) {
  if (!build_.is_alone()) return words;
  static const std::set<std::string> before_a_path{
      "-I", "-L", "-iquote", "-isystem", "-idirafter", "-cp", "-classpath", "--class-path"};
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::string& word = words[i];
    const std::size_t start = word.starts_with('@')                              ? 1
                              : word.starts_with("-I") || word.starts_with("-L") ? 2
                                                                                 : 0;
    const Path path = word.substr(start);
    const bool is_path = start > 0 || (i > 0 && before_a_path.contains(words[i - 1])) ||
                         (path.has_extension() && is_file(path));
    if (!is_path || path.empty()) continue;
    word = word.substr(0, start) + fs::absolute(path).string();
    share(fs::absolute(path));
  }
  return words;
}

void Compiler::share(const Path& path) {
  if (build_.options.trust == run::Trust::own) return;
  std::error_code missing;
  append(readable, fs::is_directory(path, missing) ? library_parts(path) : std::vector{path});
}

Path Compiler::scratch(std::string_view name) {
  Path folder = runner_.folder() / name;
  if (std::error_code error; !fs::create_directory(folder, error) && error)
    os::fail_system("make a folder in", runner_.folder().parent_path(), error.value());
  readable.push_back(folder);
  return folder;
}

Words Compiler::chosen_words() const { return Words(tool_.begin() + 1, tool_.end()) + flags_; }

Words Compiler::arguments(const Words& sources, const Path& out, const Words& flags) const {
  const Language& language = build_.language();
  Words pattern(language.build.begin() + 1, language.build.end());
  // Of two short options the last one wins, but a long one may be refused the second time.
  std::erase_if(pattern, [&flags](const std::string& word) {
    return word.starts_with("--") && mentions(word, {"="}) && is_overruled(word, flags);
  });
  if (std::ranges::count(language.build + language.run, "{flags}") == 0)
    pattern.emplace_back("{flags}");
  const bool has_one_source = !language.family->traits().has_preprocessor;
  return run::filled_in(pattern, {{"{source}", has_one_source ? Words{sources[0]} : sources},
                                  {"{sources}", sources},
                                  {"{out}", {out}},
                                  {"{flags}", flags}});
}

run::Result Compiler::start(run::Trust trust, run::Job job) {
  const std::atomic<bool>* const cancelled = build_.options.cancelled;
  run::Program tool{tool_[0], tool_, environment};
  tool.trust = trust;
  job.cancelled = cancelled;
  run::Result result = runner_.run(tool, build_limits, std::move(job));
  if (cancelled != nullptr && *cancelled) throw text::Error("the build was cancelled");
  return result;
}

run::Result Compiler::invoke(Words arguments) {
  run::Job job{.arguments = std::move(arguments), .directory = build_.sources.directory};
  job.readable = readable;
  job.readable.push_back(build_.home());
  job.writable = writable;
  job.writable.push_back(build_.out);
  return start(build_.options.trust, std::move(job));
}

// A version manager goes by the current folder, and a submission's own files must have no say.
run::Result Compiler::probe(Words arguments, const Path& folder) {
  run::Job job{.arguments = std::move(arguments), .directory = fs::current_path()};
  if (!folder.empty()) job.writable = {folder};
  return start(run::Trust::own, std::move(job));
}

std::string Compiler::ask(Words arguments) {
  const run::Result result = probe(std::move(arguments));
  if (!result.exited_with(0)) fail_helper("compiler", {tool_[0], {}}, result, build_limits);
  return result.output;
}

const std::optional<Key>& Compiler::tool_key() {
  const Words& version = build_.language().version;
  if (tool_key_ || (is_wrapper(tool_) && version.empty())) return tool_key_;
  tool_key_ = files_key(tool_).add(environment);
  if (is_wrapper(tool_)) {
    const run::Result said = probe(version);
    tool_key_->add(said.output).add(said.errors);
  }
  return tool_key_;
}

// A private copy has a new place each time, so the key leaves that out.
std::optional<Key> Compiler::key_of(const Recipe& recipe) {
  const Language& language = build_.language();
  const Sources& sources = build_.sources;
  if (!language.cache || !build_.options.keep_in_cache || !recipe.key ||
      std::ranges::any_of(chosen_words() + language.build, hides_files) || !tool_key())
    return std::nullopt;
  Words words = arguments(sources.files, "out", flags_) + language.retry;
  words.push_back(sources.directory);
  words.insert(words.end(), sources.header_folders.begin(), sources.header_folders.end());
  for (const Path& folder : build_.options.include) words.push_back(fs::absolute(folder));
  for (std::string& word : words) word = text::replaced(word, build_.home().string(), "{home}");

  Key key = *recipe.key;
  key.add(tool_key()->text()).add(words);
  key.add(build_.options.trust == run::Trust::own ? "own" : "foreign");
  if (build_.is_alone()) key.add_files(sources.directory);
  for (const std::string& file : sources.files) key.add(os::read_file(sources.directory / file));
  return key;
}

Compiler::Attempt Compiler::rows_command() {
  return [this](const Words& more_flags) {
    return invoke(arguments(build_.sources.files, build_.out, flags_ + more_flags));
  };
}

void Compiler::compile(const Recipe& recipe) {
  const auto is_in_home = [this](const Path& path) { return lies_in(path, build_.home()); };
  if (const std::optional<Key> key = key_of(recipe)) {
    build_through_cache(*key, build_.out, scratch("watched"), [&] {
      compile_anew(recipe);
      const std::vector<Path> read = files_read();
      Watched watched = std::ranges::all_of(read, is_file) ? recipe.watch(read) : std::nullopt;
      if (watched) std::erase_if(*watched, is_in_home);  // the key covers those
      return watched;
    });
  } else {
    compile_anew(recipe);
  }
  if (is_file(build_.out / warnings_file))
    build_.program.build_warnings = shown_log(os::read_file(build_.out / warnings_file));
  for (const Path& file : files_read()) {
    if (!is_in_home(file) && !is_installed(file, build_.program.readable))
      build_.program.local_files.push_back(file);
  }
}

std::vector<Path> Compiler::files_read() const {
  Words names = prerequisites_in(build_.out / "program.d") + build_.sources.files;
  const Path& directory = build_.sources.directory;
  for (const std::string& word : chosen_words()) {  // a library or a second source
    if (is_file(directory / word)) names.push_back(word);
  }
  std::vector<Path> files;
  for (const std::string& name : names) files.push_back(directory / name);
  return files;
}

void Compiler::compile_anew(const Recipe& recipe) {
  run::Result result = recipe.attempt({});
  if (!result.exited_with(0)) result = retried(recipe, std::move(result));
  if (!result.exited_with(0)) fail(std::move(result));
  if (std::ranges::any_of(chosen_words(), asks_for_warnings))
    os::write_file(build_.out / warnings_file, result.errors);
}

// Of two failures, that with fewer complaints about the source is nearer to what its author meant.
run::Result Compiler::retried(const Recipe& recipe, run::Result first) {
  const Words& retry = build_.language().retry;
  const auto is_users_choice = [this](const auto& flag) {
    return is_overruled(flag, chosen_words());
  };
  if (retry.empty() || first.ending != run::Ending::exited ||
      std::ranges::any_of(retry, is_users_choice))
    return first;

  run::empty_folder(build_.out);
  run::Result second = recipe.attempt(retry);
  const bool is_nearer =
      mentions(second.errors, {build_.main_file().filename().string()}) &&
      std::ranges::count(second.errors, '\n') < std::ranges::count(first.errors, '\n');
  return second.exited_with(0) || is_nearer ? second : first;
}

// Throws the error that puts the blame where it belongs.
void Compiler::fail(run::Result result) {
  // A compiler that runs out of space removes what it wrote, and may not say what went wrong.
  std::error_code unknown;
  const std::uintmax_t free_mib = fs::space(build_.out, unknown).available >> 20;
  if (free_mib < 16 || mentions(result.errors, {"No space left on device", "quota exceeded"})) {
    throw text::Error(fmt::format(
        "cannot build {}: there is too little space in {} ({} MiB are free); free some, or set "
        "TMPDIR\n{}",
        text::printable(build_.sources.name), text::printable(build_.home().parent_path().string()),
        free_mib, text::trimmed(run::tail_of(result.errors))));
  }
  // A wrapper gives these codes if it cannot start the real tool.
  if (result.exited_with(126) || result.exited_with(127))
    fail_helper("compiler", {tool_[0], {}}, result, build_limits);
  if (const Words& version = build_.language().version; !version.empty()) {
    if (const run::Result idle = invoke(version); !idle.exited_with(0))
      fail_helper("compiler", {tool_[0], {}}, idle, build_limits);
  }
  if (result.ending != run::Ending::exited)
    result.errors += fmt::format("\nthe compiler {}", run::describe_ending(result, build_limits));
  throw CompileError(build_.sources.name, result.output + result.errors);
}

}  // namespace clove::building
