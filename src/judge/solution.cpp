#include "judge/solution.hpp"

#include "building/submission.hpp"
#include "os/archive.hpp"

namespace clove::judge {

Solution SolutionBuilder::operator()(const Path& path) const {
  if (fs::is_directory(path) || os::is_archive(path)) return handed_in(path, "");
  Solution solution = build(path, options);
  solution.options = options;
  solution.options.trust = solution.program.trust;
  return solution;
}

Solution SolutionBuilder::handed_in(const Path& path, const std::string& pattern) const {
  const auto submission = std::make_shared<const building::Submission>(path, pattern);
  Solution solution = submission->built_by(build, options);
  solution.options = submission->with_own_files(options);
  solution.options.trust = solution.program.trust;
  solution.unpacked = submission;
  return solution;
}

}  // namespace clove::judge
