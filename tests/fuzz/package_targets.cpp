#include "fuzz/targets.hpp"
#include "package/scoring.hpp"
#include "package/submissions.hpp"

namespace clove::test {
namespace {

// Scores the tests, of which the bits of `failing` say which fail, and checks the claims on that.
void judge_on_paper(const judge::Problem& problem,
                    const std::vector<package::Submission>& submissions, std::size_t failing) {
  package::Outcomes outcomes;
  for (std::size_t i = 0; i < problem.tests.size(); ++i, failing /= 2)
    outcomes.emplace_back().emplace().verdict =
        failing % 2 ? judge::Verdict::WA : judge::Verdict::AC;
  for (const package::Submission& submission : submissions)
    package::unmet_by_verdicts(submission, problem.tests, outcomes);
  if (!problem.scoring) return;
  judge::Scorecard card(problem);
  while (!card.total()) card.add(*outcomes.at(card.next_test()));
  for (const package::Submission& submission : submissions)
    package::unmet_by_score(submission, *problem.scoring, card);
}

// A zip file, or else the files of settings, with a line "===" between them.
Path unpacked_case(std::string_view bytes) {
  static const run::TempDir scratch;
  if (bytes.starts_with("PK")) {
    os::write_file(scratch.path() / "p.zip", bytes);
    return scratch.path() / "p.zip";
  }
  Path root = scratch.path() / "p";
  for (const char* name :
       {"problem.yaml", "data/secret/test_group.yaml", "data/secret/a/test_group.yaml",
        "data/secret/b/testdata.yaml", "submissions/submissions.yaml", "data/testdata.yaml",
        "data/secret/a/1.yaml", "domjudge-problem.ini", "data/sample/1.in", "data/sample/1.ans",
        "data/secret/a/1.in", "data/secret/a/1.ans", "data/secret/b/1.in", "data/secret/b/1.ans",
        "submissions/accepted/a.c", "submissions/partially_accepted/b.c"}) {
    const std::string_view contents = bytes.substr(0, bytes.find("===\n"));
    bytes.remove_prefix(std::min(bytes.size(), contents.size() + 4));
    fs::create_directories((root / name).parent_path());
    os::write_file(root / name, contents);
  }
  return root;
}

// Nothing is built or run.
void fuzz_packages(std::string_view bytes) {
  const Path location = unpacked_case(bytes);
  succeeds([&] {
    const auto package = std::make_shared<package::Package>(location, [](std::string_view) {});
    const package::JudgedData data = package::judged_data(*package);
    judge::Problem problem;
    for (const package::TestData& test : data.tests) {
      static_cast<void>(test.flags_of_input_validator("a"));
      package::comparison_of(test.validator_flags, package->metadata().legacy);
      problem.tests.push_back({test.name, {}});
    }
    if (!fs::exists(package->root() / "graders"))
      problem.scoring = package::scoring_of(package, data.top);
    const std::vector<package::Submission> submissions =
        package::submissions_of(*package, problem).all;
    for (std::size_t failing = 0; failing < 8; ++failing)
      judge_on_paper(problem, submissions, failing);
  });
}

const FuzzTarget packages_target("packages", fuzz_packages);

}  // namespace
}  // namespace clove::test
