#include "package/package.hpp"

#include <algorithm>
#include <array>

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

// A package that has lost its problem.yaml must not pass for a plain folder of tests, but a
// clove.yaml says that it is one.
bool is_package_root(const Has& has) {
  constexpr std::array signs{"domjudge-problem.ini", "input_validators", "input_format_validators",
                             "output_validators", "output_validator"};
  return has("problem.yaml") ||
         (has("data") && !has("clove.yaml") && std::ranges::any_of(signs, has));
}

// Without a comment after it or quotes around it.
std::string ini_value(std::string_view text) {
  std::string value(text.substr(0, text.find_first_of(";#")));
  std::erase_if(value, [](char byte) { return byte == '"' || byte == '\''; });
  return std::string(text::trimmed(value));
}

}  // namespace

bool is_package(const Path& path) { return holds_package(path, is_package_root); }

Package::Package(const Path& location, text::Observer::Message warn)
    : PackageFolder(location, is_package_root, std::move(warn)) {
  if (!fs::exists(fs::symlink_status(root() / "problem.yaml")) &&
      !fs::exists(root() / "domjudge-problem.ini")) {
    fail(root(), "not a package: it has no problem.yaml");
  }
  metadata_ = read_metadata(yaml(root() / "problem.yaml"));
  read_domjudge_settings();
  if (fs::exists(root() / "static_validator"))
    note(root() / "static_validator", "is not supported, and is not run");
}

// problem.yaml's limit comes first, and then that of .timelimit.
void Package::read_domjudge_settings() {
  const auto text_of = [this](const char* name) {
    if (!fs::exists(root() / name)) return std::string();
    return os::read_text(root() / name, text::Yaml::max_file_size);
  };
  const char* limit_file = "problem.yaml";
  const auto take_limit = [this, &limit_file](const char* name, const std::string& value) {
    if (value.empty()) return;
    const auto seconds = static_cast<double>(text::real_number(value).value_or(0));
    if (metadata_.time_limit) {
      if (seconds == *metadata_.time_limit) return;
      return note(root() / name,
                  fmt::format("its time limit, {}, is not used: {} has {}", text::in_quotes(value),
                              limit_file, *metadata_.time_limit));
    }
    if (seconds <= 0 || seconds > 1e6)
      fail(root() / name, "expected a time limit in seconds, found " + text::in_quotes(value));
    metadata_.time_limit = seconds;
    limit_file = name;
  };
  take_limit(".timelimit", ini_value(text_of(".timelimit")));
  const char* const ini = "domjudge-problem.ini";
  const std::string settings = text_of(ini);
  for (const std::string_view line : text::lines_of(settings)) {
    const std::string key = text::lower_case(text::trimmed(line.substr(0, line.find('='))));
    const std::string value = ini_value(line.substr(line.find('=') + 1));
    if (key == "timelimit") take_limit(ini, value);
    if ((key == "special_compare" || key == "special_run") && !value.empty())
      note(root() / ini,
           fmt::format("{} is not used: it names a program of a DOMjudge server", key));
  }
}

std::vector<Path> Package::entries(const Path& folder) const {
  std::vector<Path> paths;
  if (!fs::is_directory(folder)) return paths;
  // Links that lead into each other's folders have no bottom.
  if (std::distance(folder.begin(), folder.end()) >
      std::distance(root().begin(), root().end()) + 20) {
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

std::vector<Path> Package::statement_files() const {
  std::vector<Path> files;
  for (const Path& folder : {root() / "statement", root() / "problem_statement", root()}) {
    std::ranges::copy_if(entries(folder), std::back_inserter(files), [](const Path& file) {
      return file.filename().string().starts_with("problem.") && file.extension() != ".yaml";
    });
  }
  return files;
}

text::Yaml Package::yaml(const Path& file) const {
  if (!fs::exists(file)) return {};
  text::Yaml yaml(shown(file),
                  metadata_.with_constants(os::read_file(file, text::Yaml::max_file_size)));
  yaml.refuse_repeated_keys();
  return yaml;
}

}  // namespace clove::package
