// Java. The compiler insists that a file is named after its class, so it gets copies that are.
#include "building/compiler.hpp"
#include "building/families/families.hpp"
#include "building/families/java_names.hpp"
#include "text/embedded.hpp"
#include "text/encoding.hpp"

namespace clove::building {
namespace {

// Java names files by the locale, and without one it could not find the class Müller.
constexpr const char* unicode_locale = "LC_ALL=C.UTF-8";

// Returns the class to start.
std::string copy_java_files(Sources& sources, const Path& copies) {
  std::string main_class;
  for (std::string& file : sources.files) {
    const std::string source = text::decoded(os::read_file(sources.directory / file));
    const JavaNames names = java_names(source);
    if (main_class.empty() || names.main_class == "Main" || names.main_class.ends_with(".Main"))
      main_class = names.main_class;
    Path copy = (names.file_stem.empty() ? Path(file).stem().string() : names.file_stem) + ".java";
    while (fs::exists(copies / copy)) copy = "more" / copy;  // the same name in another package
    fs::create_directories((copies / copy).parent_path());
    os::write_file(copies / copy, source);
    file = "." / copy;
  }
  sources.directory = copies;
  if (!sources.entry_class.empty()) return sources.entry_class;
  // A class may also inherit its main method.
  return main_class.empty() ? Path(sources.files[0]).stem().string() : main_class;
}

void compile_java(Build& build) {
  Compiler compiler(build);
  compiler.environment.emplace_back(unicode_locale);
  const std::vector<Path> class_path = folders_in_variable("CLASSPATH");
  compiler.compile({.attempt = compiler.rows_command(),
                    .key = class_path.empty() ? std::optional(Key()) : std::nullopt});
}

// Java would report a missing class only on each run, which could pass for a crash.
void require_entry_class(const Build& build) {
  const std::string& name = build.sources.entry_class;
  if (!name.empty() && !is_file(build.out / (text::replaced(name, ".", "/") + ".class")))
    throw CompileError(build.sources.name, "it lacks its entrypoint, the class " + name);
}

// The folder of the classes that give quick starts. Nothing if this compiler cannot make them.
std::optional<Path> compile_java_server(Build server) {
  const Path folder = server.home() / "server";
  server.sources = {"Clove's server",
                    &server.language(),
                    folder / "source",
                    {"CloveServer.java", "CloveLoader.java"}};
  server.options = {.cancelled = server.options.cancelled};
  server.out = folder / "out";
  fs::create_directories(server.sources.directory);
  fs::create_directory(server.out);
  for (const std::string& file : server.sources.files) {
    os::write_file(server.sources.directory / file,
                   text::embedded("src/quick_start/programs/" + file));
  }
  try {
    compile_java(server);
  } catch (const CompileError&) {
    return std::nullopt;
  }
  return server.out;
}

class JavaFamily : public Family {
 public:
  JavaFamily()
      : Family({.name = "java", .sanitizer_finds_faults = false, .starts_a_class = true}) {}

  [[nodiscard]] std::optional<std::string> objection_to(const Language& row) const override {
    return unless_compiled(row);
  }

  [[nodiscard]] std::string required_stem(std::string_view source) const override {
    const JavaNames names = java_names(source);
    // Some judges start the class that is called as the file is.
    return names.file_stem.empty() ? names.main_class.substr(names.main_class.rfind('.') + 1)
                                   : names.file_stem;
  }

  void prepare(Build& build) const override {
    const std::string main_class = copy_java_files(build.sources, build.home() / "java");
    compile_java(build);
    require_entry_class(build);
    const auto command = [&build](const Path& classes, Words switches, const Words& start) {
      Words words = run::filled_in(run_command(build, classes), {{"{class}", start}});
      if (build.options.sanitize) switches.emplace_back("-ea");
      words.insert(words.begin() + 1, switches.begin(), switches.end());
      return words;
    };
    build.program.command = command(build.out, {}, {main_class});
    build.program.environment.emplace_back(unicode_locale);

    const std::optional<Path> server = compile_java_server(build);
    if (!server) return;
    // The server reaches into FileDescriptor for its socket. Java 8 needs no leave for that.
    const Words switches{"-XX:+IgnoreUnrecognizedVMOptions",
                         "--add-opens=java.base/java.io=ALL-UNNAMED"};
    build.program.quick_start = {
        .command = command(*server, switches, {"CloveServer", build.out, main_class}),
        .resets = true};
  }

 private:
  // Its compiler gets only the files that are named to it.
  [[nodiscard]] std::vector<Import> find_imports(const Path& /*file*/, std::string_view /*source*/,
                                                 const std::vector<Path>& /*folders*/,
                                                 Neighbours /*neighbours*/) const override {
    return {};
  }
};

}  // namespace

const Family& java_family() {
  static const JavaFamily family;
  return family;
}

}  // namespace clove::building
