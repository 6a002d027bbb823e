// Go. It builds its standard library on first use, and keeps that in a cache of its own. No build
// may write to a shared one, so each starts from a copy of one that Clove has filled.
#include <mutex>

#include "building/compiler.hpp"
#include "building/families/families.hpp"

namespace clove::building {
namespace {

constexpr std::string_view usual_go_packages = R"(package main
import (_ "bufio"; _ "container/heap"; _ "fmt"; _ "math"; _ "os"; _ "sort"; _ "strconv"; _ "strings")
func main() {}
)";

void provide_go_cache(const Build& build, Compiler& compiler) {
  const Path scratch = compiler.scratch("go");
  const Path go_cache = scratch / "cache";
  fs::create_directory(go_cache);
  compiler.writable.push_back(go_cache);
  compiler.environment.push_back("GOCACHE=" + go_cache.string());
  const run::Result settings = compiler.probe({"env", "GOROOT", "GOVERSION", "GOFLAGS"}, scratch);
  if (!settings.exited_with(0)) return;  // another compiler, such as gccgo
  const std::string root = settings.output.substr(0, settings.output.find('\n'));
  append(compiler.readable, installation_at(root));

  static std::mutex filling;  // which takes long, so a whole class waits for one
  const std::scoped_lock lock(filling);
  cache::fetch_or_fill(files_key(build.tool).add(settings.output), go_cache, [&] {
    os::write_file(scratch / "usual.go", usual_go_packages);
    return compiler.probe({"build", "-o", scratch / "usual", scratch / "usual.go"}, scratch)
        .exited_with(0);
  });
}

class GoFamily : public Family {
 public:
  GoFamily() : Family({.name = "go"}) {}

  void prepare(Build& build) const override {
    use_clean_copies(build);
    Compiler compiler(build);
    // On many cores it would start more threads than the sandbox allows.
    compiler.environment.emplace_back("GOMAXPROCS=4");
    provide_go_cache(build, compiler);
    compiler.compile();
    build.program.command = run_command(build, build.out);
  }

  [[nodiscard]] std::optional<std::string> objection_to(const Language& row) const override {
    return unless_compiled(row);
  }
};

}  // namespace

const Family& go_family() {
  static const GoFamily family;
  return family;
}

}  // namespace clove::building
