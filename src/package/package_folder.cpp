#include "package/package_folder.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "os/archive.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace clove::package {
namespace {

// An archive holds a package's files at its top, which is "", or in a folder there.
std::vector<std::string> roots_in(const Path& archive, IsRoot is_root) {
  std::map<std::string, std::set<std::string>> contents;
  for (const std::string& name : os::names_in(archive)) {
    const Path path = Path(name).lexically_normal();
    auto part = path.begin();
    if (part == path.end()) continue;
    contents[""].insert(*part);
    if (++part != path.end()) contents[*path.begin()].insert(*part);
  }
  std::vector<std::string> roots;
  for (const auto& folder : contents) {
    if (is_root([&folder](const char* name) { return folder.second.contains(name); }))
      roots.push_back(folder.first);
  }
  return roots;
}

bool is_within(const Path& path, const Path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

}  // namespace

bool holds_package(const Path& location, IsRoot is_root) {
  if (os::is_archive(location)) return !roots_in(location, is_root).empty();
  std::error_code missing;
  return is_root(
      [&](const char* name) { return fs::exists(fs::symlink_status(location / name, missing)); });
}

PackageFolder::PackageFolder(const Path& location, IsRoot is_root, text::Observer::Message warn)
    : location_(location), warn_(std::move(warn)) {
  if (fs::is_directory(location)) {
    root_ = fs::canonical(location);
  } else {
    const std::vector<std::string> roots = roots_in(location, is_root);
    if (roots.size() > 1 && !roots[0].empty())
      fail(root_, fmt::format("holds {} packages; unpack it and name one", roots.size()));
    unpacked_ = std::make_shared<run::TempDir>();
    os::unpack(location, unpacked_->path());
    root_ = fs::canonical(unpacked_->path() / (roots.empty() ? "" : roots[0]));
  }
  check_links();
}

void PackageFolder::check_links() const {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root_)) {
    if (!entry.is_symlink()) {
      if (entry.is_other() && !entry.path().filename().string().starts_with('.'))
        fail(entry, "is neither a file nor a folder");
      continue;
    }
    std::error_code broken;
    const Path target = fs::canonical(entry, broken);
    if (broken || !is_within(target, root_))
      fail(entry, "this link leads outside the package, or nowhere");
    if (is_within(entry, target)) fail(entry, "this link leads to a folder that holds it");
  }
}

std::vector<Path> PackageFolder::files() const {
  if (unpacked_) return {location_};
  return {fs::recursive_directory_iterator(root_), {}};
}

bool PackageFolder::holds(const Path& path) const { return is_within(path, root_); }

std::string PackageFolder::shown(const Path& path) const {
  if (!holds(path)) return text::printable(path.string());
  return text::printable(
      (path == root_ ? location_ : location_ / path.lexically_relative(root_)).string());
}

void PackageFolder::fail(const Path& path, std::string_view message) const {
  throw text::Error(fmt::format("{}: {}", shown(path), message));
}

void PackageFolder::note(const Path& path, std::string_view message) const {
  const std::string line = fmt::format("{}: {}", shown(path), message);
  const std::lock_guard lock(noting_);
  if (noted_.insert(line).second) warn_(line);
}

}  // namespace clove::package
