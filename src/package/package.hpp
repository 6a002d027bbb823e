// An ICPC problem package, opened from a folder or a zip file.
#pragma once

#include <mutex>
#include <set>

#include "package/metadata.hpp"
#include "text/observer.hpp"

namespace clove::package {

// A folder or a zip file with a problem.yaml, or with data/ beside validators or DOMjudge's
// settings. Throws if a zip file cannot be read.
bool is_package(const Path& path);

class Package {
 public:
  // `warn` hears of whatever is ignored.
  Package(const Path& location, text::Observer::Message warn);

  [[nodiscard]] const Path& root() const { return root_; }
  [[nodiscard]] const Metadata& metadata() const { return metadata_; }

  // What a folder holds, in byte order, less names that the format counts as absent.
  [[nodiscard]] std::vector<Path> entries(const Path& folder) const;

  // With the constants filled in. Absent if the file is.
  [[nodiscard]] text::Yaml yaml(const Path& file) const;

  [[nodiscard]] bool holds(const Path& path) const;
  // A path as the user knows it, and not where it was unpacked.
  [[nodiscard]] std::string shown(const Path& path) const;
  [[noreturn]] void fail(const Path& path, std::string_view message) const;
  // Says each thing once, from any thread.
  void note(const Path& path, std::string_view message) const;

 private:
  void check_links() const;
  void read_domjudge_settings();

  Path location_;
  text::Observer::Message warn_;
  std::shared_ptr<run::TempDir> unpacked_;
  Path root_;
  Metadata metadata_;
  mutable std::mutex noting_;
  mutable std::set<std::string> noted_;
};

}  // namespace clove::package
