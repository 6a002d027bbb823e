#include "cli/reports/verify_report.hpp"

#include <nlohmann/json.hpp>

#include "cli/reports/counterexample_report.hpp"
#include "cli/terminal.hpp"
#include "text/columns.hpp"
#include "text/suggest.hpp"

namespace clove::cli {
namespace {

using package::CheckResult;
using package::Conclusion;
using package::Status;

// A row's last cell. Further lines of a remark go below the tables.
std::string result_cell(const CheckResult& result) {
  const std::string first_line = result.remark.substr(0, result.remark.find('\n'));
  return fmt::format("{}{}{}",
                     result.status == Status::ok       ? "ok"
                     : result.status == Status::failed ? "FAILED"
                                                       : "skipped",
                     first_line.empty() ? "" : ": ", first_line);
}

std::string long_remarks(const std::vector<CheckResult>& results) {
  std::string remarks;
  for (const CheckResult& result : results) {
    if (result.remark.find('\n') != std::string::npos)
      remarks += fmt::format("\n{} {}\n", result.name, result.remark);
  }
  return remarks;
}

std::string validator_table(const package::Verification& verification) {
  text::Table table{"ll", {{"validator", "result"}}};
  for (const CheckResult& result : verification.validators)
    table.rows.push_back({result.name, result_cell(result)});
  return table.rows.size() > 1 ? text::aligned(table) : "";
}

std::string submission_table(const package::Verification& verification) {
  text::Table table{"llrrl", {{"submission", "verdict", "score", "time", "result"}}};
  for (const CheckResult& result : verification.submissions) {
    table.rows.push_back({result.name, result.verdict ? name_of(*result.verdict) : "-",
                          result.score ? fmt::format("{}", *result.score) : "-",
                          result.slowest ? run::seconds_text(*result.slowest) : "-",
                          result_cell(result)});
  }
  if (!verification.scoring) {
    table.alignment.erase(2, 1);
    for (std::vector<std::string>& row : table.rows) row.erase(row.begin() + 2);
  }
  return table.rows.size() > 1 ? '\n' + text::aligned(table) : "";
}

std::string limits_and_warnings(const package::Verification& verification) {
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
  for (const std::string& warning : verification.warnings)
    lines += fmt::format("warning: {}.\n", warning);
  return lines +
         "Not read: the statement's text, the samples as it shows them, the licence and the "
         "credits.\n";
}

std::string heading_of(Conclusion conclusion) {
  switch (conclusion) {
    case Conclusion::verified:
      return styled(Style::good, "Verified");
    case Conclusion::verified_in_part:
      return styled(Style::heading, "Verified in part");
    case Conclusion::interrupted:
      return styled(Style::bad, "Interrupted");
    default:
      return styled(Style::bad, "Not verified");
  }
}

std::string conclusion_line(const package::Verification& verification) {
  std::vector<std::string> unchecked = verification.unchecked;
  const std::vector<std::string> skipped = verification.names_with(Status::skipped);
  if (skipped.size() > 3)
    unchecked.push_back(fmt::format("the {} that were skipped", skipped.size()));
  else
    unchecked.insert(unchecked.end(), skipped.begin(), skipped.end());
  if (verification.interrupted) unchecked.emplace_back("the rest");
  return fmt::format(
      "\n{}: {} ok, {} failed, {} skipped.{}\n", heading_of(verification.conclusion()),
      verification.names_with(Status::ok).size(), verification.names_with(Status::failed).size(),
      skipped.size(),
      unchecked.empty() ? "" : fmt::format(" Not checked: {}.", text::listed(unchecked, "and")));
}

Json json_of_checks(const std::vector<CheckResult>& results) {
  Json list = Json::array();
  for (const CheckResult& result : results) {
    Json entry{{"name", result.name},
               {"status", result.status == Status::ok       ? "ok"
                          : result.status == Status::failed ? "failed"
                                                            : "skipped"},
               {"message", result.remark}};
    if (result.verdict) entry["verdict"] = name_of(*result.verdict);
    if (result.slowest) entry["seconds"] = json_seconds(*result.slowest);
    if (result.score) entry["score"] = *result.score;
    list.push_back(std::move(entry));
  }
  return list;
}

}  // namespace

void print_checks(const package::Verification& verification) {
  print(validator_table(verification) + submission_table(verification) +
        limits_and_warnings(verification) + long_remarks(verification.validators) +
        long_remarks(verification.submissions));
}

void print_conclusion(const package::Verification& verification) {
  if (verification.search) print(counterexamples_text(*verification.search));
  print(conclusion_line(verification));
}

void print_verification_as_json(const package::Verification& verification) {
  const Conclusion conclusion = verification.conclusion();
  Json json{{"verified",
             conclusion == Conclusion::verified || conclusion == Conclusion::verified_in_part},
            {"validators", json_of_checks(verification.validators)},
            {"submissions", json_of_checks(verification.submissions)},
            {"time_limit", verification.time_limit()},
            {"warnings", verification.warnings},
            {"unchecked", verification.unchecked}};
  if (verification.search) add_counterexamples(*verification.search, json);
  if (verification.interrupted) json["interrupted"] = true;
  print_json(std::move(json));
}

void print_review_as_json(const setter::Review& review) {
  Json json{{"verified", review.false_claims.empty()},
            {"false_claims", Json::array()},
            {"counterexamples", Json::array()}};
  for (const setter::FalseClaim& claim : review.false_claims) {
    json["false_claims"].push_back(claim.message);
    if (!claim.evidence) continue;
    const judge::Case& test = claim.evidence->test;
    json["counterexamples"].push_back(
        {{"input", test.input},
         {"expected", test.answer ? Json(*test.answer) : Json()},
         {"defeats", Json::array({claim.evidence->solution.string()})}});
  }
  print_json(std::move(json));
}

}  // namespace clove::cli
