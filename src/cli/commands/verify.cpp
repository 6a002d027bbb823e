#include "package/verify.hpp"

#include <memory>
#include <mutex>
#include <set>

#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/reports/verify_report.hpp"
#include "cli/setting.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"
#include "package/search.hpp"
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
  return {
      {file_parameter("PACKAGE", "a package or a problem folder, or an archive of one"),
       names,
       {"--search", "", "also look for inputs that defeat submissions which pass the tests"},
       {"--cases", "N", "search N cases for each solution"},
       {"--seconds", "S", "or for S seconds (default: 2; in a problem folder 5, or 20 if wrong)"},
       {"--time-limit", "SECONDS", "in place of its own"},
       jobs_parameter(),
       json_parameter(),
       no_sandbox_parameter()},
      {"clove verify examples/polygon --search", "clove verify examples/setting/stretch"}};
}

// A problem folder is always searched, since that is how it gets its tests.
ExitCode run_on_folder(const std::string& name, const Arguments& arguments) {
  if (!arguments.texts("SUBMISSION").empty())
    throw text::Error("only a package's submissions can be verified by name");
  if (!arguments.has("--json")) return verify_folder(name, arguments);
  const setter::Result result = setter::export_problem(setter_request(name, arguments), terminal());
  print_review_as_json(result.review);
  return result.holds() ? done : verdict_against;
}

// The search opens the package anew, and would repeat what was said of it.
text::Observer warning_once() {
  struct Said {
    std::mutex mutex;
    std::set<std::string> warnings;
  };
  text::Observer observer = terminal();
  observer.warn = [said = std::make_shared<Said>()](std::string_view warning) {
    const std::lock_guard lock(said->mutex);
    if (said->warnings.emplace(warning).second) terminal().warn(warning);
  };
  return observer;
}

judge::Problem open_for_search(const std::string& name, int jobs, const text::Observer& observer,
                               double seconds) {
  Arguments limit;
  limit.set("--time-limit", {fmt::format("{}", seconds)});
  return load::open_problem(name, Purpose::grade_and_search, given_options(limit), jobs, observer);
}

ExitCode run_verify(const Arguments& arguments) {
  os::catch_interrupts();
  const std::string name = arguments.text("PACKAGE");
  const bool is_polygon = polygon::is_package(name);
  if (!is_polygon && setter::names_materials(name)) return run_on_folder(name, arguments);
  const stress::ManyOptions search{arguments.integer("--cases", 1, UINT64_MAX),
                                   arguments.real("--seconds", 0.001, 1e9), jobs_of(arguments)};
  if ((search.cases || search.seconds) && !arguments.has("--search"))
    warn("--cases and --seconds are not used: a package is searched only with --search");

  const text::Observer observer = warning_once();
  const auto verify = is_polygon ? polygon::verify_package : package::verify_package;
  package::Verification verification = verify({name, arguments.real("--time-limit", 0.001, 86400),
                                               arguments.texts("SUBMISSION"), search.jobs},
                                              observer);
  if (!arguments.has("--json")) print_checks(verification);
  if (arguments.has("--search")) {
    package::search_passing_submissions(
        std::bind_front(open_for_search, name, search.jobs, observer), search, observer,
        verification);
  }
  const package::Conclusion conclusion = verification.conclusion();
  if (conclusion == package::Conclusion::nothing_checked)
    throw text::Error("nothing could be checked");
  arguments.has("--json") ? print_verification_as_json(verification)
                          : print_conclusion(verification);
  return conclusion == package::Conclusion::not_verified ? verdict_against : done;
}

}  // namespace

const Command verify_command{"verify", "hold a package or a problem folder to what it claims",
                             describe_verify, run_verify};

}  // namespace clove::cli
