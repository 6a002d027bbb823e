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

setter::Request setter_request(const std::string& name, const Arguments& arguments) {
  return {name,
          given_options(arguments),
          {arguments.integer("--cases", 1, UINT64_MAX), arguments.real("--seconds", 0.001, 1e9),
           jobs_of(arguments)}};
}

ExitCode verify_folder(const std::string& name, const Arguments& arguments) {
  const setter::Result result = setter::export_problem(setter_request(name, arguments), terminal());
  print_review(result.review, result.materials.problem);
  const bool holds = result.holds();
  print(fmt::format("\n{}.\n",
                    holds ? styled(Style::good, "Verified") : styled(Style::bad, "Not verified")));
  return holds ? done : verdict_against;
}

}  // namespace clove::cli
