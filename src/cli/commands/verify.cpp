#include "package/verify.hpp"

#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/reports/verify_report.hpp"
#include "cli/setting.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"

namespace clove::cli {
namespace {

Details describe_verify() {
  return {with_budget_options(
              {file_parameter("PACKAGE", "a package or a problem folder, or a zip of one"),
               {"--time-limit", "SECONDS", "in place of its own"},
               jobs_parameter()}),
          {"clove verify booths.zip", "clove verify examples/setting/stretch"}};
}

ExitCode run_verify(const Arguments& arguments) {
  os::catch_interrupts();
  const std::string name = arguments.text("PACKAGE");
  if (setter::names_materials(name)) return verify_folder(name, arguments);
  if (arguments.has("--cases") || arguments.has("--seconds"))
    warn("--cases and --seconds are not used: only a problem folder is searched");
  const package::Verification verification = package::verify_package(
      name, arguments.real("--time-limit", 0.001, 86400), jobs_of(arguments), terminal());
  print_verification(verification);
  const package::Conclusion conclusion = verification.conclusion();
  if (conclusion == package::Conclusion::nothing_checked)
    throw text::Error("nothing could be checked");
  return conclusion == package::Conclusion::not_verified ? verdict_against : done;
}

}  // namespace

const Command verify_command{"verify", "hold a package or a problem folder to what it claims",
                             describe_verify, run_verify};

}  // namespace clove::cli
