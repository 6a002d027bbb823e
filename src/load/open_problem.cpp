#include "load/open_problem.hpp"

#include <mutex>
#include <set>

#include "load/builtin_problem.hpp"
#include "load/problem_folder.hpp"
#include "load/test_files.hpp"
#include "package/package_problem.hpp"
#include "package/verify.hpp"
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

text::Observer::Message each_once(const text::Observer::Message& say) {
  struct Said {
    std::mutex mutex;
    std::set<std::string> messages;
  };
  return [say, said = std::make_shared<Said>()](std::string_view message) {
    const std::lock_guard lock(said->mutex);
    if (said->messages.emplace(message).second) say(message);
  };
}

class Loader {
 public:
  Loader(const std::string& name, Purpose purpose, const GivenOptions& given, int jobs,
         const text::Observer& observer)
      : name_(name),
        purpose_(purpose),
        given_(given),
        settings_(settings_of(given)),
        jobs_(jobs),
        observer_(observer) {}

  Problem open(const std::vector<guess::Sample>& more_samples) {
    Problem problem = load();
    if (may_guess(purpose_) && !problem.inputs && !problem.generator)
      guess_inputs(name_, more_samples, problem);
    problem.limits = settings_.applied_to(problem.limits);
    problem.warn = each_once(observer_.warn);
    if (problem.inputs) std::ranges::for_each(problem.inputs->warnings(), observer_.warn);
    if (purpose_ != Purpose::show && purpose_ != Purpose::judge)
      problem.validator = build(settings_.validator, "validator", problem);
    if (purpose_ < Purpose::judge) return problem;

    std::ranges::for_each(run::limit_warnings(problem.limits), observer_.warn);
    problem.build_options = settings_.build;
    problem.build = [build = problem.build, settings = settings_](auto& file, auto& options) {
      judge::Solution solution = build(file, options);
      solution.program = settings.with_files(std::move(solution.program));
      return solution;
    };
    choose_interactor(problem);
    choose_checker(problem);
    if (purpose_ == Purpose::judge) return problem;
    if (const auto reference = build(settings_.reference, "reference", problem))
      problem.reference = settings_.with_files(*reference);
    return problem;
  }

 private:
  Problem load() {
    if (const builtin::BuiltIn* const source = builtin::find_problem(name_))
      return load_builtin(*source);
    if (is_folder_or_zip(name_) && !package::is_package(name_)) {
      auto [problem, settings] = load_folder(name_, purpose_, given_, observer_);
      settings_ = std::move(settings);
      return problem;
    }
    if (package::is_package(name_)) {
      if (purpose_ == Purpose::judge) return load_package();
      throw text::Error(text::printable(name_) +
                        " is an ICPC package, which is for `judge`, `grade` and `verify`");
    }
    Problem problem{.name = name_, .files_read = {name_}};
    const bool takes_shape =
        purpose_ == Purpose::generate || purpose_ == Purpose::search || purpose_ == Purpose::shrink;
    if (takes_shape && text::lower_case(name_).ends_with(".shape")) {
      problem.inputs = load_shape(name_, name_);
    } else if (purpose_ == Purpose::search && fs::is_regular_file(name_)) {
      problem.generator = build(name_, "generator", problem);
    } else {
      refuse_problem(name_, purpose_);
    }
    return problem;
  }

  Problem load_builtin(const builtin::BuiltIn& source) {
    Problem problem = problem_of(source);
    if (purpose_ == Purpose::judge || purpose_ == Purpose::set) problem.tests = suite_of(source);
    // Comparing with one answer, however loosely, would reject the other right ones.
    if (!source.facts().one_right_answer && std::exchange(settings_.tolerance, std::nullopt))
      observer_.warn(
          "--tolerance is not used: this problem has several right answers, and its own checker");
    return problem;
  }

  [[nodiscard]] Problem load_package() const {
    const auto package = std::make_shared<const package::Package>(name_, observer_.warn);
    Problem problem = package::problem_of(package, settings_.ignore_case);
    if (package->metadata().time_limit || settings_.time_limit) return problem;
    const std::optional<double> derived =
        package::derive_time_limit(*package, problem, jobs_, observer_);
    problem.limits.seconds = derived.value_or(problem.limits.seconds);
    observer_.note(fmt::format("The time limit is {}{}", run::seconds_text(problem.limits.seconds),
                               derived ? ", derived from the package's submissions."
                                       : ": the package states none, and none could be derived."));
    return problem;
  }

  void choose_interactor(Problem& problem) const {
    if (problem.interactor && (!settings_.checker.empty() || settings_.tolerance))
      throw text::Error(problem.name + ": only its own validator can judge an interactive problem");
    if (const auto interactor = build(settings_.interactor, "interactor", problem)) {
      problem.interactor = in_testlibs_way(*interactor, "interactor", problem);
      problem.parts.interactor = settings_.interactor;
      problem.checker = nullptr;
    }
    if (problem.interactor && !(settings_.input_file + settings_.output_file).empty())
      throw text::Error("an interactive problem has no --input-file or --output-file");
  }

  // The user's choice overrules the problem's own.
  void choose_checker(Problem& problem) const {
    problem.comparison.case_sensitive = !settings_.ignore_case;
    if (const auto checker = build(settings_.checker, "checker", problem)) {
      problem.checker = std::bind_front(&judge::JudgeProgram::check,
                                        in_testlibs_way(*checker, "checker", problem));
      problem.parts.checker = settings_.checker;
    } else if (settings_.tolerance) {
      problem.checker = nullptr;
      allow_error(*settings_.tolerance, problem);
    }
    if (settings_.ignore_case && !settings_.checker.empty())
      observer_.warn("--ignore-case is not used: the checker decides alone");
    if (problem.interactor && (settings_.ignore_case || settings_.tolerance))
      observer_.warn("--ignore-case and --tolerance are not used: the interactor decides");
  }

  void allow_error(double tolerance, Problem& problem) const {
    if (tolerance >= 1) {
      observer_.warn(
          fmt::format("a tolerance of {:g} lets nearly any number pass; did you mean {:g}?",
                      tolerance, tolerance > 1 ? 1 / tolerance : 1e-6));
    }
    problem.comparison.absolute_tolerance = problem.comparison.relative_tolerance = tolerance;
    problem.comparison.on_loose_integer = [warn = observer_.warn,
                                           once = std::make_shared<std::once_flag>()](
                                              std::string_view found, std::string_view expected) {
      std::call_once(*once, warn,
                     fmt::format("the tolerance lets the integer {} pass for {}; leave it out if "
                                 "integers must be exact",
                                 text::shortened(found, 40), text::shortened(expected, 40)));
    };
  }

  static judge::JudgeProgram in_testlibs_way(run::Program program, const char* role,
                                             const Problem& problem) {
    return {judge::JudgeProgram::Convention::testlib, std::move(program),
            judge::helper_limits_beside(problem.limits), role};
  }

  // Nothing if no file is named. That a helper does not compile is no verdict on the solution.
  std::optional<run::Program> build(const Path& file, std::string_view role,
                                    Problem& problem) const {
    if (file.empty()) return std::nullopt;
    observer_.progress([role] { return fmt::format("compiling the {}", role); });
    problem.files_read.push_back(file);
    try {
      building::BuildOptions options;
      options.include = settings_.build.include;
      return building::build(file, options);
    } catch (const building::CompileError& error) {
      throw text::Error(fmt::format("the {} {}", role, error.what()));
    }
  }

  const std::string& name_;
  Purpose purpose_;
  const GivenOptions& given_;
  Settings settings_;
  int jobs_;
  const text::Observer& observer_;
};

}  // namespace

std::string problems_for(Purpose purpose) {
  std::string names = text::listed(builtin::problem_names(), "or");
  switch (purpose) {
    case Purpose::solve:
      return names;
    case Purpose::judge:
      return names + "; or a folder or zip of tests, or an ICPC package";
    case Purpose::generate:
    case Purpose::shrink:
      return names + "; or a problem folder or a .shape file";
    case Purpose::search:
      return names + "; or a problem folder, a .shape file, or a generator that takes a seed";
    default:
      return names + "; or a problem folder";
  }
}

Problem open_problem(const std::string& name, Purpose purpose, const GivenOptions& given, int jobs,
                     const text::Observer& observer,
                     const std::vector<guess::Sample>& more_samples) {
  return Loader(name, purpose, given, jobs, observer).open(more_samples);
}

const builtin::BuiltIn& open_builtin(const std::string& name) {
  const builtin::BuiltIn* const source = builtin::find_problem(name);
  if (source == nullptr) refuse_problem(name, Purpose::solve);
  return *source;
}

}  // namespace clove::load
