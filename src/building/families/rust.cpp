// Rust. What is called rustc is usually rustup, which picks a toolchain anew at each start.
#include "building/compiler.hpp"
#include "building/families/families.hpp"

namespace clove::building {
namespace {

class RustFamily : public Family {
 public:
  RustFamily() : Family({.name = "rust"}) {}

  void prepare(Build& build) const override {
    const Path rustup = Path(build.tool[0]).replace_filename("rustup");
    if (std::error_code missing; fs::equivalent(build.tool[0], rustup, missing)) {
      const Path toolchain = text::trimmed(Compiler(build).ask({"--print", "sysroot"}));
      build.tool[0] = toolchain / "bin" / Path(build.tool[0]).filename();
      std::erase_if(build.tool, [](const std::string& word) { return word.starts_with('+'); });
    }
    append(build.program.readable, installation_of(build.tool + Words{"cc"}));  // its linker
    Family::prepare(build);
  }

  [[nodiscard]] std::optional<std::string> objection_to(const Language& row) const override {
    return unless_compiled(row);
  }
};

}  // namespace

const Family& rust_family() {
  static const RustFamily family;
  return family;
}

}  // namespace clove::building
