#include "cli/setting.hpp"

#include "cli/parameters.hpp"
#include "cli/reports/export_report.hpp"
#include "cli/terminal.hpp"

namespace clove::cli {

std::vector<Parameter> with_budget_options(std::vector<Parameter> first) {
  first.push_back({"--cases", "N", "search N cases for each solution of a problem folder"});
  first.push_back({"--seconds", "S", "or for S seconds (default: 5 if it is right, else 20)"});
  return first;
}

setter::Draft draft_and_report(const std::string& name, const Arguments& arguments,
                               setter::Version version) {
  const setter::Budget budget{arguments.integer("--cases", 1, UINT64_MAX),
                              arguments.real("--seconds", 0.001, 1e9), jobs_of(arguments)};
  const setter::Materials materials =
      setter::open_materials(name, given_options(arguments), budget.jobs, terminal());
  setter::Draft draft = setter::draft_package(materials, version, budget, terminal());
  print_review(draft.review, materials.problem);
  return draft;
}

ExitCode verify_folder(const std::string& name, const Arguments& arguments) {
  const bool holds =
      draft_and_report(name, arguments, setter::Version::legacy).review.false_claims.empty();
  print(fmt::format("\n{}.\n",
                    holds ? styled(Style::good, "Verified") : styled(Style::bad, "Not verified")));
  return holds ? done : verdict_against;
}

}  // namespace clove::cli
