#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/reports/export_report.hpp"
#include "cli/setting.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"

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
  setter::Request request = setter_request(arguments.text("PROBLEM"), arguments);
  if (arguments.one_of("--package-version", {"legacy", "2025-09"}) != "legacy")
    request.version = setter::Version::v2025_09;
  request.destination = arguments.text("DIR");
  const setter::Result result = setter::export_problem(request, terminal());
  print_export(result, *request.destination);
  return result.holds() ? done : verdict_against;
}

}  // namespace

const Command export_command{"export", "check a problem, and write it as an ICPC package",
                             describe_export, run_export};

}  // namespace clove::cli
