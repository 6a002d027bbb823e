#include "setter/materials.hpp"

#include <algorithm>
#include <utility>

#include "load/open_problem.hpp"
#include "load/test_files.hpp"
#include "package/package.hpp"
#include "shape/shape.hpp"
#include "text/embedded.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"

namespace clove::setter {
namespace {

void add_built_in_parts(const builtin::BuiltIn& source, Materials& materials) {
  const auto program = [&source](const char* name) {
    return text::single_file_source(source.file(fmt::format("programs/{}", name)));
  };
  materials.input_validator = program("input_validator.cpp");
  if (!source.facts().one_right_answer)
    materials.output_validator = program("output_validator.cpp");
  // The first sentence of the last section names it.
  const std::string& statement = materials.problem.origin.statement;
  const std::string last_section = statement.substr(statement.rfind("\n\n") + 2);
  materials.problem.origin.source = last_section.substr(0, last_section.find('.'));

  const auto add = [&materials](const Path& name, Intent intent, std::string_view code) {
    const Bundle bundle{{{name.filename(), std::string(code)}}, name.filename()};
    materials.solutions.push_back({name, intent, name, bundle});
  };
  add("right/solution.cpp", Intent::right, program("solution.cpp"));
  const std::string folder = fmt::format("examples/{}/", source.facts().name);
  for (const auto& [kind, intent] : {std::pair{"wrong/", Intent::wrong}, {"slow/", Intent::slow}}) {
    for (const auto& [path, code] : text::embedded_files()) {
      if (path.starts_with(folder + kind))
        add(std::string(path.substr(folder.size())), intent, code);
    }
  }
}

std::vector<JurySolution> solutions_of(const judge::Problem& problem) {
  const judge::Origin& parts = problem.origin;
  std::vector<JurySolution> solutions;
  const auto add = [&](const std::vector<Path>& files, Intent intent, const char* folder) {
    for (const Path& file : files) {
      solutions.push_back({text::printable(folder + file.filename().string()), intent, file,
                           bundle_solution(file, problem.builder.options.include)});
    }
  };
  const Path reference = file_of(*problem.oracle.reference);
  add(parts.right, Intent::right, "right/");
  if (solutions.empty()) add({reference}, Intent::right, "");
  std::stable_partition(solutions.begin(), solutions.end(),
                        [&reference](const JurySolution& solution) {
                          return fs::equivalent(solution.file, reference);
                        });
  add(parts.wrong, Intent::wrong, "wrong/");
  add(parts.slow, Intent::slow, "slow/");
  return solutions;
}

// An earlier export may lie in the folder, and must not feed the next.
void leave_out_packages(judge::Problem& problem) {
  std::erase_if(problem.tests, [&problem](const judge::Test& test) {
    for (Path above = Path(test.name).parent_path(); !above.empty(); above = above.parent_path()) {
      if (!fs::exists(problem.origin.folder / above / "problem.yaml")) continue;
      problem.rules.warn(fmt::format("{} is a package, so its tests are left out", above.string()));
      return true;
    }
    return false;
  });
}

void refuse_what_no_package_has(const judge::Problem& problem) {
  const run::Program& reference = *problem.oracle.reference;
  if (!reference.input_file.empty() || !reference.output_file.empty()) {
    throw text::Error(
        "a package has no input-file or output-file: its solutions read standard input and write "
        "standard output. Make these do so, and take those keys out of clove.yaml");
  }
  const judge::Rules& rules = problem.rules;
  if (rules.comparison.by != judge::CompareBy::tokens && !rules.checker && !rules.interactor) {
    throw text::Error(fmt::format(
        "a package cannot compare by {}: a judge compares tokens. Give the problem a checker",
        judge::compare_names.at(static_cast<std::size_t>(rules.comparison.by))));
  }
}

// Judges refuse a package with a licence that the format does not list, or that nobody grants.
void check_license(judge::Origin& origin) {
  const std::vector<std::string> known{"unknown",  "public domain", "cc0",       "cc by",
                                       "cc by-sa", "educational",   "permission"};
  if (origin.license.empty()) return;
  origin.license = text::lower_case(origin.license);
  const auto found = std::ranges::find(known, origin.license);
  if (found == known.end()) {
    throw text::Error(fmt::format("clove.yaml: a package's license is {}, and not {}",
                                  text::listed(known, "or"), text::in_quotes(origin.license)));
  }
  const bool needs_owner = *found != "unknown" && *found != "public domain";
  if (needs_owner && (origin.author + origin.source + origin.url).empty())
    throw text::Error("clove.yaml: a license needs an author or a source, who owns the rights");
}

void warn_of_solution(const JurySolution& solution, const judge::Rules& rules) {
  if (building::language_of(solution.file) == nullptr)
    rules.warn(solution.name + " is in no language that a judge is likely to run");
  if (solution.asks_for_online_judge()) {
    rules.warn(solution.name +
               " mentions ONLINE_JUDGE, which DOMjudge, problemtools and BAPCtools "
               "do not define, so it is checked without");
  }
}

void add_folder_parts(const std::string& location, Materials& materials) {
  judge::Problem& problem = materials.problem;
  if (!problem.oracle.reference) {
    throw text::Error(text::printable(location) +
                      " has no right solution to give the answers; put one in right/");
  }
  refuse_what_no_package_has(problem);
  check_license(problem.origin);
  leave_out_packages(problem);
  materials.solutions = solutions_of(problem);
  for (const JurySolution& solution : materials.solutions)
    warn_of_solution(solution, problem.rules);
  materials.input_validator = shape::Shape("input.shape", problem.inputs.shape).validator_source();
  if (problem.inputs.is_guessed()) {
    problem.rules.warn(
        "input.shape is a guess, and the package's tests and validator follow it; "
        "check it against the statement, and delete its first line");
    problem.inputs.shape_source = judge::ShapeSource::written;  // so that no search leaves it
  }
  if (problem.origin.statement.empty())
    problem.rules.warn("there is no statement.md, so the package's statement is only a title");
}

}  // namespace

bool JurySolution::asks_for_online_judge() const {
  return std::ranges::any_of(bundle.files, [](const auto& entry) {
    return entry.second.find("ONLINE_JUDGE") != std::string::npos;
  });
}

bool names_materials(const std::string& name) {
  if (!fs::exists(name)) return builtin::find_problem(name) != nullptr;
  const bool has_package_parts =
      fs::exists(Path(name) / "data" / "secret") && !fs::exists(Path(name) / "input.shape");
  return load::is_folder_or_zip(name) && !package::is_package(name) && !has_package_parts;
}

Materials open_materials(const std::string& name, const load::GivenOptions& given, int jobs,
                         const text::Observer& observer) {
  Materials materials{load::open_problem(name, load::Purpose::set, given, jobs, observer), {}};
  const judge::Origin& origin = materials.problem.origin;
  if (origin.is_built_in) {
    add_built_in_parts(load::open_builtin(name), materials);
  } else {
    add_folder_parts(name, materials);
  }
  // A name that is only the folder's gives way to the statement's heading.
  const bool has_title = !origin.is_built_in && origin.name != fs::canonical(name).stem();
  materials.statement = statement_of(origin.statement, has_title ? origin.name : "", origin.name,
                                     origin.folder, materials.problem.rules.warn);
  return materials;
}

}  // namespace clove::setter
