#include "package/export.hpp"

#include "cli/commands/commands.hpp"
#include "cli/problem_argument.hpp"
#include "cli/terminal.hpp"
#include "run/interrupt.hpp"

namespace clove::cli {
namespace {

Details details() {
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

ExitCode execute(const Arguments& arguments) {
  run::catch_interrupts();
  const problems::Problem& problem = built_in_problem(arguments);
  const bool legacy = arguments.one_of("--package-version", {"legacy", "2025-09"}) == "legacy";
  const text::Path destination = arguments.text("DIR");
  if (destination.empty()) throw text::Error("DIR is empty; write . for this folder");
  const package::Files files =
      package::package_of(problem, legacy ? package::Version::legacy : package::Version::v2025_09);
  package::write_package(files, destination);
  print(text::concat("wrote ", files.size(), " files to ", text::printable(destination.string()),
                     '\n'));
  if (std::filesystem::canonical(destination)
          .stem()
          .string()
          .find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    warn("judges want a package's name to have only lower-case letters and digits");
  }
  return done;
}

}  // namespace

const Command export_command{"export", "write a problem as an ICPC package", details, execute};

}  // namespace clove::cli
