// An ICPC problem package, opened from a folder or an archive.
#pragma once

#include <vector>

#include "package/metadata.hpp"
#include "package/package_folder.hpp"

namespace clove::package {

// A folder or an archive with a problem.yaml, or with data/ beside validators or DOMjudge's
// settings. Throws if an archive cannot be read.
bool is_package(const Path& path);

class Package : public PackageFolder {
 public:
  // `warn` hears of whatever is ignored.
  Package(const Path& location, text::Observer::Message warn);

  [[nodiscard]] const Metadata& metadata() const { return metadata_; }

  // What a folder holds, in byte order, less names that the format counts as absent.
  [[nodiscard]] std::vector<Path> entries(const Path& folder) const;

  // Those of the statement, in any language and form.
  [[nodiscard]] std::vector<Path> statement_files() const;

  // With the constants filled in. Absent if the file is.
  [[nodiscard]] text::Yaml yaml(const Path& file) const;

 private:
  void read_domjudge_settings();

  Metadata metadata_;
};

}  // namespace clove::package
