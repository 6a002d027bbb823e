// A Polygon package, opened from a folder or an archive, and its programs.
#pragma once

#include <optional>
#include <string_view>

#include "building/sources.hpp"
#include "package/package_folder.hpp"
#include "polygon/problem_xml.hpp"

namespace clove::polygon {

// It has a problem.xml, or is a whole contest. Throws if an archive cannot be read.
bool is_package(const Path& path);

class Package : public package::PackageFolder {
 public:
  // Refuses a contest.
  Package(const Path& location, text::Observer::Message warn);

  [[nodiscard]] const ProblemXml& xml() const { return xml_; }
  // An empty folder, for the tests that the package lacks.
  [[nodiscard]] const Path& scratch() const { return scratch_.path(); }

  [[nodiscard]] bool has(const Path& file) const { return fs::is_regular_file(root() / file); }
  // As plain text, since packages for Windows have CRLF. Throws if it is missing.
  [[nodiscard]] std::string read(const Path& file) const;
  [[nodiscard]] std::optional<std::string> statement() const;
  [[nodiscard]] std::optional<Source> main_solution() const;

  // From its source: a package's binaries are never run. Throws building::MissingTool for a
  // language that is not installed or that Clove does not run, and building::CompileError.
  [[nodiscard]] run::Program build(const Source& source, building::BuildOptions options = {}) const;
  // For a program without which nothing can be judged. Whatever goes wrong is a plain text::Error,
  // so that it cannot pass for a fault of a submission.
  [[nodiscard]] run::Program build_needed(const Source& source, std::string_view role) const;
  // With the files that the problem has in place of the standard streams.
  [[nodiscard]] run::Program as_solution(run::Program program) const;

 private:
  void require(const Path& file) const;

  ProblemXml xml_;
  run::TempDir scratch_;
};

}  // namespace clove::polygon
