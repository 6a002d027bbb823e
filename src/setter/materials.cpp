#include "setter/materials.hpp"

#include <algorithm>

#include "load/open_problem.hpp"
#include "load/test_files.hpp"
#include "package/package.hpp"
#include "shape/shape.hpp"
#include "text/embedded.hpp"

namespace clove::setter {
namespace {

void add_built_in_parts(const builtin::BuiltIn& source, Materials& materials) {
  const auto program = [&source](const char* name) {
    return text::single_file_source(source.file(fmt::format("programs/{}", name)));
  };
  materials.is_built_in = true;
  materials.input_validator = program("input_validator.cpp");
  if (!source.facts().one_right_answer)
    materials.output_validator = program("output_validator.cpp");
  // The first sentence of the last section names it.
  const std::string& statement = materials.problem.origin.statement;
  const std::string last_section = statement.substr(statement.rfind("\n\n") + 2);
  materials.source = last_section.substr(0, last_section.find('.'));

  materials.home = std::make_shared<run::TempDir>();
  const auto add = [&materials](const std::string& name, Claim claim, std::string_view code) {
    const Path file = materials.home->path() / name;
    fs::create_directory(file.parent_path());
    os::write_file(file, code);
    materials.solutions.push_back({name, claim, file});
  };
  add("right/solution.cpp", Claim::right, program("solution.cpp"));
  const std::string folder = fmt::format("examples/{}/", source.facts().name);
  for (const auto& [kind, claim] : {std::pair{"wrong/", Claim::wrong}, {"slow/", Claim::slow}}) {
    for (const auto& [path, code] : text::embedded_files()) {
      if (path.starts_with(folder + kind))
        add(std::string(path.substr(folder.size())), claim, code);
    }
  }
}

std::vector<ClaimedSolution> solutions_of(const judge::Problem& problem) {
  const judge::Origin& parts = problem.origin;
  std::vector<ClaimedSolution> solutions;
  const auto add = [&solutions](const std::vector<Path>& files, Claim claim, const char* folder) {
    for (const Path& file : files)
      solutions.push_back({text::printable(folder + file.filename().string()), claim, file});
  };
  const Path reference = problem.oracle.reference->name;
  add(parts.right, Claim::right, "right/");
  if (solutions.empty()) add({reference}, Claim::right, "");
  std::stable_partition(solutions.begin(), solutions.end(),
                        [&reference](const ClaimedSolution& solution) {
                          return fs::equivalent(solution.file, reference);
                        });
  add(parts.wrong, Claim::wrong, "wrong/");
  add(parts.slow, Claim::slow, "slow/");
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

void add_folder_parts(const std::string& location, Materials& materials) {
  judge::Problem& problem = materials.problem;
  if (!problem.oracle.reference) {
    throw text::Error(text::printable(location) +
                      " has no right solution to give the answers; put one in right/");
  }
  leave_out_packages(problem);
  materials.solutions = solutions_of(problem);
  materials.source = problem.origin.url;
  if (problem.origin.name != fs::canonical(location).stem()) materials.title = problem.origin.name;
  materials.input_validator = shape::Shape("input.shape", problem.inputs.shape).validator_source();
}

}  // namespace

bool names_materials(const std::string& name) {
  if (!fs::exists(name)) return builtin::find_problem(name) != nullptr;
  const bool has_package_parts =
      fs::exists(Path(name) / "data" / "secret") && !fs::exists(Path(name) / "input.shape");
  return load::is_folder_or_zip(name) && !package::is_package(name) && !has_package_parts;
}

Materials open_materials(const std::string& name, const load::GivenOptions& given, int jobs,
                         const text::Observer& observer) {
  Materials materials{load::open_problem(name, load::Purpose::set, given, jobs, observer), {}};
  if (const builtin::BuiltIn* const source = builtin::find_problem(name)) {
    add_built_in_parts(*source, materials);
  } else {
    add_folder_parts(name, materials);
  }

  judge::Problem& problem = materials.problem;
  if (problem.oracle.reference &&
      !(problem.oracle.reference->input_file + problem.oracle.reference->output_file).empty()) {
    throw text::Error(
        "a package has no input-file or output-file: its solutions read standard input and write "
        "standard output. Make these do so, and take those keys out of clove.yaml");
  }
  if (!problem.builder.options.flags.empty() || problem.builder.options.sanitize) {
    observer.warn("a package has no compiler flags, so the solutions are checked without them");
    problem.builder.options.flags.clear();
    problem.builder.options.sanitize = false;
  }
  return materials;
}

}  // namespace clove::setter
