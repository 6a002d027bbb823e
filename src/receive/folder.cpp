#include "receive/folder.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "guess/guess.hpp"
#include "os/whole_folder.hpp"
#include "text/yaml_writer.hpp"

namespace clove::receive {
namespace {

constexpr std::size_t longest_name = 100;   // of a folder or file, in bytes
constexpr std::size_t longest_text = 2000;  // in clove.yaml

// Letters, their accents and digits, of any script.
bool is_in_word(char32_t code) {
  const char kind = utf8proc_category_string(static_cast<utf8proc_int32_t>(code))[0];
  return kind == 'L' || kind == 'M' || kind == 'N';
}

std::string lower_case_of(char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t size =
      utf8proc_encode_char(utf8proc_tolower(static_cast<utf8proc_int32_t>(code)), bytes.data());
  return {bytes.begin(), bytes.begin() + size};
}

// Its words in lower case, joined by hyphens. Such a name needs no quotes in a shell.
std::string folder_name_of(std::string_view title) {
  std::string name;
  bool is_after_gap = false;
  while (!title.empty() && name.size() < longest_name) {
    const auto [code, size] = text::first_character(title);
    title.remove_prefix(std::max<std::size_t>(size, 1));
    if (code == '\'' || code == U'\u2019') continue;
    if (is_in_word(code)) name += (is_after_gap && !name.empty() ? "-" : "") + lower_case_of(code);
    is_after_gap = !is_in_word(code);
  }
  return name.empty() ? "problem" : name;
}

// The solution opens the file by name, so no more is changed than safety needs. May be empty.
std::string file_name_of(std::string_view posted) {
  const std::string_view name = posted.substr(posted.find_last_of("/\\") + 1);
  const bool is_safe = name.find_first_not_of('.') != std::string_view::npos &&
                       name.size() <= longest_name && text::printable(name) == name;
  return is_safe ? std::string(name) : "";
}

std::string settings_of(const Outline& problem, std::vector<std::string>& warnings) {
  text::YamlWriter yaml;
  const auto add_text = [&](const char* key, std::string_view value) {
    if (!value.empty()) yaml.add_text(key, text::shortened(value, longest_text));
  };
  const auto add_limit = [&](const char* key, double value, double least, double most) {
    if (value >= least && value <= most) return yaml.add_number(key, value);
    warnings.push_back(fmt::format("clove.yaml has no {}, because {} cannot be one", key, value));
  };
  const auto add_file = [&](const char* key, std::string_view posted) {
    if (const std::string name = file_name_of(posted); !name.empty()) return add_text(key, name);
    warnings.push_back(
        fmt::format("clove.yaml has no {}, because the problem gives no plain name for it", key));
  };
  add_text("name", problem.name);
  add_text("url", problem.url);
  if (problem.seconds) add_limit("time-limit", *problem.seconds, 0.001, 86400);
  if (problem.megabytes) add_limit("memory-limit", std::ceil(*problem.megabytes), 1, 1 << 20);
  if (problem.input_file) add_file("input-file", *problem.input_file);
  if (problem.output_file) add_file("output-file", *problem.output_file);
  return yaml.text();
}

}  // namespace

Folder folder_for(const Outline& problem) {
  Folder folder{folder_name_of(problem.name), {}, {}};
  folder.files["clove.yaml"] = settings_of(problem, folder.warnings);
  int number = 0;
  for (const auto& [input, answer] : problem.samples) {
    folder.files[fmt::format("{}.in", ++number)] = input;
    folder.files[fmt::format("{}.ans", number)] = answer;
  }
  return folder;
}

void add_guessed_shape(const Outline& problem, Folder& folder) {
  if (problem.is_interactive) {
    folder.warnings.emplace_back(
        "no input.shape, because the problem is interactive: its samples show a dialogue, and "
        "judging it takes an --interactor");
    return;
  }
  std::vector<guess::Sample> inputs;
  inputs.reserve(problem.samples.size());
  for (const Outline::Sample& sample : problem.samples)
    inputs.push_back({fmt::format("{}.in", inputs.size() + 1), sample.input});
  try {
    folder.files.emplace("input.shape", guess::shape_for(inputs));
  } catch (const text::Error& error) {
    folder.warnings.push_back(fmt::format("no input.shape: {}", error.what()));
  }
}

void add_template(const Path& file, Folder& folder) {
  if (file.empty() || folder.files.emplace(file.filename(), os::read_file(file)).second) return;
  folder.warnings.push_back(fmt::format("the template is left out, as {} is the problem's own",
                                        text::printable(file.filename().string())));
}

Path write_folder(const Folder& folder, const Path& parent, const text::Observer& observer) {
  Path path = parent / folder.name;
  for (int copy = 2; fs::exists(fs::symlink_status(path)); ++copy)
    path = parent / fmt::format("{}-{}", folder.name, copy);
  os::write_new_folder(folder.files, path);

  const std::string shown = text::printable(path.string());
  if (path.filename() != folder.name)
    observer.note(
        fmt::format("{}: {} was there already, and is left as it was", shown, folder.name));
  for (const std::string& warning : folder.warnings)
    observer.warn(fmt::format("{}: {}", shown, warning));
  return path;
}

}  // namespace clove::receive
