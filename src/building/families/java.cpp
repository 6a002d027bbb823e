#include "building/compiler.hpp"
#include "building/families/families.hpp"
#include "building/families/java_names.hpp"
#include "text/embedded.hpp"
#include "text/encoding.hpp"

namespace clove::building {
namespace {

// The compiler insists that a file is named after its public class, so it gets copies that are.
// Returns the class to start.
std::string copy_java_files(Sources& sources, const Path& copies) {
  fs::create_directory(copies);
  std::string main_class;
  for (std::string& file : sources.files) {
    const std::string source = text::decoded(os::read_file(sources.directory / file));
    const JavaNames names = java_names(source);
    if (main_class.empty() || names.main_class == "Main" || names.main_class.ends_with(".Main"))
      main_class = names.main_class;
    const std::string stem = names.file_stem.empty() ? Path(file).stem().string() : names.file_stem;
    file = "./" + stem + ".java";
    os::write_file(copies / file, source);
  }
  sources.directory = copies;
  if (!sources.entry_point.empty()) return sources.entry_point;
  // A class may also inherit its main method.
  return main_class.empty() ? Path(sources.files[0]).stem().string() : main_class;
}

// Compiles programs/CloveServer.java into `out`. False if this compiler cannot.
bool compile_java_server(const Language& language, const Path& folder, const Path& out) {
  Sources sources{
      "Clove's server", &language, folder, {"CloveServer.java", "CloveLoader.java"}, {}};
  fs::create_directories(out);
  for (const std::string& file : sources.files)
    os::write_file(folder / file, text::embedded("src/quick_start/programs/" + file));
  sources.identity.add_files(folder);
  try {
    compile(sources, {}, out);
  } catch (const CompileError&) {
    return false;
  }
  return true;
}

}  // namespace

void prepare_java(Sources sources, const BuildOptions& options, const Path& out,
                  run::Program& program) {
  const std::string main_class = copy_java_files(sources, program.home->path() / "java");
  compile(sources, options, out);
  const auto command = [&](const Path& classes, Words switches, const Words& start) {
    Words words = run::filled_in(run_command(sources, options, classes), {{"{class}", start}});
    if (options.sanitize) switches.emplace_back("-ea");
    words.insert(words.begin() + 1, switches.begin(), switches.end());
    return words;
  };
  program.command = command(out, {}, {main_class});

  const Path server = program.home->path() / "server";
  if (options.once || !compile_java_server(*sources.language, server, server / "out")) return;
  // The server reaches into FileDescriptor for its socket. Java 8 needs no leave for that.
  program.quick_start.command =
      command(server / "out",
              {"-XX:+IgnoreUnrecognizedVMOptions", "--add-opens=java.base/java.io=ALL-UNNAMED"},
              {"CloveServer", out, main_class});
  program.quick_start.resets = true;
}

}  // namespace clove::building
