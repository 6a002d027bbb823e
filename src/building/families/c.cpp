#include "building/compiler.hpp"
#include "building/families/c_compiler.hpp"
#include "building/families/families.hpp"

namespace clove::building {

void prepare_c(const Sources& sources, const BuildOptions& options, const Path& out,
               run::Program& program) {
  compile(sources, options, out);
  program.command = run_command(sources, options, out);
  program.quick_start = {.command = program.command,
                         .forks = fs::exists(out / forks_mark),
                         .resets = fs::exists(out / resets_mark)};
  if (options.sanitize) {
    program.overhead_mib += 256;
    program.environment =
        program.environment +
        Words{"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=16",
              "UBSAN_OPTIONS=print_stacktrace=1"};
  }
}

}  // namespace clove::building
