#include "package/verify.hpp"

#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/reports/verify_report.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"

namespace clove::cli {
namespace {

Details describe_verify() {
  return {{file_parameter("PACKAGE", "a folder or a zip file"),
           {"--time-limit", "SECONDS", "in place of the package's"},
           jobs_parameter()},
          {"clove verify booths.zip"}};
}

ExitCode run_verify(const Arguments& arguments) {
  os::catch_interrupts();
  const package::Verification verification = package::verify_package(
      arguments.text("PACKAGE"), arguments.real("--time-limit", 0.001, 86400), jobs_of(arguments),
      terminal());
  return print_verification(verification) ? done : verdict_against;
}

}  // namespace

const Command verify_command{"verify", "hold an ICPC package to what it claims", describe_verify,
                             run_verify};

}  // namespace clove::cli
