#include "setter/export.hpp"

#include "judge/judge.hpp"
#include "load/open_problem.hpp"
#include "os/whole_folder.hpp"
#include "setter/caveats.hpp"
#include "setter/destination.hpp"
#include "setter/layout.hpp"

namespace clove::setter {
namespace {

// A checker or interactor may lean on something that stayed behind in its folder. So it is built
// from the package alone, and must accept a right solution on the first tests.
void try_output_validator(const os::Files& files, const judge::Problem& original,
                          const judge::Solution& right, const text::Observer& observer) {
  observer.progress([] { return "trying the output validator in the package"; });
  const run::TempDir home;
  const Path copy = home.path() / "package";
  os::write_new_folder(files, copy);
  try {
    judge::Problem packed = load::open_problem(copy, load::Purpose::grade, {}, 1, {});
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

// The same goes for an input validator, which must accept the first test.
void try_input_validator(const judge::Problem& problem, const TestSuite& suite,
                         PackageBuilder& builder) {
  run::Program validator = builder.helper(bundle_input_validator(problem));
  validator.trust = run::Trust::foreign;
  const run::Result result = run::Runner().run(validator, problem.inputs.helper_limits,
                                               {.input = suite.entries()[0].test->input});
  if (result.exited_with(42)) return;
  throw text::Error(fmt::format("the validator does not work away from its folder:\n{}",
                                text::trimmed(run::tail_of(result.errors))));
}

}  // namespace

Result export_problem(const Request& request, const text::Observer& observer) {
  if (request.destination) refuse_taken(*request.destination);
  Result result{open_materials(request.problem, request.given, request.budget.jobs, observer)};
  const Materials& materials = result.materials;
  const judge::Problem& problem = materials.problem;
  if (!problem.origin.is_built_in) warn_of_omissions(materials);
  os::Files files = static_files(materials, request.version);

  PackageBuilder builder(problem, request.version);
  result.review = review(materials, builder, request.budget, observer);
  if (!result.holds()) return result;
  const TestSuite& suite = result.review.suite;
  if (suite.count(TestSuite::Section::sample) == suite.entries().size())
    throw text::Error("a package needs a secret test, but no input was found besides the samples");
  add_reviewed(result.review, materials, request.version, files);

  if (problem.inputs.validator) try_input_validator(problem, suite, builder);
  if (problem.rules.interactor || !problem.origin.checker.empty())
    try_output_validator(files, problem, builder.solution(materials.solutions[0]), observer);
  if (request.version == Version::legacy) warn_of_domjudge(materials, result.review);
  if (request.destination) {
    write_package(files, *request.destination, observer.warn);
    result.files_written = files.size();
  }
  return result;
}

}  // namespace clove::setter
