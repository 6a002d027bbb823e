#include "package/verify.hpp"

#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/reports/verify_report.hpp"
#include "cli/setting.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"
#include "polygon/package.hpp"
#include "polygon/verify.hpp"

namespace clove::cli {
namespace {

Details describe_verify() {
  const Parameter names{.name = "SUBMISSION",
                        .value_name = "",
                        .help = "check only these of a package's, each a name, a class or a glob",
                        .takes_file = true,
                        .repeats = true};
  return {with_budget_options(
              {file_parameter("PACKAGE", "a package or a problem folder, or an archive of one"),
               names,
               {"--time-limit", "SECONDS", "in place of its own"},
               jobs_parameter(),
               no_sandbox_parameter()}),
          {"clove verify booths.zip", "clove verify examples/setting/stretch"}};
}

ExitCode run_verify(const Arguments& arguments) {
  os::catch_interrupts();
  const std::string name = arguments.text("PACKAGE");
  const std::vector<std::string> names = arguments.texts("SUBMISSION");
  const bool is_polygon = polygon::is_package(name);
  if (!is_polygon && setter::names_materials(name)) {
    if (!names.empty()) throw text::Error("only a package's submissions can be verified by name");
    return verify_folder(name, arguments);
  }
  if (arguments.has("--cases") || arguments.has("--seconds"))
    warn("--cases and --seconds are not used: only a problem folder is searched");
  const auto verify = is_polygon ? polygon::verify_package : package::verify_package;
  const package::Verification verification = verify(
      {name, arguments.real("--time-limit", 0.001, 86400), names, jobs_of(arguments)}, terminal());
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
