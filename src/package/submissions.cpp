#include "package/submissions.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "text/split.hpp"
#include "text/suggest.hpp"

namespace clove::package {
namespace {

using Words = std::vector<std::string>;

bool has(const Words& words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

std::optional<Claim> claim_of_class(const std::string& name, bool legacy) {
  const auto claim = [](std::string_view permitted, std::string_view required) {
    return Claim{"*", text::words_of(permitted), text::words_of(required)};
  };
  if (name == "accepted") return claim("AC", "");
  if (name == "wrong_answer") return claim("AC WA", "WA");
  if (name == "time_limit_exceeded") return claim(legacy ? "AC WA TLE" : "AC TLE", "TLE");
  if (name == "run_time_error") return claim(legacy ? "" : "AC RTE", "RTE");
  if (name == "rejected") return claim("", "WA TLE RTE");
  if (name == "brute_force") return claim("AC TLE RTE", "TLE RTE");
  return std::nullopt;
}

// Says whether `rule` claims anything.
bool read_claim(const text::Yaml& rule, Claim& claim) {
  for (const auto& [key, verdicts] :
       {std::pair{"permitted", &claim.permitted}, {"required", &claim.required}}) {
    if (rule[key]) *verdicts = rule[key].words();
    for (const std::string& verdict : *verdicts) {
      if (!has({"AC", "WA", "TLE", "RTE"}, verdict))
        rule[key].fail("expected AC, WA, TLE or RTE, found " + text::in_quotes(verdict));
    }
  }
  claim.message = rule["message"].text();
  claim.use_for_time_limit = rule["use_for_time_limit"].text();
  return rule["permitted"] || rule["required"] || rule["message"] || rule["use_for_time_limit"];
}

void apply_rule(const text::Yaml& rule, bool replaces_class, Submission& submission) {
  submission.entry_point = rule["entrypoint"].text(submission.entry_point);
  Claim claim;
  if (replaces_class)
    read_claim(rule, submission.claims.front());
  else if (read_claim(rule, claim))
    submission.claims.push_back(claim);
  for (const std::string& key : rule.keys()) {
    claim = {key};
    if (key != "authors" && rule[key].is_map() && read_claim(rule[key], claim))
      submission.claims.push_back(claim);
  }
}

std::string_view format_verdict(judge::Verdict verdict) {
  return verdict == judge::Verdict::MLE || verdict == judge::Verdict::OLE ? "RTE"
                                                                          : name_of(verdict);
}

std::string breach_of(const Claim& claim, const std::vector<TestOutcome>& outcomes) {
  bool any_test = false;
  bool required_seen = claim.required.empty();
  bool message_seen = claim.message.empty();
  for (const auto& [test, outcome] : outcomes) {
    if (!glob_matches(claim.tests, test)) continue;
    const std::string_view verdict = format_verdict(outcome.verdict);
    if (!claim.permitted.empty() && !has(claim.permitted, verdict)) {
      return fmt::format("{} on {} is not allowed{}{}", name_of(outcome.verdict), test,
                         outcome.failed() ? ": " : "",
                         outcome.reason.substr(0, outcome.reason.find('\n')));
    }
    any_test = true;
    required_seen |= has(claim.required, verdict);
    message_seen |= outcome.reason.find(claim.message) != std::string::npos;
  }
  const std::string where =
      claim.tests == "*" ? "no test" : "no test in " + text::printable(claim.tests);
  if (any_test && !required_seen)
    return fmt::format("{} gives {}", where, text::listed(claim.required, "or"));
  return any_test && !message_seen
             ? fmt::format("{} gives the message {}", where, text::in_quotes(claim.message))
             : "";
}

}  // namespace

bool Submission::sets_lower_bound(const std::string& test, bool legacy) const {
  if (legacy) return name.starts_with("accepted/");
  bool bounds = false;
  for (const Claim& claim : claims) {
    if (!glob_matches(claim.tests, test)) continue;
    if (claim.use_for_time_limit == "false" || claim.use_for_time_limit == "upper") return false;
    bounds |= claim.use_for_time_limit == "lower" ||
              (!claim.permitted.empty() && !has(claim.permitted, "TLE"));
  }
  return bounds;
}

bool Submission::must_time_out() const {
  return std::ranges::any_of(claims,
                             [](const Claim& claim) { return claim.required == Words{"TLE"}; }) &&
         std::ranges::none_of(
             claims, [](const Claim& claim) { return claim.use_for_time_limit == "false"; });
}

std::vector<Submission> submissions_of(const Package& package) {
  const Path top = package.root() / "submissions";
  const text::Yaml rules = package.yaml(top / "submissions.yaml");
  std::vector<Submission> submissions;
  for (const Path& folder : package.entries(top)) {
    const std::optional<Claim> of_class =
        claim_of_class(folder.filename(), package.metadata().legacy);
    for (const Path& path : package.entries(folder)) {
      Submission& submission =
          submissions.emplace_back(Submission{path.lexically_relative(top), path});
      if (of_class) submission.claims.push_back(*of_class);
      for (const std::string& glob : rules.keys()) {
        if (glob_matches(glob, submission.name))
          apply_rule(rules[glob], of_class && glob == folder.filename(), submission);
      }
    }
  }
  return submissions;
}

std::string broken_claim(const Submission& submission, const std::vector<TestOutcome>& outcomes) {
  for (const Claim& claim : submission.claims) {
    std::string breach = breach_of(claim, outcomes);
    if (!breach.empty()) return breach;
  }
  return {};
}

bool glob_matches(std::string_view glob, const std::string& path) {
  std::string pattern;  // braces become the library's @(a|b)
  int depth = 0;
  for (const char byte : glob.substr(0, 256)) {
    depth += byte == '{' ? 1 : byte == '}' ? -1 : 0;
    if (byte == '{') pattern += '@';
    pattern += byte == '{'                ? '('
               : byte == '}'              ? ')'
               : byte == ',' && depth > 0 ? '|'
               : byte == '('              ? '?'
                                          : byte;
  }
  for (std::string prefix = path; !prefix.empty(); prefix = Path(prefix).parent_path()) {
    if (fnmatch(pattern.c_str(), prefix.c_str(), FNM_PATHNAME | FNM_EXTMATCH) == 0) return true;
    if (prefix == "/") break;
  }
  return false;
}

}  // namespace clove::package
