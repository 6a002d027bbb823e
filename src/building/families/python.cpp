// Python and PyPy. Nothing is compiled, but a syntax error is a compile error.
#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include "building/compiler.hpp"
#include "building/families/families.hpp"
#include "building/families/python_imports.hpp"
#include "run/folders.hpp"
#include "text/embedded.hpp"

namespace clove::building {
namespace {

struct Interpreter {
  Words command;  // all but the script
  std::vector<Path> installation;
  std::set<std::string, std::less<>> standard_modules;
};

Interpreter probe_interpreter(const Language& language, Words command) {
  const run::Program program{command[0], command};
  const run::Result result = run::Runner().run(
      program, build_limits,
      {.arguments = {"-c", std::string(text::embedded("src/building/programs/describe.py"))},
       .directory = fs::current_path()});
  const std::vector<std::string_view> lines = text::lines_of(result.output);
  if (!result.exited_with(0) || lines.size() < 3)
    fail_helper("interpreter", program, result, build_limits);

  // A version manager's wrapper can be slower than the script itself. But words after the first may
  // be for the wrapper, as in `env python3`.
  const bool is_one_word =
      tool_of(language).size() == 1 && (command.size() == 1 || command[1] == "-B");
  if (is_one_word && lines[0].starts_with('/')) command[0] = lines[0];
  Interpreter interpreter{command, installation_at(lines[1]), {lines.begin() + 3, lines.end()}};
  append(interpreter.installation, installation_at(lines[2]));
  return interpreter;
}

// Each is asked once.
const Interpreter& interpreter_for(const Language& language, const Words& command) {
  static std::mutex mutex;
  static std::map<Words, Interpreter> known;
  const std::scoped_lock lock(mutex);
  if (!known.contains(command)) known[command] = probe_interpreter(language, command);
  return known[command];
}

const Interpreter& interpreter_for(const Build& build) {
  Words command = run_command(build, build.out);
  command.pop_back();
  return interpreter_for(build.language(), command);
}

void check_python_syntax(const Build& build, const Words& interpreter) {
  run::Program checker = build.program;
  checker.name = interpreter[0];
  checker.command = interpreter;
  const run::Result result = run::Runner().run(
      checker, build_limits,
      {.arguments = {"-c",
                     "import sys; sys.tracebacklimit = 0; print('started');"
                     "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')",
                     build.main_file()}});
  if (result.output.empty()) fail_helper("interpreter", checker, result, build_limits);
  if (!result.exited_with(0)) throw CompileError(build.sources.name, result.errors);
}

// Python looks beside a script before it looks in its library. These are the standard modules for
// which it would so take the script itself, or a stranger such as a generator called random.py.
Words shadowed_modules(const Build& build, const Interpreter& interpreter) {
  const Path script = fs::canonical(build.program.sources[0]);
  const Path folder = script.parent_path();
  const std::vector<Path> helpers = build.is_alone() ? std::vector<Path>() : local_files_of(script);
  Words names;
  for (const Path name : run::names_in(folder)) {
    const Path file = name.extension() == ".py" ? folder / name : folder / name / "__init__.py";
    if (!interpreter.standard_modules.contains(name.stem().string()) || !is_file(file)) continue;
    const bool is_helper = build.is_alone() || std::ranges::count(helpers, file) > 0;
    if (file == script || !is_helper) names.push_back(name.stem());
  }
  return names;
}

// Returns the folder that must be on PYTHONPATH for it.
Path put_standard_first(Build& build, const Words& modules) {
  Path folder = build.home() / "site";
  fs::create_directory(folder);
  os::write_file(folder / "sitecustomize.py",
                 text::embedded("src/building/programs/standard_first.py"));
  build.program.environment.push_back(
      fmt::format("CLOVE_STANDARD_MODULES={}", fmt::join(modules, " ")));
  build.program.environment.push_back(
      "CLOVE_SCRIPT_FOLDER=" + fs::canonical(build.program.sources[0]).parent_path().string());
  return folder;
}

void set_module_path(Build& build, std::vector<Path> folders) {
  if (folders.empty()) return;
  if (build.options.trust == run::Trust::own) append(folders, folders_in_variable("PYTHONPATH"));
  build.program.environment.push_back(
      fmt::format("PYTHONPATH={}", fmt::join(Words(folders.begin(), folders.end()), ":")));
}

class PythonFamily : public Family {
 public:
  PythonFamily() : Family({.name = "python", .syntax = Syntax::script, .interpreter = "python3"}) {}

  [[nodiscard]] std::optional<std::string> objection_to(const Language& row) const override {
    if (row.run.back() == "{source}") return std::nullopt;
    return "in this family, \"run\" must end with {source}";
  }

  void prepare(Build& build) const override {
    std::vector<Path> module_path = use_clean_copies(build);
    if (!build.language().build.empty()) Compiler(build).compile();
    const Interpreter& interpreter = interpreter_for(build);
    append(build.program.readable, interpreter.installation);
    check_python_syntax(build, interpreter.command);
    if (const Words modules = shadowed_modules(build, interpreter); !modules.empty())
      module_path.insert(module_path.begin(), put_standard_first(build, modules));
    set_module_path(build, std::move(module_path));

    const std::string server(text::embedded("src/quick_start/programs/fork_server.py"));
    build.program.command = interpreter.command + Words{build.main_file()};
    build.program.quick_start = {
        .command = interpreter.command + Words{"-c", server, build.main_file()}, .forks = true};
  }

 private:
  [[nodiscard]] std::vector<Import> find_imports(const Path& file, std::string_view source,
                                                 const std::vector<Path>& folders,
                                                 Neighbours neighbours) const override {
    std::vector<Import> found = python_imports(file, source, folders);
    const Language* const language = language_of(file);
    if (neighbours == Neighbours::own || found.empty() || language == nullptr) return found;
    const Sources sources{file, language, fs::current_path(), {file}};
    const Words tool = tool_of(*language);
    const Interpreter& interpreter = interpreter_for({sources, {}, {}, tool, {}});
    std::erase_if(found, [&](const Import& module) {
      return interpreter.standard_modules.contains(module.text) &&
             !uses_definition_from(source, module);
    });
    return found;
  }
};

}  // namespace

const Family& python_family() {
  static const PythonFamily family;
  return family;
}

}  // namespace clove::building
