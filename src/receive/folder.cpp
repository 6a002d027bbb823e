#include "receive/folder.hpp"

#include <unistd.h>
#include <utf8proc.h>
#include <yaml-cpp/yaml.h>

#include <array>
#include <cmath>

#include "guess/guess.hpp"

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

class Settings {
 public:
  explicit Settings(std::vector<std::string>& warnings) : warnings_(warnings) {
    yaml_ << YAML::BeginMap;
  }

  void add_text(const char* key, std::string_view value) {
    if (value.empty()) return;
    yaml_ << YAML::Key << key << YAML::Value << YAML::DoubleQuoted
          << text::shortened(value, longest_text);
  }

  void add_limit(const char* key, double value, double least, double most) {
    if (value >= least && value <= most) {
      yaml_ << YAML::Key << key << YAML::Value << fmt::format("{}", value);
    } else {
      warnings_.push_back(
          fmt::format("clove.yaml has no {}, because {} cannot be one", key, value));
    }
  }

  void add_file(const char* key, const Post::Channel& channel) {
    if (channel.type != "file" && channel.type != "regex") return;
    const std::string name = file_name_of(channel.file_name);
    add_text(key, name);
    if (name.empty()) {
      warnings_.push_back(
          fmt::format("clove.yaml has no {}, because the problem gives no plain name for it", key));
    }
  }

  std::string text() {
    yaml_ << YAML::EndMap;
    return fmt::format("{}\n", yaml_.c_str());
  }

 private:
  YAML::Emitter yaml_;
  std::vector<std::string>& warnings_;
};

std::string settings_of(const Post& post, std::vector<std::string>& warnings) {
  Settings settings(warnings);
  settings.add_text("name", post.name);
  settings.add_text("url", post.url);
  if (post.milliseconds) settings.add_limit("time-limit", *post.milliseconds / 1000, 0.001, 86400);
  if (post.megabytes) settings.add_limit("memory-limit", std::ceil(*post.megabytes), 1, 1 << 20);
  settings.add_file("input-file", post.input);
  settings.add_file("output-file", post.output);
  return settings.text();
}

// Renaming a folder never replaces a file, nor a folder with anything in it.
Path rename_to_free_name(const Path& draft, const Path& parent, const std::string& name) {
  for (int copy = 1;; ++copy) {
    Path path = parent / (copy == 1 ? name : fmt::format("{}-{}", name, copy));
    if (fs::exists(fs::symlink_status(path))) continue;
    if (rename(draft.c_str(), path.c_str()) == 0) return path;
    if (errno != EEXIST && errno != ENOTEMPTY && errno != ENOTDIR) os::fail_system("make", path);
  }
}

}  // namespace

Folder folder_for(const Post& post) {
  Folder folder{folder_name_of(post.name), {}, {}};
  folder.files["clove.yaml"] = settings_of(post, folder.warnings);
  std::vector<guess::Sample> inputs;
  for (const auto& [input, answer] : post.samples) {
    const std::size_t number = inputs.size() + 1;
    inputs.push_back({fmt::format("{}.in", number), input});
    folder.files[inputs.back().name] = input;
    folder.files[fmt::format("{}.ans", number)] = answer;
  }
  if (post.is_interactive) {
    folder.warnings.emplace_back(
        "no input.shape, because the problem is interactive: its samples show a dialogue, and "
        "judging it takes an --interactor");
    return folder;
  }
  try {
    std::string shape = guess::shape_for(inputs);
    folder.files["input.shape"] = std::move(shape);
  } catch (const text::Error& error) {
    folder.warnings.push_back(fmt::format("no input.shape: {}", error.what()));
  }
  return folder;
}

Path write_folder(const Folder& folder, const Path& parent) {
  Path draft;
  std::error_code fault;
  int tries = 0;
  do {
    draft = parent / fmt::format(".clove-{}-{}", getpid(), tries++);
  } while (!fs::create_directory(draft, fault) && !fault);
  if (fault) os::fail_system("make", parent / folder.name, fault.value());
  try {
    for (const auto& [name, bytes] : folder.files) os::write_file(draft / name, bytes);
    return rename_to_free_name(draft, parent, folder.name);
  } catch (...) {
    fs::remove_all(draft, fault);
    throw;
  }
}

}  // namespace clove::receive
