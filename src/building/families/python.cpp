#include "building/compiler.hpp"
#include "building/families/families.hpp"
#include "text/embedded.hpp"

namespace clove::building {

// Checks the syntax. The same start finds the real interpreter behind a version manager's wrapper,
// which can be slower than the script itself.
void prepare_python(const Sources& sources, const BuildOptions& options, const Path& out,
                    run::Program& program) {
  if (!sources.language->build.empty()) compile(sources, options, out);
  Words interpreter = run_command(sources, options, out);
  const std::string script = interpreter.back();
  interpreter.pop_back();
  const run::Program checker{interpreter[0], interpreter};
  const run::Result result = run::Runner().run(
      checker, build_limits,
      {.arguments = {"-c",
                     "import sys; sys.tracebacklimit = 0; sys.stdout.write(sys.executable);"
                     "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')",
                     script},
       .directory = sources.directory});
  if (result.output.empty()) fail_helper("interpreter", checker, result, build_limits);
  if (!result.exited_with(0)) throw CompileError(sources.name, result.errors);
  // Words after the first may be for the wrapper, as in `env python3`.
  const bool is_one_word =
      tool_of(*sources.language).size() == 1 && (interpreter.size() == 1 || interpreter[1] == "-B");
  if (is_one_word && result.output.starts_with('/')) interpreter[0] = result.output;

  const std::string server(text::embedded("src/quick_start/programs/fork_server.py"));
  program.command = interpreter + Words{script};
  program.quick_start = {.command = interpreter + Words{"-c", server, script}, .forks = true};
}

}  // namespace clove::building
