#include "package/submissions.hpp"

#include <algorithm>

#include "package/glob.hpp"
#include "run/command_line.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"

namespace clove::package {
namespace {

using run::Words;

constexpr std::string_view expectation_keys = "permitted required score message use_for_time_limit";
constexpr std::string_view program_keys = "language entrypoint authors model_solution";

bool has(const Words& words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

bool is_expectation_key(const std::string& key) {
  return has(text::words_of(expectation_keys), key);
}

std::optional<Expectation> expectation_of_class(const std::string& name, const Metadata& metadata) {
  const auto expectation = [](std::string_view permitted, std::string_view required) {
    return Expectation{"", text::words_of(permitted), text::words_of(required)};
  };
  const bool legacy = metadata.legacy;
  if (name == "accepted") return expectation("AC", "");
  if (name == "partially_accepted" && metadata.scoring) return expectation("", "");
  if (name == "wrong_answer") return expectation("AC WA", "WA");
  if (name == "time_limit_exceeded") return expectation(legacy ? "AC WA TLE" : "AC TLE", "TLE");
  if (name == "run_time_error") return expectation(legacy ? "" : "AC RTE", "RTE");
  if (name == "rejected") return expectation("", "WA TLE RTE");
  if (name == "brute_force") return expectation("AC TLE RTE", "TLE RTE");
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

  // A rule under the bare name of a class changes that class's expectation. Any other adds its own.
  void apply(Submission& submission, bool changes_class) const {
    submission.hints.language = yaml_["language"].text(submission.hints.language);
    submission.hints.entry_point = yaml_["entrypoint"].text(submission.hints.entry_point);
    Words known = text::words_of(fmt::format("{} {}", expectation_keys, program_keys));
    Words globs;
    std::ranges::copy_if(yaml_.keys(), std::back_inserter(globs), [&](const std::string& key) {
      return !has(known, key) && (yaml_[key].is_map() || !yaml_[key]);
    });
    known.insert(known.end(), globs.begin(), globs.end());
    yaml_.allow_only(known);

    if (changes_class) {
      const Expectation changed =
          read_expectation(yaml_, submission.expectations.front(), submission);
      submission.expectations.front() = changed;
    } else if (std::ranges::any_of(yaml_.keys(), is_expectation_key)) {
      submission.expectations.push_back(read_expectation(yaml_, {}, submission));
    }
    for (const std::string& glob : globs) {
      check_test_glob(glob);
      yaml_[glob].allow_only(text::words_of(expectation_keys));
      submission.expectations.push_back(read_expectation(yaml_[glob], {glob}, submission));
    }
  }

 private:
  // Also gives the submission the further expectation that use_for_time_limit stands for.
  Expectation read_expectation(const text::Yaml& yaml, Expectation expectation,
                               Submission& submission) const {
    for (const std::string& key : yaml.keys()) {
      if (is_expectation_key(key) && !yaml[key]) yaml[key].fail("expected a value");
    }
    read_verdicts(yaml["permitted"], expectation.permitted);
    read_verdicts(yaml["required"], expectation.required);
    if (yaml["score"]) expectation.score = read_score(yaml["score"], expectation.tests);
    expectation.message = yaml["message"].text();
    if (!expectation.message.empty() && output_validator_paths(package_).empty()) {
      expectation.message.clear();
      package_.note(submission.path,
                    "its message is not checked: every judge's default validator has its own");
    }
    const std::string use = one_of(yaml["use_for_time_limit"], {"true", "false", "lower", "upper"});
    expectation.spares_time_limit = use == "false";
    if (use == "lower") submission.expectations.push_back({expectation.tests, {"AC", "WA", "RTE"}});
    if (use == "upper") submission.expectations.push_back({expectation.tests, {}, {"TLE"}});
    return expectation;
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
    const std::optional<Expectation> expectation =
        expectation_of_class(folder.filename(), package.metadata());
    for (const Path& path : package.entries(folder)) {
      Submission& submission =
          submissions.emplace_back(Submission{path.lexically_relative(top), path});
      if (expectation) submission.expectations.push_back(*expectation);
      if (folder.filename() == "accepted") submission.merit = Submission::Merit::accepted;
      if (folder.filename() == "partially_accepted") submission.merit = Submission::Merit::partial;
    }
  }
  return submissions;
}

judge::Solution build_example(const Package& package, const Submission& submission) {
  try {
    return build_submission(package, submission.path, {}, submission.hints);
  } catch (const building::MissingTool& error) {
    throw building::MissingTool(text::replaced(error.what(), package.shown(submission.path), "it"));
  }
}

}  // namespace

Submissions submissions_of(const Package& package, const judge::Problem& problem) {
  const Path top = package.root() / "submissions";
  std::vector<Submission> submissions = submissions_by_class(package, top);
  const text::Yaml rules = package.yaml(top / "submissions.yaml");
  for (const std::string& glob : rules.keys()) {
    const text::Yaml rule = rules[glob];
    const bool is_class = expectation_of_class(glob, package.metadata()).has_value();
    Words others;
    for (Submission& submission : submissions) {
      if (glob_matches(glob, submission.name))
        Rule(package, problem, rule).apply(submission, is_class);
      else
        others.push_back(submission.name);
    }
    // Templates have rules for whole classes, which may well be empty.
    const std::string folder = glob.ends_with("/*") ? glob.substr(0, glob.size() - 2) : glob;
    if (others.size() == submissions.size() && !expectation_of_class(folder, package.metadata()))
      rule.fail("this names no submission" + text::suggestion(glob, others));
  }
  return {std::move(submissions), std::bind_front(build_example, std::cref(package)),
          package.metadata().margins, package.metadata().legacy};
}

}  // namespace clove::package
