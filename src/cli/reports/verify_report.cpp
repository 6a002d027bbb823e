#include "cli/reports/verify_report.hpp"

#include "cli/terminal.hpp"
#include "text/columns.hpp"
#include "text/suggest.hpp"

namespace clove::cli {
namespace {

using package::Finding;
using package::Status;

class FindingTally {
 public:
  // Gives the row's last cell. Further lines of a remark go below the tables.
  std::string add(const Finding& finding) {
    names_[finding.status].push_back(finding.name);
    const std::string first_line = finding.remark.substr(0, finding.remark.find('\n'));
    if (first_line.size() < finding.remark.size())
      footnotes_ += fmt::format("\n{} {}\n", finding.name, finding.remark);
    return fmt::format("{}{}{}",
                       finding.status == Status::ok       ? "ok"
                       : finding.status == Status::failed ? "FAILED"
                                                          : "skipped",
                       first_line.empty() ? "" : ": ", first_line);
  }

  std::size_t count(Status status) { return names_[status].size(); }

  std::string conclusion(const package::Verification& verification) {
    std::vector<std::string> unchecked = verification.unchecked;
    std::vector<std::string> skipped = names_[Status::skipped];
    if (skipped.size() > 3) skipped = {fmt::format("the {} that were skipped", skipped.size())};
    unchecked.insert(unchecked.end(), skipped.begin(), skipped.end());
    const std::string heading = verification.interrupted    ? styled(Style::bad, "Interrupted")
                                : count(Status::failed) > 0 ? styled(Style::bad, "Not verified")
                                : unchecked.empty()         ? styled(Style::good, "Verified")
                                                    : styled(Style::heading, "Verified in part");
    if (verification.interrupted) unchecked.emplace_back("the rest");
    return fmt::format(
        "{}\n{}: {} ok, {} failed, {} skipped.{}\n", footnotes_, heading, count(Status::ok),
        count(Status::failed), count(Status::skipped),
        unchecked.empty() ? "" : fmt::format(" Not checked: {}.", text::listed(unchecked, "and")));
  }

 private:
  std::map<Status, std::vector<std::string>> names_;
  std::string footnotes_;
};

std::string validator_table(const package::Verification& verification, FindingTally& tally) {
  text::Table table{"ll", {{"validator", "result"}}};
  for (const Finding& finding : verification.validators)
    table.rows.push_back({finding.name, tally.add(finding)});
  return table.rows.size() > 1 ? text::aligned(table) : "";
}

std::string submission_table(const package::Verification& verification, FindingTally& tally) {
  text::Table table{"llrrl", {{"submission", "verdict", "score", "time", "result"}}};
  for (const Finding& finding : verification.submissions) {
    table.rows.push_back({finding.name, finding.verdict ? name_of(*finding.verdict) : "-",
                          finding.score ? fmt::format("{}", *finding.score) : "-",
                          finding.slowest ? run::seconds_text(*finding.slowest) : "-",
                          tally.add(finding)});
  }
  if (!verification.scoring) {
    table.alignment.erase(2, 1);
    for (std::vector<std::string>& row : table.rows) row.erase(row.begin() + 2);
  }
  return table.rows.size() > 1 ? '\n' + text::aligned(table) : "";
}

std::string time_limit_lines(const package::Verification& verification) {
  if (verification.interrupted) return {};
  const std::optional<double> derived = verification.derived_limit;
  std::string lines =
      fmt::format("\nDerived time limit: {}.\n",
                  derived ? run::seconds_text(*derived) : "none, as no accepted submission ran");
  if (verification.stated_limit || !derived) {
    lines += fmt::format("{} time limit, used here: {}.\n",
                         verification.stated_limit ? "Stated" : "Default",
                         run::seconds_text(verification.time_limit()));
  }
  if (derived > verification.time_limit())
    lines += "warning: on this machine, that leaves less room than the package asks for.\n";
  return lines +
         "Not read: the statement's text, the samples as it shows them, the licence and the "
         "credits.\n";
}

}  // namespace

bool print_verification(const package::Verification& verification) {
  FindingTally tally;
  print(validator_table(verification, tally));
  print(submission_table(verification, tally));
  print(time_limit_lines(verification));
  if (tally.count(Status::ok) + tally.count(Status::failed) == 0 && !verification.interrupted)
    throw text::Error("nothing could be checked");
  print(tally.conclusion(verification));
  return tally.count(Status::failed) == 0;
}

}  // namespace clove::cli
