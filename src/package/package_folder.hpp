// The files of a package in any format, opened from a folder or an archive.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "os/files.hpp"
#include "run/temp_dir.hpp"
#include "text/observer.hpp"

namespace clove::package {

// Whether a folder holds something of that name.
using Has = std::function<bool(const char* name)>;
// Whether a folder is the top of a package in some format.
using IsRoot = bool (*)(const Has& has);

// Whether a folder or an archive is such a package. Throws if an archive cannot be read.
bool holds_package(const Path& location, IsRoot is_root);

// Nothing in it leads outside: a link that does is refused.
class PackageFolder {
 public:
  // `warn` hears of whatever is ignored.
  PackageFolder(const Path& location, IsRoot is_root, text::Observer::Message warn);

  [[nodiscard]] const Path& root() const { return root_; }
  // The archive, or else all that the folder holds.
  [[nodiscard]] std::vector<Path> files() const;
  [[nodiscard]] bool holds(const Path& path) const;
  // A path as the user knows it, and not where it was unpacked.
  [[nodiscard]] std::string shown(const Path& path) const;
  [[noreturn]] void fail(const Path& path, std::string_view message) const;
  // Says each thing once, from any thread.
  void note(const Path& path, std::string_view message) const;

 private:
  void check_links() const;

  Path location_;
  text::Observer::Message warn_;
  std::shared_ptr<run::TempDir> unpacked_;
  Path root_;
  mutable std::mutex noting_;
  mutable std::set<std::string> noted_;
};

}  // namespace clove::package
