#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/setting.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"
#include "setter/destination.hpp"

namespace clove::cli {
namespace {

Details describe_export() {
  return {with_options_for(
              load::Option::Use::searching,
              with_budget_options(
                  {problem_parameter(Purpose::set),
                   file_parameter("DIR", "a new or empty folder, or a new .zip or .kpp file"),
                   {"--package-version",
                    "VERSION",
                    "legacy (the default) or 2025-09",
                    false,
                    {"legacy", "2025-09"}},
                   jobs_parameter()})),
          {"clove export examples/setting/stretch stretch.zip",
           "clove export mountain out/mountain --package-version 2025-09"}};
}

ExitCode run_export(const Arguments& arguments) {
  os::catch_interrupts();
  const bool legacy = arguments.one_of("--package-version", {"legacy", "2025-09"}) == "legacy";
  const Path destination = arguments.text("DIR");
  setter::refuse_taken(destination);
  const auto [review, files] =
      draft_and_report(arguments.text("PROBLEM"), arguments,
                       legacy ? setter::Version::legacy : setter::Version::v2025_09);
  if (!review.false_claims.empty()) {
    print("\nNothing was written.\n");
    return verdict_against;
  }
  setter::write_package(files, destination, terminal().warn);
  print(fmt::format("wrote {} files to {}\n", files.size(), text::printable(destination.string())));
  return done;
}

}  // namespace

const Command export_command{"export", "check a problem, and write it as an ICPC package",
                             describe_export, run_export};

}  // namespace clove::cli
