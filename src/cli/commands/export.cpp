#include "setter/export.hpp"

#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"

namespace clove::cli {
namespace {

Details describe_export() {
  return {{problem_parameter(),
           file_parameter("DIR", "a new or empty folder, or a new file ending in .zip"),
           {"--package-version",
            "VERSION",
            "legacy (the default) or 2025-09",
            false,
            {"legacy", "2025-09"}}},
          {"clove export booths booths.zip",
           "clove export mountain out/mountain --package-version 2025-09"}};
}

ExitCode run_export(const Arguments& arguments) {
  os::catch_interrupts();
  const builtin::BuiltIn& problem = builtin_of(arguments);
  const bool legacy = arguments.one_of("--package-version", {"legacy", "2025-09"}) == "legacy";
  const Path destination = arguments.text("DIR");
  if (destination.empty()) throw text::Error("DIR is empty; write . for this folder");
  const os::Files files =
      setter::package_of(problem, legacy ? setter::Version::legacy : setter::Version::v2025_09);
  setter::write_package(files, destination);
  print(fmt::format("wrote {} files to {}\n", files.size(), text::printable(destination.string())));
  if (std::filesystem::canonical(destination)
          .stem()
          .string()
          .find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    warn("judges want a package's name to have only lower-case letters and digits");
  }
  return done;
}

}  // namespace

const Command export_command{"export", "write a problem as an ICPC package", describe_export,
                             run_export};

}  // namespace clove::cli
