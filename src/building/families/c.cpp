// C and C++, with what makes compiling or starting quicker wherever the compiler takes it: a
// precompiled header, static linking, and the server of quick starts.
#include <algorithm>
#include <utility>

#include "building/compiler.hpp"
#include "building/families/c_headers.hpp"
#include "building/families/c_precompiled.hpp"
#include "building/families/c_toolchain.hpp"
#include "building/families/families.hpp"

namespace clove::building {
namespace {

// Empty files that a build leaves in its folder, to say what its server can do.
constexpr const char* forks_mark = "server-forks";
constexpr const char* resets_mark = "server-resets";

#ifdef __x86_64__
constexpr bool server_can_reset = true;
#else
constexpr bool server_can_reset = false;
#endif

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

class CBuild {
 public:
  explicit CBuild(Build& build)
      : build_(build), compiler_(build), description_(build, compiler_, compiler_.flags()) {}

  void compile() {
    for (const Path& folder : build_.options.include) {
      search_flags_ = search_flags_ + Words{"-I", fs::absolute(folder)};
      search_folders_.push_back(fs::absolute(folder));
    }
    // A project's own "math.h" must not hide <math.h>, unless it lies where that is the custom.
    for (const Path& folder : build_.sources.header_folders)
      search_flags_ =
          search_flags_ + Words{folder.filename() == "include" ? "-I" : "-iquote", folder};
    for (const Path& folder : search_folders_) {
      if (!is_installed(folder, build_.program.readable)) compiler_.share(folder);
    }
    // `#include __FILE__` names the source as the compiler got it, which is from its own folder.
    if (std::ranges::any_of(build_.sources.files, [this](const std::string& file) {
          return mentions(os::read_file(build_.sources.directory / file), {"__FILE__"});
        }))
      search_flags_ = search_flags_ + Words{"-idirafter", "."};
    search_folders_.push_back(build_.sources.directory);  // where -include looks too

    Compiler::Recipe recipe{.attempt = [this](const Words& more) { return attempt(more); },
                            .key = c_server_key().add(description_.text),
                            .watch = [this](auto read) { return watched(std::move(read)); }};
    if (description_.text.empty()) recipe.key.reset();
    compiler_.compile(recipe);
  }

 private:
  run::Result attempt(const Words& more_flags) {
    if (!linking_) linking_.emplace(build_, compiler_);
    const Words flags = compiler_.flags() + more_flags;
    header_ = precompiled_header(build_, compiler_, flags);
    Words words = search_flags_;
    if (header_) {
      words = Words{"-I", header_->folder} + words;
      compiler_.readable.push_back(header_->folder);
    }
    if (linking_->server) words.push_back(*linking_->server);
    // The included files go to stdout, as in a file each source would overwrite the list before.
    words = words + Words{"-MD", "-MT", "program", "-MF", "-"} +
            compiler_.arguments(build_.sources.files, build_.out, flags);

    std::optional<run::Result> result =
        linking_->can_be_static ? static_build(words) : std::nullopt;
    const bool is_static = result.has_value();
    if (!is_static) result = compiler_.invoke(words);
    const std::string included = std::exchange(result->output, {});
    if (result->exited_with(0)) {
      os::write_file(build_.out / "program.d", included);
      if (linking_->server) os::write_file(build_.out / forks_mark, "");
      if (is_static && server_can_reset) os::write_file(build_.out / resets_mark, "");
    }
    return std::move(*result);
  }

  // Nothing if this program is to be linked dynamically, which only the linker can tell.
  std::optional<run::Result> static_build(const Words& words) {
    run::Result result = compiler_.invoke(Words{"-static", "-Wl,--cref,--warn-common"} + words);
    const std::size_t table = result.output.find("Cross Reference Table");
    // The linker stops before its table if a library exists only as a shared one.
    const auto names_library = [](const std::string& word) {
      return word.starts_with("-l") || word.starts_with("-Wl,") || word.starts_with('@') ||
             mentions(word, {".so", "pie"});
    };
    if (table == std::string::npos) {
      if (!result.exited_with(0) && std::ranges::any_of(compiler_.chosen_words(), names_library))
        return std::nullopt;
      return result;
    }
    if (!result.exited_with(0) || mentions(result.errors, {"overriding common", "overridden by"}) ||
        shadows_library(std::string_view(result.output).substr(table)))
      return std::nullopt;
    result.output.resize(table);
    return result;
  }

  [[nodiscard]] Watched watched(std::vector<Path> read) const {
    if (header_) append(read, header_->headers);
    return with_places_of_headers(read, search_folders_, build_.program.readable);
  }

  Build& build_;
  Compiler compiler_;
  CDescription description_;
  Words search_flags_;
  std::vector<Path> search_folders_ = description_.header_folders;
  std::optional<CLinking> linking_;          // not needed if the cache has the program
  std::optional<PrecompiledHeader> header_;  // of the last attempt
};

class CFamily : public Family {
 public:
  CFamily() : Family({.name = "c", .syntax = Syntax::c, .has_preprocessor = true}) {}

  [[nodiscard]] std::optional<std::string> objection_to(const Language& row) const override {
    return unless_compiled(row);
  }

  void prepare(Build& build) const override {
    const std::vector<Path> beside_originals = use_clean_copies(
        build, [](const std::string& file) { return fmt::format("#line 1 {:?}\n", file); });
    std::vector<Path>& include = build.options.include;
    include.insert(include.begin(), beside_originals.begin(), beside_originals.end());
    CBuild(build).compile();

    run::Program& program = build.program;
    program.command = run_command(build, build.out);
    program.quick_start = {.command = program.command,
                           .forks = fs::exists(build.out / forks_mark),
                           .resets = fs::exists(build.out / resets_mark)};
    if (!build.options.sanitize) return;
    program.overhead_mib += 256;
    program.environment =
        program.environment +
        Words{"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=16",
              "UBSAN_OPTIONS=print_stacktrace=1"};
  }

 private:
  [[nodiscard]] std::vector<Import> find_imports(const Path& file, std::string_view source,
                                                 const std::vector<Path>& folders,
                                                 Neighbours /*neighbours*/) const override {
    return local_headers(file, source, folders);
  }
};

}  // namespace

const Family& c_family() {
  static const CFamily family;
  return family;
}

}  // namespace clove::building
