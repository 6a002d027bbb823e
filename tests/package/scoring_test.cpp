#include "package/scoring.hpp"

#include <numeric>
#include <random>

#include "judge/scorecard.hpp"
#include "package/package_fixture.hpp"

namespace clove::test {
namespace {

constexpr const char* all_scores = R"jq(.score, (.groups[] | " \(.name):\(.verdict):\(.score)"))jq";

// An input is the word "right" or "wrong", and `copy` fares accordingly.
class PackageScores : public Package {
 protected:
  PackageScores() {
    must("rm -r p/data");
    write("p/problem.yaml", "type: scoring\n");
  }

  // A '+' for each test that passes, and a '-' for each that fails.
  void add_group(const std::string& name, std::string_view tests, std::string_view settings) const {
    for (std::size_t i = 0; i < tests.size(); ++i)
      add_case(fmt::format("{}/{}", name, i + 1), tests[i] == '+' ? "right" : "wrong", "right");
    if (!settings.empty()) write(fmt::format("p/data/{}/{}", name, settings_file_), settings);
  }

  void use_newest_version() {
    write("p/problem.yaml", fmt::format("{}type: scoring\n", newest));
    settings_file_ = "test_group.yaml";
  }

  // For `copy`, the input is then the validator's script, run in the feedback folder.
  void let_inputs_judge() const {
    write_script("p/output_validators/v/run",
                 R"(cmp -s - "$1" || exit 43; cd "$3"; . "$1"; exit 42)");
  }

  void add_subtasks() const {
    add_group(".", "", "{on_reject: continue, range: 0 100, grader_flags: ignore_sample}");
    add_group("sample", "-", "{accept_score: 0, range: 0 0, grader_flags: first_error}");
    add_group("secret", "", "grader_flags: first_error accept_if_any_accepted");
    add_group("secret/a", "++", "{on_reject: break, grader_flags: min, accept_score: 40}");
    add_group("secret/b", "+-+", "{on_reject: break, grader_flags: min, accept_score: 60}");
  }

  [[nodiscard]] std::string scores() const { return query("clove judge p copy", all_scores); }

 private:
  std::string settings_file_ = "testdata.yaml";
};

TEST_F(PackageScores, AnOlympiadsSubtasksAddUp) {
  add_subtasks();
  EXPECT_EQ(scores(), "40 sample:WA:0 secret/a:AC:40 secret/b:WA:0 secret:AC:40");
  EXPECT_EQ(query("clove judge p copy --jobs 4", all_verdicts),
            "sample/1:WA secret/a/1:AC secret/a/2:AC secret/b/1:AC secret/b/2:WA ");
  const Result result = sh("clove judge p copy");
  for (const char* part : {"secret/a  AC       40 of 100\n", "\nScore: 40 of 100.\n",
                           "WA on sample/1: 3 of 6 tests passed, 1 not run"}) {
    EXPECT_TRUE(says(result, 1, part));
  }
  EXPECT_EQ(result.err, "");
  EXPECT_EQ(query("clove judge p copy --fail-fast", all_scores), "null sample:WA:0");
  EXPECT_EQ(query("echo '{' >bad.py; clove judge p bad.py", "[.verdict, .score] | tojson"),
            R"(["CE",0])");
}

TEST_F(PackageScores, ByDefaultAFailureEndsAllGroupsAndLosesTheirPoints) {
  add_group("secret/a", "+-+", "");
  add_group("secret/b/deep", "+", "");
  EXPECT_EQ(scores(), "0 secret/a:WA:0 secret/b/deep:null:0 secret/b:null:0 secret:WA:0");
  EXPECT_TRUE(says(sh("clove judge p copy"), 1, "secret/a: when this group is rejected"));
}

TEST_F(PackageScores, TheValidatorsScoreMayBeOneToMinimise) {
  write("p/problem.yaml", "type: scoring\nvalidation: custom score\ngrading: {objective: min}");
  let_inputs_judge();
  add_case("secret/1", "echo 2.5 >score.txt", "");
  add_case("secret/2", "printf ' 1e1\\r\\n' >score.txt", "");
  add_case("secret/3", "", "");
  const Result result = sh("clove judge p copy");
  for (const char* part : {"secret/1  (2.5 points)", "Score: 13.5, where less is better.",
                           "accepts without a score.txt"}) {
    EXPECT_TRUE(says(result, 0, part));
  }
  add_group("secret", "", "range: 0 13");
  EXPECT_TRUE(says(sh("clove judge p copy"), 2, "13.5 is outside this group's range, 0 to 13"));
  add_case("secret/1", "echo nan >score.txt", "");
  EXPECT_TRUE(says(sh("clove judge p copy"), 2, R"(wrote "nan" in score.txt)"));
}

TEST_F(PackageScores, ACustomGraderGetsItsMembersAndItsFlags) {
  add_group("secret", "+-+",
            "{grading: custom, grader_flags: 7, on_reject: continue, reject_score: -0.5}");
  EXPECT_TRUE(says(sh("clove judge p copy"), 2, "needs one program in graders/"));
  write_script("p/graders/g/run", R"sh(test "$(xargs)" = "AC 1 WA -0.5 AC 1" && echo AC $1)sh");
  EXPECT_EQ(scores(), "7 secret:AC:7");
  for (const auto& [script, message] : {std::pair{"echo JE 0", R"(printed "JE 0", but must)"},
                                        {"echo AC", "must print a verdict and a score"},
                                        {"echo AC 1; exit 3", "exited with code 3"}}) {
    write_script("p/graders/g/run", script);
    EXPECT_TRUE(says(sh("clove judge p copy"), 2, message));
  }
}

TEST_F(PackageScores, TheNewestVersionSharesAHundredPointsAmongTheSecretTests) {
  use_newest_version();
  add_group("sample", "+", "");
  add_group("secret", "-+", "");
  add_group("secret/no_group", "+", "");
  EXPECT_EQ(scores(), "66.666667 sample:AC:0 secret:WA:66.666667");
}

TEST_F(PackageScores, AGroupIsRunOnlyAfterThoseThatItRequires) {
  use_newest_version();
  add_group("secret/a", "+-+", "max_score: 10");
  add_group("secret/b", "+", "{max_score: 20, require_pass: secret/a}");
  add_group("secret/c", "+", "{max_score: 30, require_pass: [sample, secret/b]}");
  add_group("secret/d", "-+", "{max_score: 30, score_aggregation: sum, require_pass: sample}");
  add_group("secret/e", "++", "{max_score: 10, score_aggregation: min}");
  EXPECT_EQ(scores(),
            "25 secret/a:WA:0 secret/b:null:0 secret/c:null:0 secret/d:WA:15 secret/e:AC:10 "
            "secret:WA:25");
  EXPECT_EQ(query("clove judge p copy", ".tests | length"), "7");
  add_group("secret/a", "+++", "");
  EXPECT_EQ(query("clove judge p copy", ".score"), "85");
  add_group("sample", "-", "");
  add_group("secret", "", "require_pass: sample");
  EXPECT_EQ(query("clove judge p copy", "[.score, (.tests | length)] | tojson"), "[0,1]");
}

TEST_F(PackageScores, AValidatorMayTellJunkByItsScoreAlone) {
  write("p/problem.yaml", "{type: scoring, validation: custom score, grading: {objective: min}}");
  add_group("secret", "+", "");
  write_script("p/output_validators/v/run",
               R"(grep -qx right; echo $((1 + 98 * $?)) >"$3score.txt"; exit 42)");
  EXPECT_TRUE(says(sh("clove judge p copy"), 0, "Score: 1, where less is better."));
  write_script("p/output_validators/v/run", R"(echo 1 >"$3score.txt"; exit 42)");
  EXPECT_TRUE(says(sh("clove judge p copy"), 2, "accepts junk"));
}

TEST_F(PackageScores, TheScoreFilesAreHeldToTheFormat) {
  use_newest_version();
  let_inputs_judge();
  add_case("secret/2", "echo 0.5 >score_multiplier.txt", "");
  add_case("secret/1", "echo 7 >score.txt", "");
  EXPECT_EQ(query("clove judge p copy", R"jq(.score, " \([.tests[].score])")jq"), "32 [7,25]");
  const std::vector<std::array<std::string, 3>> cases{
      {"", "echo 51 >score.txt", "gave the score 51, which is outside 0 to 50"},
      {"", "echo -1 >score.txt", "gave the score -1"},
      {"", "echo 1.5 >score_multiplier.txt", "gave the multiplier 1.5"},
      {"", "echo 1 | tee score.txt score_multiplier.txt", "wrote both"},
      {"", "echo 0 >score.txt; exit 43", "gave a score to an output that it rejects"},
      {"score_aggregation: pass-fail", "echo 1 >score.txt", "gave a score in a pass-fail group"},
      {"max_score: unbounded", "echo 1 >score_multiplier.txt", "wrote no score.txt"}};
  for (const auto& [settings, script, message] : cases) {
    write("p/data/secret/test_group.yaml", settings);
    add_case("secret/1", script, "");
    EXPECT_TRUE(says(sh("clove judge p copy"), 2, "secret/1: the output validator " + message));
  }
  must("cd p/data/secret; echo 'echo 1000 >score.txt' | tee 1.in 2.in");
  EXPECT_TRUE(says(sh("clove judge p copy"), 0, "Score: 2000.\n"));
}

TEST_F(PackageScores, SettingsThatCannotHoldAreRefused) {
  use_newest_version();
  add_group("sample", "+", "");
  add_group("secret/a", "+", "{max_score: 50, score_aggregation: min}");
  add_group("secret/b", "+", "max_score: 50");
  const std::vector<std::array<std::string, 2>> cases{
      {"put secret/b max_score: 51", "the score 101 is more than its max_score, 100"},
      {"put secret/b max_score: -1", "max_score: cannot be negative"},
      {"put secret/b max_score: all", R"(expected a number, found "all")"},
      {"put secret/b", "a pass-fail group needs a max_score"},
      {"put secret/b score_aggregation: sum", "needs a max_score, since secret/ has one"},
      {"put secret/b score_aggregation: avg", "expected pass-fail, sum or min"},
      {"put secret/b '{max_score: 1, require_pass: secret/a}'", "no earlier pass-fail group"},
      {"put secret/a '{max_score: 1, require_pass: secret/b}'", "no earlier pass-fail group"},
      {"put secret score_aggregation: pass-fail", "must be pass-fail, since secret/ is"},
      {"put sample max_score: 1", "only secret/ and the folders directly in it"},
      {"put sample on_reject: break", "cannot be mixed with the legacy settings"},
      {"rm secret/b/test_group.yaml", "needs a test_group.yaml"},
      {"cp sample/* secret", "has both groups and tests of its own"},
      {"echo type: scoring >../problem.yaml", "this needs `problem_format_version: 2025-09`"},
      {"rm secret/*/*.yaml; put . grader_flags: mean", R"(default grader has no flag "mean")"},
      {"rm secret/*/*.yaml; put . on_reject: stop", "expected break or continue"},
      {"rm secret/*/*.yaml; put . range: 9 1", "the lowest score must come first"},
      {"rm secret/*/*.yaml; put secret grader_flags: ignore_sample", "belongs in data/"}};
  for (const auto& [change, message] : cases) {
    must(R"(rm -rf q; cp -r p q; cd q/data; put() { echo "${*:2}" >$1/test_group.yaml; }; )" +
         change);
    EXPECT_TRUE(says(sh("clove judge q copy"), 2, message));
  }
}

TEST_F(PackageScores, DraftsKeepTheirOwnSettings) {
  write("p/problem.yaml", "problem_format_version: 2023-07-draft\ntype: scoring\n");
  add_group("secret/a", "+", "scoring: {score: 30, aggregation: min}");
  add_group("secret/b", "+-", "scoring: {score: 70, aggregation: min}");
  EXPECT_EQ(scores(), "30 secret/a:AC:30 secret/b:WA:0 secret:WA:30");
  add_subtasks();
  EXPECT_EQ(query("clove judge p copy", ".score"), "40");
}

TEST_F(PackageScores, VerifyHoldsPartialSubmissionsToSomeButNotAllPoints) {
  complete();
  add_subtasks();
  write("p/submissions/accepted/all.py", "print('right')");
  write("p/submissions/partially_accepted/some.py", "print(input())");
  EXPECT_EQ(must("clove verify p | awk '/[.]py/ { print $2, $3, $NF }'"), "AC 100 ok\nWA 40 ok\n");
  // After secret/b/2 has failed, this test is run only for the claim.
  write("p/submissions/submissions.yaml", "'*/some.py': {secret/b/3: {permitted: [WA]}}");
  EXPECT_TRUE(says(sh("clove verify p"), 1, "AC on secret/b/3 is not allowed"));
  write("p/submissions/partially_accepted/all.py", "print('right')");
  write("p/submissions/partially_accepted/none.py", "");
  add_group("secret/b", "", "{grader_flags: min, accept_score: 60}");
  const Result result = sh("clove verify p");
  EXPECT_TRUE(says(result, 1, "FAILED: it has the best score"));
  EXPECT_TRUE(says(result, 1, "FAILED: it is WA as a whole"));
  add_group("secret/b", "", "{grader_flags: min, accept_score: 50}");
  EXPECT_TRUE(says(sh("clove verify p"), 1, "ok: warning: the best score is 100"));
}

TEST_F(PackageScores, VerifyChecksTheScoresInSubmissionsYaml) {
  use_newest_version();
  complete();
  add_group("secret/a", "+-+", "{max_score: 40, score_aggregation: sum}");
  add_group("secret/b", "-", "max_score: 30");
  add_group("secret/c", "-", "{max_score: 30, require_pass: secret/b}");
  write("p/submissions/accepted/all.py", "print('right')");
  write("p/submissions/some/copy.py", "print(input())");
  const auto verify = [this](const std::string& claims) {
    write("p/submissions/submissions.yaml", "some/copy.py: " + claims);
    return sh("clove verify p");
  };
  EXPECT_TRUE(
      says(verify("{score: [26, 27], 'secret/{b,c}': {score: 0}, secret/c: {required: [WA]}}"), 0,
           "Verified: 3 ok"));
  EXPECT_TRUE(says(verify("{score: 30}"), 1, "it scores 26.666667, not 30"));
  EXPECT_TRUE(
      says(verify("{secret/*: {score: [1, 40]}}"), 1, "it scores 0 in secret/b, not 1 to 40"));
  EXPECT_TRUE(says(verify("{secret/a/1: {score: 1}}"), 2, "only a group has one"));
}

// The specification's default grader, on a tree of groups, written as plainly as possible.
struct PlainGroup {
  std::vector<PlainGroup> members;  // none if this is a test
  judge::Verdict verdict = {};
  bool breaks = false;
  std::string verdict_mode = {};
  std::string score_mode = {};
  bool any_is_enough = false;
  double accept_score = 0;

  [[nodiscard]] judge::Grade grade() const {
    using enum judge::Verdict;
    std::vector<judge::Verdict> failures;
    std::vector<double> scores;
    for (const PlainGroup& member : members) {
      const judge::Grade own =
          member.members.empty()
              ? judge::Grade{member.verdict, member.verdict == AC ? accept_score : 0}
              : member.grade();
      scores.push_back(own.score);
      if (own.verdict != AC) failures.push_back(own.verdict);
      if (own.verdict != AC && breaks) break;
    }
    if (!failures.empty() && verdict_mode != "always_accept" &&
        !(any_is_enough && failures.size() < scores.size())) {
      for (const judge::Verdict worst : {RTE, MLE, TLE, OLE, WA}) {
        if (verdict_mode == "worst_error" && std::ranges::count(failures, worst) > 0)
          return {worst, 0};
      }
      return {failures[0], 0};
    }
    const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
    const std::map<std::string, double> by_mode{{"sum", sum},
                                                {"avg", sum / static_cast<double>(scores.size())},
                                                {"min", std::ranges::min(scores)},
                                                {"max", std::ranges::max(scores)}};
    return {AC, by_mode.at(score_mode)};
  }
};

// Also describes it as a package would, and adds its tests' verdicts.
PlainGroup random_group(std::mt19937& random, int depth, package::DataFolder& folder,
                        std::vector<judge::Verdict>& verdicts) {
  PlainGroup group{{},
                   {},
                   random() % 2 == 0,
                   std::array{"worst_error", "first_error", "always_accept"}[random() % 3],
                   std::array{"sum", "avg", "min", "max"}[random() % 4],
                   random() % 3 == 0,
                   static_cast<double>(random() % 9)};
  folder.settings = {
      "testdata.yaml",
      fmt::format("{{on_reject: {}, accept_score: {}, grader_flags: always_accept max {} {} {}}}",
                  group.breaks ? "break" : "continue", group.accept_score, group.verdict_mode,
                  group.score_mode, group.any_is_enough ? "accept_if_any_accepted" : "")};
  folder.first_test = verdicts.size();
  for (auto left = 1 + random() % 4; left > 0; --left) {
    if (depth > 0 && random() % 2 == 0) {
      group.members.push_back(
          random_group(random, depth - 1, folder.folders.emplace_back(), verdicts));
    } else {
      verdicts.push_back(judge::Verdict(random() % 2 == 0 ? 0 : random() % 6));
      group.members.push_back({{}, verdicts.back()});
    }
  }
  folder.end_test = verdicts.size();
  return group;
}

TEST_F(PackageScores, TheDefaultGraderAgreesWithAPlainOneOnRandomTrees) {
  const auto package = std::make_shared<package::Package>(path("p"), [](std::string_view) {});
  std::mt19937 random(1);
  for (int round = 0; round < 500; ++round) {
    package::DataFolder top;
    std::vector<judge::Verdict> verdicts;
    const judge::Grade expected = random_group(random, 3, top, verdicts).grade();
    judge::Problem problem;
    problem.tests.resize(verdicts.size());
    problem.scoring = package::scoring_of(package, top);
    judge::Scorecard card(problem);
    while (!card.total()) card.add({verdicts.at(card.next_test()), "", {}});
    ASSERT_EQ(card.total()->verdict, expected.verdict) << round;
    ASSERT_NEAR(card.total()->score, expected.score, 1e-6) << round;
  }
}

TEST_F(Package, TestlibsPointsShowInTheRowAndInJson) {
  write_script("checker", "cmp -s \"$2\" \"$3\" && exit; echo 'points 2.5 nearly' >&2; exit 7");
  EXPECT_TRUE(says(sh("clove judge tests copy --checker checker"), 1, "  1  (2.5 points)\n"));
  EXPECT_EQ(query("clove judge tests copy --checker checker",
                  R"([.tests[0].score, has("score")] | tojson)"),
            "[2.5,false]");
}

}  // namespace
}  // namespace clove::test
