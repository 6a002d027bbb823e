#include "package/verify.hpp"

#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"
#include "package/package_problem.hpp"
#include "text/columns.hpp"

namespace clove::cli {
namespace {

using package::Status;

Details describe_verify() {
  return {{file_parameter("PACKAGE", "a folder or a zip file"),
           {"--time-limit", "SECONDS", "in place of the package's"},
           jobs_parameter()},
          {"clove verify booths.zip"}};
}

class Tally {
 public:
  // Gives the row's last cell. Further lines of a remark go below the table.
  std::string add(const std::string& name, Status status, std::string_view remark) {
    ++counts_[status];
    const std::string_view first_line = remark.substr(0, remark.find('\n'));
    if (first_line.size() < remark.size()) footnotes_ += fmt::format("\n{} {}\n", name, remark);
    return fmt::format("{}{}{}",
                       status == Status::ok       ? "ok"
                       : status == Status::failed ? "FAILED"
                                                  : "skipped",
                       remark.empty() ? "" : ": ", first_line);
  }

  ExitCode conclude() {
    const bool failed = counts_[Status::failed] > 0;
    if (!failed && counts_[Status::ok] == 0) throw text::Error("nothing could be checked");
    print(fmt::format("{}\n{}: {} ok, {} failed, {} skipped.\n", footnotes_,
                      failed ? styled(Style::bad, "Not verified") : styled(Style::good, "Verified"),
                      counts_[Status::ok], counts_[Status::failed], counts_[Status::skipped]));
    return failed ? verdict_against : done;
  }

 private:
  std::map<Status, int> counts_;
  std::string footnotes_;
};

std::string time_limit_lines(const package::Verification& verification, bool stated) {
  const std::optional<double> derived = verification.derived_limit;
  std::string lines =
      fmt::format("Derived time limit: {}.\n",
                  derived ? run::seconds_text(*derived) : "none, as no accepted submission ran");
  if (stated || !derived)
    lines += fmt::format("{} time limit, used here: {}.\n", stated ? "Stated" : "Default",
                         run::seconds_text(verification.time_limit));
  if (derived > verification.time_limit)
    lines += "warning: on this machine, that leaves less room than the package asks for.\n";
  return lines;
}

ExitCode run_verify(const Arguments& arguments) {
  os::catch_interrupts();
  const int jobs = jobs_of(arguments);
  std::optional<double> stated = arguments.real("--time-limit", 0.001, 86400);
  const auto package = std::make_shared<const package::Package>(arguments.text("PACKAGE"), warn);
  if (!stated) stated = package->metadata().time_limit;
  const judge::Problem problem = package::problem_of(package);

  Tally tally;
  text::Table validators{"ll", {{"validator", "result"}}};
  for (const auto& [name, status, remark] : package::verify_validators(*package, problem, jobs))
    validators.rows.push_back({name, tally.add(name, status, remark)});

  const package::Verification verification =
      package::verify_submissions(*package, problem, stated, jobs, terminal());
  text::Table examples{"llrl", {{"submission", "verdict", "time", "result"}}};
  for (const auto& [name, status, remark, verdict, slowest] : verification.submissions) {
    const bool ran = verdict && verdict != judge::Verdict::CE;
    examples.rows.push_back({name, verdict ? name_of(*verdict) : "-",
                             ran ? run::seconds_text(slowest) : "-",
                             tally.add(name, status, remark)});
  }
  print(fmt::format("{}\n{}\n{}", text::aligned(validators), text::aligned(examples),
                    time_limit_lines(verification, stated.has_value())));
  return tally.conclude();
}

}  // namespace

const Command verify_command{"verify", "hold an ICPC package to what it claims", describe_verify,
                             run_verify};

}  // namespace clove::cli
