#include "polygon/verify.hpp"

#include <algorithm>

#include "os/interrupt.hpp"
#include "package/checker_checks.hpp"
#include "package/parallel_runs.hpp"
#include "package/repeated_inputs.hpp"
#include "package/verify_submissions.hpp"
#include "polygon/made_tests.hpp"
#include "polygon/polygon_problem.hpp"
#include "polygon/tags.hpp"
#include "polygon/validator.hpp"

namespace clove::polygon {
namespace {

using package::CheckResult;
using package::Status;
using package::Verification;
using Expected = SelfTest::Expected;

// The complaints of the tests on which `try_test` gives another result than is expected.
template <class TryTest>
std::vector<std::string> failed_self_tests(const TestedSource& program, TryTest try_test) {
  std::vector<std::string> complaints;
  run::Runner runner;
  for (const SelfTest& test : program.tests) {
    const Expected found = try_test(runner, test);
    if (found == test.expected) continue;
    complaints.push_back(fmt::format("it {} its test {}",
                                     found == Expected::accepted   ? "accepts"
                                     : found == Expected::rejected ? "rejects"
                                                                   : "fails on",
                                     text::printable(test.input.string())));
  }
  return complaints;
}

CheckResult verify_validator(const Package& package, const TestedSource& tested,
                             const Validator& validator, const judge::Problem& problem, int jobs) {
  std::vector<std::string> complaints(problem.tests.size());
  package::run_for_each(complaints.size(), jobs, [&](run::Runner& runner, std::size_t i) {
    const judge::Test& test = problem.tests[i];
    if (const judge::Rejection refusal = validator.refusal(
            runner, test.load().input, package.xml().testset, package.xml().tests[i].group))
      complaints[i] = fmt::format("{} is not valid: {}", text::printable(test.name), *refusal);
  });
  std::erase(complaints, "");
  const auto try_test = [&](run::Runner& runner, const SelfTest& test) {
    return validator.refusal(runner, package.read(test.input), test.testset, test.group)
               ? Expected::rejected
               : Expected::accepted;
  };
  std::ranges::move(failed_self_tests(tested, try_test), std::back_inserter(complaints));
  std::string success = "accepts " + text::counted(problem.tests.size(), "input");
  if (!tested.tests.empty())
    success +=
        fmt::format(", and passes {} of its own", text::counted(tested.tests.size(), "test"));
  return package::summed_up(text::printable(tested.source.path.string()), complaints, success);
}

void verify_inputs(const Package& package, const judge::Problem& problem, int jobs,
                   Verification& verification) {
  const std::vector<Validator> validators = validators_of(package);
  if (validators.empty()) verification.unchecked.emplace_back("the inputs");
  for (const TestedSource& tested : package.xml().validators) {
    const auto built = std::ranges::find(validators, tested.source.path, &Validator::source);
    verification.validators.push_back(
        built != validators.end() ? verify_validator(package, tested, *built, problem, jobs)
                                  : CheckResult{text::printable(tested.source.path.string()),
                                                Status::skipped, "it cannot be run here"});
  }
}

void verify_checker(const Package& package, const TestedSource& checker,
                    const judge::Problem& problem, Verification& verification) {
  const std::string name = text::printable(checker.source.path.string());
  package::verify_checker(problem, name, verification);
  if (checker.tests.empty()) return;
  const auto try_test = [&](run::Runner& runner, const SelfTest& test) {
    const judge::Case files{package.read(test.input), package.read(test.answer)};
    const std::string output = package.read(test.output);
    try {
      return problem.rules.checker(runner, files, output).fault ? Expected::rejected
                                                                : Expected::accepted;
    } catch (const text::Error&) {
      os::throw_if_interrupted();
      return Expected::crash;
    }
  };
  verification.validators.push_back(package::summed_up(
      name, failed_self_tests(checker, try_test),
      fmt::format("passes {} of its own", text::counted(checker.tests.size(), "test"))));
}

void verify_all(const Package& package, const package::Submissions& solutions,
                const judge::Problem& problem, int jobs, const text::Observer& observer,
                Verification& verification) {
  verification.warnings = package::repeated_inputs(problem);
  verify_inputs(package, problem, jobs, verification);
  if (const auto& checker = package.xml().checker)
    verify_checker(package, *checker, problem, verification);
  package::verify_submissions(solutions, problem, jobs, observer, verification);
  if (!package.main_solution())
    verification.submissions.push_back({"solutions/", Status::failed, "none has the tag \"main\""});
}

}  // namespace

Verification verify_package(const package::VerifyRequest& request, const text::Observer& observer) {
  const auto package = std::make_shared<const Package>(request.location, observer.warn);
  const ProblemXml& xml = package->xml();
  const package::Submissions solutions = package::chosen(tagged_solutions(*package), request.names);
  Verification verification;
  verification.scoring = xml.has_points;
  verification.stated_limit = request.time_limit.value_or(xml.limits.seconds);
  if (!xml.has_statement) verification.unchecked.emplace_back("the statement (there is none)");
  for (const std::string& testset : xml.other_testsets)
    verification.unchecked.push_back("the testset " + text::in_quotes(testset));
  try {
    verify_all(*package, solutions, problem_of(package, WhichTests::all, request.jobs, observer),
               request.jobs, observer, verification);
  } catch (const BadTest& bad) {
    verification.validators.push_back(
        {text::printable(bad.finder.string()), Status::failed, bad.complaint});
    verification.unchecked.emplace_back("the rest, as the tests could not be made");
  } catch (const os::Interrupted&) {
    verification.interrupted = true;
  }
  return verification;
}

}  // namespace clove::polygon
