#include "setter/package_builder.hpp"

#include <vector>

#include "building/family.hpp"
#include "os/whole_folder.hpp"
#include "text/split.hpp"

namespace clove::setter {
namespace {

bool is_cpp(const Path& file) {
  const building::Language* const language = building::language_of(file);
  return language != nullptr && language->code == "cpp";
}

// Java and Kotlin get it as a property of their machine.
void undefine_online_judge(run::Program& program) {
  for (std::vector<std::string>* command : {&program.command, &program.quick_start.command})
    std::erase_if(*command, [](const auto& word) { return word.starts_with("-DONLINE_JUDGE"); });
}

}  // namespace

// DOMjudge leaves the standard to GCC, which takes C++17. BAPCtools asks for C++20.
PackageBuilder::PackageBuilder(const judge::Problem& problem, Version version)
    : cpp_standard_(version == Version::legacy ? "-std=gnu++17" : "-std=gnu++20") {
  const building::BuildOptions& options = problem.builder.options;
  bool leaves_out = options.sanitize;
  for (const std::string& flag : options.flags) {
    if (flag.starts_with("-std=c++") || flag.starts_with("-std=gnu++")) {
      cpp_standard_ = flag;
      problem.rules.warn(fmt::format("a package cannot ask for {}, so see that your judge uses it",
                                     text::printable(flag)));
    } else {
      leaves_out = true;
    }
  }
  if (leaves_out)
    problem.rules.warn(
        "a package has no compiler flags, so the solutions are checked without them");
}

const judge::Solution& PackageBuilder::solution(const JurySolution& solution) {
  if (const auto known = solutions_.find(solution.name); known != solutions_.end())
    return known->second;
  const Path main = write(solution.bundle);
  building::BuildOptions options{.keep_in_cache = false};
  if (building::family_of(main).traits().has_preprocessor) options.flags = {"-UONLINE_JUDGE"};
  if (is_cpp(main)) options.flags.push_back(cpp_standard_);
  try {
    run::Program program = building::build(main, options);
    program.name = solution.name;
    undefine_online_judge(program);
    return solutions_[solution.name] = {.program = std::move(program), .options = options};
  } catch (const building::CompileError& error) {
    throw text::Error(fmt::format(
        "{} does not compile as a judge builds it, alone{}:\n{}", solution.name,
        is_cpp(main) ? fmt::format(" and with {} (`flags` in clove.yaml can name another standard)",
                                   text::printable(cpp_standard_))
                     : "",
        text::trimmed(text::replaced(error.log, main.parent_path().string() + '/', ""))));
  }
}

run::Program PackageBuilder::helper(const Bundle& bundle) {
  return building::build(write(bundle), {.keep_in_cache = false});
}

Path PackageBuilder::write(const Bundle& bundle) {
  const Path folder = home_.path() / std::to_string(++bundles_written_);
  os::write_new_folder(bundle.files, folder);
  return folder / bundle.main;
}

}  // namespace clove::setter
