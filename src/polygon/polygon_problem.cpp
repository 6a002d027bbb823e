#include "polygon/polygon_problem.hpp"

#include "polygon/made_tests.hpp"
#include "polygon/scoring.hpp"

namespace clove::polygon {
namespace {

judge::Rules rules_of(const Package& package, const text::Observer& observer) {
  const ProblemXml& xml = package.xml();
  const auto testlib_program = [&](const Source& source, const char* role) {
    observer.progress([role] { return fmt::format("compiling the {}", role); });
    return judge::JudgeProgram{judge::JudgeProgram::Convention::testlib,
                               package.build_needed(source, role),
                               judge::helper_limits_beside(xml.limits), role};
  };
  judge::Rules rules{.limits = xml.limits};
  if (xml.interactor) rules.interactor = testlib_program(*xml.interactor, "interactor");
  if (xml.checker) {
    const judge::JudgeProgram checker = testlib_program(xml.checker->source, "checker");
    rules.checker = accepting_full_points(std::bind_front(&judge::JudgeProgram::check, checker),
                                          xml, package.root());
  }
  return rules;
}

// One of the package's own solutions is built as `verify` builds it, and trusted as little.
run::Program build_solution(const Package& package, const Path& file,
                            const building::BuildOptions& options) {
  std::error_code missing;
  for (const TaggedSolution& solution : package.xml().solutions) {
    if (fs::equivalent(file, package.root() / solution.source.path, missing))
      return package.build(solution.source, options);
  }
  return building::build(file, options);
}

}  // namespace

judge::Problem problem_of(const std::shared_ptr<const Package>& package, WhichTests which, int jobs,
                          const text::Observer& observer) {
  judge::Problem problem{.origin = {.name = package->shown(package->root()), .unpacked = package}};
  problem.rules = rules_of(*package, observer);
  std::vector<DescribedTest> tests = package->xml().tests;
  if (which == WhichTests::all)
    problem.scoring = scoring_of(package->xml());
  else
    std::erase_if(tests, [&](const DescribedTest& test) { return !package->has(test.input); });
  problem.tests = complete_tests(*package, tests, problem.rules.interactor, jobs, observer);
  problem.builder.build = [package](const Path& file, const building::BuildOptions& options) {
    return judge::Solution{build_solution(*package, file, options)};
  };
  return problem;
}

}  // namespace clove::polygon
