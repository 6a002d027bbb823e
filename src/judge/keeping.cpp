#include "judge/keeping.hpp"

#include <unistd.h>

namespace clove::judge {

void require_folder_to_keep_in(const Problem& problem) {
  const Origin& origin = problem.origin;
  if (origin.folder.empty() || origin.unpacked)
    throw text::Error("--keep adds tests to a problem folder, and PROBLEM is none");
  if (!problem.oracle.reference && !problem.rules.interactor)
    throw text::Error("--keep needs a reference, to give the new test its answer");
  if (access(origin.folder.c_str(), W_OK) != 0) os::fail_system("write in", origin.folder);
}

Path keep_as_test(const Problem& problem, const Case& test) {
  const Path& folder = problem.origin.folder;
  for (const Test& known : problem.tests) {
    if (known.load().input == test.input) return (folder / known.name).lexically_normal();
  }
  if (!test.answer && !problem.rules.interactor)
    throw text::Error("the input cannot be kept as a test, since the reference gave it no answer");
  const auto is_taken = [](const std::string& stem) {
    return fs::exists(fs::symlink_status(stem + ".in")) ||
           fs::exists(fs::symlink_status(stem + ".ans"));
  };
  std::string stem;
  for (int number = 1; stem.empty() || is_taken(stem); ++number)
    stem = (folder / fmt::format("kept-{}", number)).lexically_normal();
  // The answer comes first, since `judge` refuses an input without one.
  if (test.answer) os::write_file(stem + ".ans", *test.answer);
  os::write_file(stem + ".in", test.input);
  return stem;
}

}  // namespace clove::judge
