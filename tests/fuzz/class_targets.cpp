#include <set>

#include "fuzz/targets.hpp"
#include "grade/roster.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

// The names in the folder of a class, one a line, and then Gradescope's list of it.
void fuzz_classes(std::string_view bytes) {
  const auto [names, list] = halves_of(bytes);
  const run::TempDir folder;
  if (!list.empty()) os::write_file(folder.path() / "submission_metadata.yml", list);
  for (const std::string_view line : text::lines_of(names)) {
    const std::string name = text::replaced(line, "/", "");
    std::error_code bad_name;
    if (line.ends_with('/')) {
      fs::create_directory(folder.path() / name, bad_name);
    } else {
      succeeds([&] { os::write_file(folder.path() / name, ""); });
    }
  }
  succeeds([&folder] {
    const grade::Roster roster = grade::roster_of({folder.path()}, "");
    std::set<Path> works;
    for (const grade::Student& student : roster.students)
      require(fs::exists(student.work) && works.insert(student.work).second, "work is lost");
  });
}

const FuzzTarget classes_target("classes", fuzz_classes);

}  // namespace
}  // namespace clove::test
