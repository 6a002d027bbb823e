#include "package/package.hpp"

#include <algorithm>

#include "judge/compare.hpp"
#include "os/archive.hpp"
#include "text/encoding.hpp"
#include "text/parse.hpp"
#include "text/split.hpp"

namespace clove::package {
namespace {

bool is_allowed_name(std::string_view name) {
  const auto allowed = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte == '.' || byte == '-';
  };
  return name[0] != '.' && name[0] != '-' && std::ranges::all_of(name, allowed);
}

// An archive holds the package's files, or one folder that does.
Path root_in(const Path& unpacked) {
  std::vector<Path> candidates;
  for (const fs::directory_entry& entry : fs::directory_iterator(unpacked)) {
    if (!entry.is_symlink() && fs::exists(entry.path() / "problem.yaml"))
      candidates.push_back(entry);
  }
  return candidates.size() == 1 && !fs::exists(unpacked / "problem.yaml") ? candidates[0]
                                                                          : unpacked;
}

bool is_within(const Path& path, const Path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

}  // namespace

bool is_package(const Path& path) {
  const std::string extension = text::lower_case(path.extension().string());
  std::error_code missing;
  if (!fs::is_directory(path, missing)) return extension == ".zip" || extension == ".kpp";
  // One that has lost its problem.yaml must not pass for a plain folder of tests.
  const auto has = [&](const char* name) {
    return fs::exists(fs::symlink_status(path / name, missing));
  };
  return has("problem.yaml") ||
         (has("data") &&
          (has("input_validators") || has("output_validators") || has("output_validator")));
}

Package::Package(const Path& location, text::Observer::Message warn)
    : location_(location), warn_(std::move(warn)) {
  if (fs::is_directory(location)) {
    root_ = fs::canonical(location);
  } else {
    unpacked_ = std::make_shared<run::TempDir>();
    os::unpack(location, unpacked_->path());
    root_ = fs::canonical(root_in(unpacked_->path()));
  }
  if (!fs::exists(fs::symlink_status(root_ / "problem.yaml")))
    fail(root_, "not a package: it has no problem.yaml");
  check_links();
  metadata_ = read_metadata(yaml(root_ / "problem.yaml"));
  if (!metadata_.time_limit) read_domjudge_time_limit();
  if (metadata_.scoring)
    note(root_, "scores are not supported, so this scoring problem is judged pass-fail");
  if (fs::exists(root_ / "static_validator"))
    note(root_ / "static_validator", "is not supported, and is not run");
}

void Package::check_links() const {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root_)) {
    if (!entry.is_symlink()) {
      if (entry.is_other() && is_allowed_name(entry.path().filename().string()))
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

void Package::read_domjudge_time_limit() {
  for (const char* name : {"domjudge-problem.ini", ".timelimit"}) {
    if (!fs::exists(root_ / name)) continue;
    const std::string contents = text::with_unix_lines(
        text::decoded(os::read_file(root_ / name, text::Yaml::max_file_size)));
    for (std::string_view line : text::lines_of(contents)) {
      if (name[0] != '.' && text::trimmed(line.substr(0, line.find('='))) != "timelimit") continue;
      line = text::trimmed(line.substr(line.find('=') + 1));
      if (line.empty()) continue;
      const auto seconds =
          text::real_number(text::replaced(text::replaced(line, "'", ""), "\"", ""));
      if (!seconds || *seconds <= 0 || *seconds > 1e6)
        fail(root_ / name, "expected a time limit in seconds, found " + text::in_quotes(line));
      metadata_.time_limit = static_cast<double>(*seconds);
    }
  }
}

std::vector<Path> Package::entries(const Path& folder) const {
  std::vector<Path> paths;
  if (!fs::is_directory(folder)) return paths;
  // Links that lead into each other's folders have no bottom.
  if (std::distance(folder.begin(), folder.end()) >
      std::distance(root_.begin(), root_.end()) + 20) {
    fail(folder, "folders are nested more than 20 deep");
  }
  for (const Path& path : fs::directory_iterator(folder)) {
    const std::string name = path.filename();
    if (is_allowed_name(name))
      paths.push_back(path);
    else if (name[0] != '.')
      note(path, "is ignored: the format does not allow this name");
  }
  std::ranges::sort(paths);
  return paths;
}

text::Yaml Package::yaml(const Path& file) const {
  if (!fs::exists(file)) return {};
  return {shown(file), metadata_.with_constants(os::read_file(file, text::Yaml::max_file_size))};
}

std::string Package::shown(const Path& path) const {
  return text::printable(
      (path == root_ ? location_ : location_ / path.lexically_relative(root_)).string());
}

void Package::fail(const Path& path, std::string_view message) const {
  throw text::Error(fmt::format("{}: {}", shown(path), message));
}

void Package::note(const Path& path, std::string_view message) const {
  const std::string line = fmt::format("{}: {}", shown(path), message);
  if (noted_.insert(line).second) warn_(line);
}

}  // namespace clove::package
