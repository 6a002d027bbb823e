#include "package/submissions.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "text/split.hpp"
#include "text/suggest.hpp"

namespace clove::package {
namespace {

using Words = std::vector<std::string>;

constexpr std::string_view claim_keys = "permitted required score message use_for_time_limit";
constexpr std::string_view program_keys = "language entrypoint authors model_solution";

bool has(const Words& words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

bool is_claim_key(const std::string& key) { return has(text::words_of(claim_keys), key); }

std::optional<Claim> claim_of_class(const std::string& name, const Metadata& metadata) {
  const auto claim = [](std::string_view permitted, std::string_view required) {
    return Claim{"", text::words_of(permitted), text::words_of(required)};
  };
  const bool legacy = metadata.legacy;
  if (name == "accepted") return claim("AC", "");
  if (name == "partially_accepted" && metadata.scoring) return claim("", "");
  if (name == "wrong_answer") return claim("AC WA", "WA");
  if (name == "time_limit_exceeded") return claim(legacy ? "AC WA TLE" : "AC TLE", "TLE");
  if (name == "run_time_error") return claim(legacy ? "" : "AC RTE", "RTE");
  if (name == "rejected") return claim("", "WA TLE RTE");
  if (name == "brute_force") return claim("AC TLE RTE", "TLE RTE");
  return std::nullopt;
}

void read_verdicts(const text::Yaml& list, Words& verdicts) {
  if (!list) return;
  verdicts = list.words();
  if (verdicts.empty()) list.fail("expected at least one verdict");
  for (const std::string& verdict : verdicts) {
    if (!has({"AC", "WA", "TLE", "RTE"}, verdict))
      list.fail("expected AC, WA, TLE or RTE, found " + text::in_quotes(verdict));
  }
}

void add_group_names(const judge::Group& group, Words& names) {
  for (const judge::Group& inner : group.groups) {
    names.push_back(inner.name);
    add_group_names(inner, names);
  }
}

// What one top-level key of submissions.yaml says.
class Rule {
 public:
  Rule(const Package& package, const judge::Problem& problem, const text::Yaml& yaml)
      : package_(package), problem_(problem), yaml_(yaml) {}

  // A rule under the bare name of a class changes that class's claim. Any other adds its own.
  void apply(Submission& submission, bool changes_class) const {
    submission.hints.language = yaml_["language"].text(submission.hints.language);
    submission.hints.entry_point = yaml_["entrypoint"].text(submission.hints.entry_point);
    Words known = text::words_of(fmt::format("{} {}", claim_keys, program_keys));
    Words globs;
    std::ranges::copy_if(yaml_.keys(), std::back_inserter(globs), [&](const std::string& key) {
      return !has(known, key) && (yaml_[key].is_map() || !yaml_[key]);
    });
    known.insert(known.end(), globs.begin(), globs.end());
    yaml_.allow_only(known);

    if (changes_class) {
      const Claim changed = read_claim(yaml_, submission.claims.front(), submission);
      submission.claims.front() = changed;
    } else if (std::ranges::any_of(yaml_.keys(), is_claim_key)) {
      submission.claims.push_back(read_claim(yaml_, {}, submission));
    }
    for (const std::string& glob : globs) {
      check_test_glob(glob);
      yaml_[glob].allow_only(text::words_of(claim_keys));
      submission.claims.push_back(read_claim(yaml_[glob], {glob}, submission));
    }
  }

 private:
  // Also gives the submission the further claim that use_for_time_limit stands for.
  Claim read_claim(const text::Yaml& yaml, Claim claim, Submission& submission) const {
    for (const std::string& key : yaml.keys()) {
      if (is_claim_key(key) && !yaml[key]) yaml[key].fail("expected a value");
    }
    read_verdicts(yaml["permitted"], claim.permitted);
    read_verdicts(yaml["required"], claim.required);
    if (yaml["score"]) claim.score = read_score(yaml["score"], claim.tests);
    claim.message = yaml["message"].text();
    if (!claim.message.empty() && output_validator_paths(package_).empty()) {
      claim.message.clear();
      package_.note(submission.path,
                    "its message is not checked: every judge's default validator has its own");
    }
    const std::string use = one_of(yaml["use_for_time_limit"], {"true", "false", "lower", "upper"});
    claim.spares_time_limit = use == "false";
    if (use == "lower") submission.claims.push_back({claim.tests, {"AC", "WA", "RTE"}});
    if (use == "upper") submission.claims.push_back({claim.tests, {}, {"TLE"}});
    return claim;
  }

  [[nodiscard]] ScoreRange read_score(const text::Yaml& score, const std::string& glob) const {
    if (!problem_.scoring) score.fail("this needs `type: scoring` in problem.yaml");
    Words groups;
    add_group_names(problem_.scoring->all, groups);
    if (!glob.empty() && std::ranges::none_of(groups, std::bind_front(glob_names, glob)))
      score.fail(fmt::format("only a group has one, and {} names none", text::in_quotes(glob)));
    return range_of(score);
  }

  void check_test_glob(const std::string& glob) const {
    Words folders;
    for (const judge::Test& test : problem_.tests) {
      if (glob_matches(glob, test.name)) return;
      folders.push_back(Path(test.name).parent_path());
    }
    yaml_[glob].fail("this names no test and no group" + text::suggestion(glob, folders));
  }

  const Package& package_;
  const judge::Problem& problem_;
  const text::Yaml& yaml_;
};

std::vector<Submission> submissions_by_class(const Package& package, const Path& top) {
  std::vector<Submission> submissions;
  for (const Path& folder : package.entries(top)) {
    if (!fs::is_directory(folder) && folder.filename() != "submissions.yaml")
      package.note(folder, "is ignored: a submission belongs in a folder such as accepted/");
    const std::optional<Claim> claim = claim_of_class(folder.filename(), package.metadata());
    for (const Path& path : package.entries(folder)) {
      Submission& submission =
          submissions.emplace_back(Submission{path.lexically_relative(top), path});
      if (claim) submission.claims.push_back(*claim);
      submission.claims_partial_score = claim && folder.filename() == "partially_accepted";
    }
  }
  return submissions;
}

bool is_spared(const Submission& submission, const std::string& test) {
  return std::ranges::any_of(submission.claims, [&test](const Claim& claim) {
    return claim.spares_time_limit && claim.covers(test);
  });
}

}  // namespace

bool Claim::covers(const std::string& test) const {
  return tests.empty() || glob_matches(tests, test);
}

bool Submission::sets_lower_bound(const std::string& test, bool legacy) const {
  if (legacy && !name.starts_with("accepted/")) return false;
  return !is_spared(*this, test) && std::ranges::any_of(claims, [&test](const Claim& claim) {
    return !claim.permitted.empty() && !has(claim.permitted, "TLE") && claim.covers(test);
  });
}

bool Submission::sets_upper_bound(const std::string& test) const {
  return !is_spared(*this, test) && std::ranges::any_of(claims, [&test](const Claim& claim) {
    return claim.required == Words{"TLE"} && claim.covers(test);
  });
}

std::vector<Submission> submissions_of(const Package& package, const judge::Problem& problem) {
  const Path top = package.root() / "submissions";
  std::vector<Submission> submissions = submissions_by_class(package, top);
  const text::Yaml rules = package.yaml(top / "submissions.yaml");
  for (const std::string& glob : rules.keys()) {
    const text::Yaml rule = rules[glob];
    const bool is_class = claim_of_class(glob, package.metadata()).has_value();
    Words others;
    for (Submission& submission : submissions) {
      if (glob_matches(glob, submission.name))
        Rule(package, problem, rule).apply(submission, is_class);
      else
        others.push_back(submission.name);
    }
    // Templates have rules for whole classes, which may well be empty.
    const std::string folder = glob.ends_with("/*") ? glob.substr(0, glob.size() - 2) : glob;
    if (others.size() == submissions.size() && !claim_of_class(folder, package.metadata()))
      rule.fail("this names no submission" + text::suggestion(glob, others));
  }
  return submissions;
}

bool glob_names(std::string_view glob, const std::string& path) {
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
  return fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME | FNM_EXTMATCH) == 0;
}

bool glob_matches(std::string_view glob, const std::string& path) {
  for (Path prefix = path; prefix.has_filename(); prefix = prefix.parent_path()) {
    if (glob_names(glob, prefix)) return true;
  }
  return false;
}

}  // namespace clove::package
