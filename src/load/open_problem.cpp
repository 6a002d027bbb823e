#include "load/open_problem.hpp"

#include "load/builtin_problem.hpp"
#include "load/test_files.hpp"
#include "package/package_problem.hpp"
#include "package/verify.hpp"
#include "shape/shape.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"

namespace clove::load {
namespace {

using judge::Problem;

[[noreturn]] void refuse_problem(const std::string& name, Purpose purpose) {
  const std::string hint = text::suggestion(name, builtin::problem_names());
  throw text::Error(fmt::format("unknown problem {}{}", text::in_quotes(name),
                                hint.empty() ? ": expected " + problems_for(purpose) : hint));
}

class Loader {
 public:
  Loader(const std::string& name, Purpose purpose, const GivenOptions& given, int jobs,
         const text::Observer& observer)
      : name_(name),
        purpose_(purpose),
        settings_(settings_of(given)),
        jobs_(jobs),
        observer_(observer) {}

  Problem open() {
    Problem problem = load();
    problem.limits = settings_.applied_to(problem.limits);
    problem.build_options = settings_.build;
    if (purpose_ < Purpose::judge) return problem;
    for (const std::string& warning : run::limit_warnings(problem.limits)) observer_.warn(warning);
    choose_checker(problem);
    if (!settings_.reference.empty()) problem.reference = build(settings_.reference, "reference");
    return problem;
  }

 private:
  Problem load() {
    if (const builtin::BuiltIn* const source = builtin::find_problem(name_))
      return load_builtin(*source);
    if (purpose_ == Purpose::judge) {
      if (package::is_package(name_)) return load_package();
      if (fs::is_directory(name_)) return {.name = name_, .tests = tests_in(name_)};
    } else if (purpose_ != Purpose::show && text::lower_case(name_).ends_with(".shape")) {
      return {.name = name_,
              .inputs = std::make_shared<shape::Shape>(name_,
                                                       os::read_file(name_, shape::max_file_size))};
    } else if (purpose_ == Purpose::search && fs::is_regular_file(name_)) {
      return {.name = name_, .generator = build(name_, "generator")};
    }
    refuse_problem(name_, purpose_);
  }

  Problem load_builtin(const builtin::BuiltIn& source) {
    Problem problem = problem_of(source);
    if (purpose_ == Purpose::judge) problem.tests = suite_of(source);
    // Comparing with one answer, however loosely, would reject the other right ones.
    if (!source.facts().one_right_answer) settings_.tolerance.reset();
    return problem;
  }

  [[nodiscard]] Problem load_package() const {
    const auto package = std::make_shared<const package::Package>(name_, observer_.warn);
    Problem problem = package::problem_of(package);
    if (package->metadata().time_limit || settings_.time_limit) return problem;
    const std::optional<double> derived =
        package::derive_time_limit(*package, problem, jobs_, observer_);
    problem.limits.seconds = derived.value_or(problem.limits.seconds);
    observer_.note(fmt::format("The time limit is {}{}", run::seconds_text(problem.limits.seconds),
                               derived ? ", derived from the package's submissions."
                                       : ": the package states none, and none could be derived."));
    return problem;
  }

  // The user's choice overrules the problem's own.
  void choose_checker(Problem& problem) const {
    if (settings_.checker.empty() && !settings_.tolerance) return;
    if (problem.interactor)
      throw text::Error(problem.name + ": only its own validator can judge an interactive problem");
    problem.checker = nullptr;
    problem.comparison.absolute_tolerance = settings_.tolerance;
    problem.comparison.relative_tolerance = settings_.tolerance;
    if (settings_.checker.empty()) return;
    const judge::JudgeProgram checker{judge::JudgeProgram::Convention::testlib,
                                      build(settings_.checker, "checker"),
                                      judge::helper_limits_beside(problem.limits)};
    problem.checker = std::bind_front(&judge::JudgeProgram::check, checker);
  }

  // That a helper does not compile is no verdict on the solution.
  [[nodiscard]] run::Program build(const Path& file, std::string_view role) const {
    observer_.progress([role] { return fmt::format("compiling the {}", role); });
    try {
      return run::build(file);
    } catch (const run::CompileError& error) {
      throw text::Error(fmt::format("the {} {}", role, error.what()));
    }
  }

  const std::string& name_;
  Purpose purpose_;
  Settings settings_;
  int jobs_;
  const text::Observer& observer_;
};

}  // namespace

std::string problems_for(Purpose purpose) {
  std::string names = text::listed(builtin::problem_names(), "or");
  if (purpose <= Purpose::show) return names;
  if (purpose == Purpose::judge) return names + "; or a folder of tests, or an ICPC package";
  return names + "; or a .shape file" +
         (purpose == Purpose::search ? ", or a generator that takes a seed" : "");
}

Problem open_problem(const std::string& name, Purpose purpose, const GivenOptions& given, int jobs,
                     const text::Observer& observer) {
  return Loader(name, purpose, given, jobs, observer).open();
}

const builtin::BuiltIn& open_builtin(const std::string& name) {
  const builtin::BuiltIn* const source = builtin::find_problem(name);
  if (source == nullptr) refuse_problem(name, Purpose::solve);
  return *source;
}

}  // namespace clove::load
