#include "setter/export.hpp"

#include "judge/judge.hpp"
#include "load/open_problem.hpp"
#include "setter/destination.hpp"

namespace clove::setter {
namespace {

// A checker or interactor may lean on something that stayed behind in its folder. So it is built
// from the package alone, and must accept a right solution on the first tests.
void try_output_validator(const os::Files& files, const Materials& materials,
                          const text::Observer& observer) {
  observer.progress([] { return "trying the output validator in the package"; });
  const run::TempDir home;
  const Path copy = home.path() / "package";
  write_package(files, copy, observer.warn);
  const judge::Problem& original = materials.problem;
  const judge::Solution right =
      original.builder.build(materials.solutions[0].file, original.builder.options);
  try {
    judge::Problem packed = load::open_problem(copy, load::Purpose::judge, {}, 1, {});
    packed.tests.resize(std::min<std::size_t>(packed.tests.size(), 3));
    const judge::Judgement judgement = judge::judge_solution(packed, right, {});
    if (original.rules.interactor &&
        judgement.failure.run.ending == run::Ending::out_of_wall_time) {
      throw text::Error(
          "the solution was left waiting. In a package its input ends only when the interactor "
          "exits, even if the interactor closes its output earlier");
    }
    if (judgement.failure.failed()) throw text::Error(judgement.failure.reason);
  } catch (const text::Error& error) {
    throw text::Error(fmt::format("the {} does not work away from its folder: {}",
                                  original.rules.interactor ? "interactor" : "checker",
                                  error.what()));
  }
}

}  // namespace

Draft draft_package(const Materials& materials, Version version, const Budget& budget,
                    const text::Observer& observer) {
  os::Files files = frame_of(materials, version);
  Review found = review(materials, budget, observer);
  if (!found.false_claims.empty()) return {std::move(found), {}};
  if (found.suite.count(TestSuite::Origin::sample) == found.suite.entries().size())
    throw text::Error("a package needs a secret test, but no input was found besides the samples");
  add_reviewed(found, materials, version, files);
  if (materials.problem.rules.interactor || !materials.problem.origin.checker.empty())
    try_output_validator(files, materials, observer);
  return {std::move(found), std::move(files)};
}

}  // namespace clove::setter
