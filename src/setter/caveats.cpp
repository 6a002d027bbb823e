#include "setter/caveats.hpp"

#include <algorithm>
#include <set>

#include "building/family.hpp"
#include "building/program_files.hpp"
#include "setter/layout.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"

namespace clove::setter {
namespace {

void warn_of_subtasks(const judge::Problem& problem) {
  std::set<std::string> samples;
  for (const judge::Test& test : problem.samples()) samples.insert(test.name);
  std::set<std::string> folders;
  bool says_so = false;
  for (const judge::Test& test : problem.tests) {
    const std::string folder = Path(test.name).parent_path();
    if (folder.empty() || samples.contains(test.name)) continue;
    folders.insert(text::printable(folder) + '/');
    for (const char* word : {"subtask", "group"})
      says_so = says_so || text::lower_case(folder).find(word) != std::string::npos;
  }
  if (folders.size() < 2 && !says_so) return;
  problem.rules.warn(fmt::format(
      "export makes no subtasks: the tests of {} join the others in one group, and a solution must "
      "pass them all",
      text::listed({folders.begin(), folders.end()}, "and")));
}

// The names, at the top of the problem's folder, of all that is or holds a file in use.
std::set<Path> entries_in_use(const Materials& materials) {
  const judge::Problem& problem = materials.problem;
  std::vector<Path> files = problem.origin.files_read;
  files.insert(files.end(), materials.statement.image_files.begin(),
               materials.statement.image_files.end());
  for (const JurySolution& solution : materials.solutions) files.push_back(solution.file);

  std::set<Path> entries{"right", "wrong", "slow"};
  const Path folder = fs::absolute(problem.origin.folder);
  for (const Path& file : files) {
    const bool is_program = building::is_source(file) && fs::is_regular_file(file);
    for (const Path& part : is_program
                                ? building::local_files_of(file, problem.builder.options.include)
                                : std::vector{file}) {
      // Only the folder is resolved, since a file may be a link to another place.
      const Path place = fs::absolute(part);
      const Path inner = fs::relative(place.parent_path(), folder) / place.filename();
      entries.insert(*inner.lexically_normal().begin());
    }
  }
  return entries;
}

void warn_of_unused_entries(const Materials& materials) {
  const std::set<Path> in_use = entries_in_use(materials);
  std::vector<std::string> unused;
  for (const fs::directory_entry& entry : fs::directory_iterator(materials.problem.origin.folder)) {
    const std::string name = entry.path().filename();
    if (name.starts_with('.') || name == "__pycache__" || in_use.contains(name)) continue;
    if (entry.is_directory() ? !fs::is_empty(entry) : building::is_source(entry))
      unused.push_back(text::printable(name) + (entry.is_directory() ? "/" : ""));
  }
  if (unused.empty()) return;
  std::ranges::sort(unused);
  materials.problem.rules.warn(
      fmt::format("the package leaves out {}: solutions belong in right/, wrong/ or slow/, and "
                  "clove.yaml names generators and other programs",
                  text::listed(unused, "and")));
}

bool runs_on_jvm(const JurySolution& solution) {
  const building::Language* const language = building::language_of(solution.file);
  return language != nullptr && (language->code == "java" || language->code == "kotlin");
}

}  // namespace

void warn_of_omissions(const Materials& materials) {
  warn_of_subtasks(materials.problem);
  warn_of_unused_entries(materials);
}

void warn_of_domjudge(const Materials& materials, const Review& review) {
  constexpr std::int64_t reserved_for_jvm_mib = 128;
  const judge::Rules& rules = materials.problem.rules;
  if (rules.limits.memory_mib <= reserved_for_jvm_mib &&
      std::ranges::any_of(materials.solutions, runs_on_jvm)) {
    rules.warn(
        fmt::format("DOMjudge keeps {} MiB of the memory limit for the Java machine, so {} "
                    "MiB leaves Java and Kotlin no heap; raise memory-limit",
                    reserved_for_jvm_mib, rules.limits.memory_mib));
  }
  for (const Performance& performance : review.performances) {
    const std::vector<std::string> classes = classes_of(performance);
    if (classes.size() < 2) continue;
    rules.warn(
        fmt::format("{} fails in several ways ({}), and DOMjudge goes by the first failure, "
                    "so it may not find it to be {}",
                    performance.solution.name, fmt::join(classes, ", "), classes[0]));
  }
}

}  // namespace clove::setter
