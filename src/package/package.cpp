#include "package/package.hpp"

#include <algorithm>
#include <array>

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

// `has` says whether the folder holds something of that name. One that has lost its problem.yaml
// must not pass for a plain folder of tests, but a clove.yaml says that it is one.
template <class Has>
bool is_package_root(Has has) {
  constexpr std::array signs{"domjudge-problem.ini", "input_validators", "input_format_validators",
                             "output_validators", "output_validator"};
  return has("problem.yaml") ||
         (has("data") && !has("clove.yaml") && std::ranges::any_of(signs, has));
}

// An archive holds a package's files at its top, which is "", or in a folder there.
std::vector<std::string> roots_in(const Path& archive) {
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
    if (is_package_root([&folder](const char* name) { return folder.second.contains(name); }))
      roots.push_back(folder.first);
  }
  return roots;
}

// Without a comment after it or quotes around it.
std::string ini_value(std::string_view text) {
  std::string value(text.substr(0, text.find_first_of(";#")));
  std::erase_if(value, [](char byte) { return byte == '"' || byte == '\''; });
  return std::string(text::trimmed(value));
}

bool is_within(const Path& path, const Path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

}  // namespace

bool is_package(const Path& path) {
  const std::string extension = text::lower_case(path.extension().string());
  std::error_code missing;
  if (!fs::is_directory(path, missing))
    return (extension == ".zip" || extension == ".kpp") && !roots_in(path).empty();
  return is_package_root(
      [&](const char* name) { return fs::exists(fs::symlink_status(path / name, missing)); });
}

Package::Package(const Path& location, text::Observer::Message warn)
    : location_(location), warn_(std::move(warn)) {
  if (fs::is_directory(location)) {
    root_ = fs::canonical(location);
  } else {
    const std::vector<std::string> roots = roots_in(location);
    if (roots.size() > 1 && !roots[0].empty())
      fail(root_, fmt::format("holds {} packages; unpack it and name one", roots.size()));
    unpacked_ = std::make_shared<run::TempDir>();
    os::unpack(location, unpacked_->path());
    root_ = fs::canonical(unpacked_->path() / (roots.empty() ? "" : roots[0]));
  }
  if (!fs::exists(fs::symlink_status(root_ / "problem.yaml")) &&
      !fs::exists(root_ / "domjudge-problem.ini")) {
    fail(root_, "not a package: it has no problem.yaml");
  }
  check_links();
  metadata_ = read_metadata(yaml(root_ / "problem.yaml"));
  read_domjudge_settings();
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

// problem.yaml's limit comes first, and then that of .timelimit.
void Package::read_domjudge_settings() {
  const auto text_of = [this](const char* name) {
    if (!fs::exists(root_ / name)) return std::string();
    return text::with_unix_lines(
        text::decoded(os::read_file(root_ / name, text::Yaml::max_file_size)));
  };
  const auto take_limit = [this](const char* name, const std::string& value) {
    if (value.empty() || metadata_.time_limit) return;
    const auto seconds = text::real_number(value);
    if (!seconds || *seconds <= 0 || *seconds > 1e6)
      fail(root_ / name, "expected a time limit in seconds, found " + text::in_quotes(value));
    metadata_.time_limit = static_cast<double>(*seconds);
  };
  take_limit(".timelimit", ini_value(text_of(".timelimit")));
  const char* const ini = "domjudge-problem.ini";
  const std::string settings = text_of(ini);
  for (const std::string_view line : text::lines_of(settings)) {
    const std::string key = text::lower_case(text::trimmed(line.substr(0, line.find('='))));
    const std::string value = ini_value(line.substr(line.find('=') + 1));
    if (key == "timelimit") take_limit(ini, value);
    if ((key == "special_compare" || key == "special_run") && !value.empty())
      note(root_ / ini,
           fmt::format("{} is not used: it names a program of a DOMjudge server", key));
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
  text::Yaml yaml(shown(file),
                  metadata_.with_constants(os::read_file(file, text::Yaml::max_file_size)));
  yaml.refuse_repeated_keys();
  return yaml;
}

bool Package::holds(const Path& path) const { return is_within(path, root_); }

std::string Package::shown(const Path& path) const {
  if (!holds(path)) return text::printable(path.string());
  return text::printable(
      (path == root_ ? location_ : location_ / path.lexically_relative(root_)).string());
}

void Package::fail(const Path& path, std::string_view message) const {
  throw text::Error(fmt::format("{}: {}", shown(path), message));
}

void Package::note(const Path& path, std::string_view message) const {
  const std::string line = fmt::format("{}: {}", shown(path), message);
  const std::lock_guard lock(noting_);
  if (noted_.insert(line).second) warn_(line);
}

}  // namespace clove::package
