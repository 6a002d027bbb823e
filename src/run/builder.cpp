#include "run/builder.hpp"

#include <unistd.h>

#include "run/runner.hpp"
#include "text/embedded.hpp"
#include "text/encoding.hpp"
#include "text/split.hpp"

namespace clove::run {
namespace {

Program executable(const Path& file) {
  const std::string prefix = fmt::format("cannot run {}: ", text::printable(file.string()));
  if (access(file.c_str(), X_OK) != 0) {
    throw text::Error(
        fmt::format("{}it has no execute permission (chmod +x), and is not named as a {} source",
                    prefix, language_list()));
  }
  if (interpreter_of(file).value_or("").ends_with('\r')) {
    throw text::Error(prefix +
                      "its #! line ends in a carriage return (CR); save it with Unix line endings");
  }
  return {file, {fs::absolute(file)}};
}

void prepare_native(const Sources& sources, const BuildOptions& options, const Path& out,
                    Program& program) {
  program.command = {out / "program"};
  if (compile(sources, options, out)) program.server_command = program.command;
  if (options.sanitize) {
    program.overhead_mib = 256;
    program.environment = {
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=16",
        "UBSAN_OPTIONS=print_stacktrace=1"};
  }
}

// The compiler insists that a file is named after its public class, so it gets copies that are.
void prepare_java(Sources sources, const BuildOptions& options, const Path& out, Program& program) {
  const Path copies = program.home->path() / "java";
  fs::create_directory(copies);
  std::string main_class = "Main";
  for (std::string& file : sources.files) {
    const std::string source = text::decoded(os::read_file(sources.directory / file));
    const JavaNames names = java_names(source);
    if (!names.main_class.empty()) main_class = names.main_class;
    file =
        "./" + (names.file_stem.empty() ? Path(file).stem().string() : names.file_stem) + ".java";
    os::write_file(copies / file, source);
  }
  sources.directory = copies;
  compile(sources, options, out);
  const Path beside_compiler =
      fs::canonical(tool_of(*sources.language)[0]).replace_filename("java");
  program.command = {
      find_tool(fs::exists(beside_compiler) ? beside_compiler : "java", "to run Java"),
      "-Xmx{memory}m",
      "-Xss256m",
      "-XX:+UseSerialGC",
      "-XX:-UsePerfData",
      "-DONLINE_JUDGE=true",
      options.sanitize ? "-ea" : "-da",
      "-cp",
      out,
      main_class};
  program.overhead_mib = 128;
}

// Checks the syntax. The same start finds the real interpreter behind a version manager's wrapper,
// which can be slower than the script itself.
void prepare_python(const Sources& sources, Program& program) {
  const std::string script = (sources.directory / sources.files.back()).lexically_normal();
  std::vector<std::string> interpreter = tool_of(*sources.language);
  for (const std::string& flag : text::words_of(sources.language->flags))
    interpreter.push_back(flag);
  const Program checker{interpreter[0], interpreter};
  const Result result = Runner().run(
      checker, build_limits,
      {.arguments = {"-c",
                     "import sys; sys.tracebacklimit = 0; sys.stdout.write(sys.executable);"
                     "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')",
                     script},
       .directory = sources.directory});
  if (result.output.empty() && !result.exited_with(0))
    fail_helper("interpreter", checker, result, build_limits);
  if (!result.exited_with(0)) throw CompileError(sources.name, result.errors);
  if (result.output.starts_with('/')) interpreter[0] = result.output;

  program.command = program.server_command = interpreter;
  program.command.push_back(script);
  program.server_command.insert(
      program.server_command.end(),
      {"-c", std::string(text::embedded("src/run/programs/fork_server.py")), script});
  program.environment = {"PYTHONHASHSEED=0"};  // so that a seed repeats its find
}

}  // namespace

Program build(const Path& file, const BuildOptions& options) {
  os::open_for_reading(file);
  const Language* const language = language_of(file);
  if (language == nullptr) return executable(file);
  const std::string word = file.string().starts_with('-') || file.string().starts_with('@')
                               ? "./" + file.string()
                               : file.string();
  Sources sources{file, language, fs::current_path(), {word}, {}};
  sources.identity.add(fs::current_path().string()).add(word).add(os::read_file(file));
  return build(sources, options, std::make_shared<TempDir>());
}

Program build(const Sources& sources, const BuildOptions& options, std::shared_ptr<TempDir> home) {
  const Path out = home->path() / "out";
  fs::create_directory(out);
  Program program{.name = sources.name, .command = {}, .home = std::move(home)};
  switch (sources.language->kind) {
    case Language::Kind::native:
      prepare_native(sources, options, out, program);
      break;
    case Language::Kind::jvm:
      prepare_java(sources, options, out, program);
      break;
    case Language::Kind::script:
      prepare_python(sources, program);
      break;
  }
  return program;
}

}  // namespace clove::run
