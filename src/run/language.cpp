#include "run/language.hpp"

#include <unistd.h>

#include <array>
#include <cctype>

#include "run/command_line.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"

namespace clove::run {
namespace {

constexpr std::string_view c_sanitizers =
    "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer "
    "-D_GLIBCXX_ASSERTIONS";
constexpr std::string_view c_output = "-o {out}/program -MD -MT program -MF {out}/program.d";

constexpr std::array<Language, 5> languages{{
    {"C++", "cpp", ".cpp .cc .cxx .c++ .C", Language::Kind::native, "CXX", "g++",
     "-O2 -DONLINE_JUDGE -std=gnu++20", c_sanitizers, c_output, "-pthread", true},
    // Old submissions leave out types and headers, which newer compilers take for errors.
    {"C", "c", ".c", Language::Kind::native, "CC", "gcc",
     "-O2 -DONLINE_JUDGE -std=gnu17 -fcommon -fgnu89-inline -Wno-implicit-int "
     "-Wno-implicit-function-declaration -Wno-int-conversion -Wno-incompatible-pointer-types "
     "-Wno-return-type",
     c_sanitizers, c_output, "-pthread -lm", true},
    {"Python", "python3", ".py .py3", Language::Kind::script, "PYTHON", "python3", "-B"},
    {"Java", "java", ".java", Language::Kind::jvm, "JAVAC", "javac",
     "-encoding UTF-8 -J-XX:-UsePerfData", "-g", "-d {out}"},
    {"Rust", "rust", ".rs", Language::Kind::native, "RUSTC", "rustc",
     "-C opt-level=2 --edition=2021", "-g -C debug-assertions",
     "--crate-name program --emit link,dep-info --out-dir {out}"},
}};

bool is_executable(const Path& path) {
  std::error_code missing;
  return fs::is_regular_file(path, missing) && access(path.c_str(), X_OK) == 0;
}

// Names, braces and semicolons, without comments and quoted text.
std::vector<std::string> java_tokens(std::string_view source) {
  std::vector<std::string> tokens;
  const auto in_name = [](char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || byte == '$' ||
           byte == '.' || (byte & 0x80) != 0;
  };
  for (std::size_t at = 0; at < source.size(); ++at) {
    const char first = source[at];
    if (source.substr(at, 2) == "//") {
      at = std::min(source.find('\n', at), source.size());
    } else if (source.substr(at, 2) == "/*") {
      at = std::min(source.find("*/", at + 2), source.size()) + 1;
    } else if (first == '"' || first == '\'') {
      while (++at < source.size() && source[at] != first) at += source[at] == '\\';
    } else if (in_name(first) && at > 0 && in_name(source[at - 1]) && !tokens.empty()) {
      tokens.back() += first;
    } else if (!text::is_space(first)) {
      tokens.emplace_back(1, first);
    }
  }
  return tokens;
}

}  // namespace

const Language* language_of(const Path& source) {
  for (const Language& language : languages) {
    for (const std::string& extension : text::words_of(language.extensions)) {
      if (source.extension() == extension) return &language;
    }
  }
  return nullptr;
}

std::string language_list() {
  std::vector<std::string> names;
  names.reserve(languages.size());
  for (const Language& language : languages) {
    names.push_back(fmt::format("{} ({})", language.name, text::words_of(language.extensions)[0]));
  }
  return text::listed(names, "or");
}

std::string find_tool(const std::string& name, std::string_view purpose) {
  if (name.find('/') != std::string::npos) {
    if (is_executable(name)) return fs::absolute(name);
  } else {
    const char* const path = std::getenv("PATH");
    const std::string folders = text::replaced(path != nullptr ? path : "/usr/bin:/bin", ":", "\n");
    for (const Path folder : text::lines_of(folders)) {
      if (is_executable(folder / name)) return fs::absolute(folder / name);
    }
  }
  throw MissingTool(
      fmt::format("cannot find {}, which is needed {}", text::printable(name), purpose));
}

std::vector<std::string> tool_of(const Language& language) {
  const char* const chosen = std::getenv(language.tool_variable);
  std::vector<std::string> command;
  if (chosen != nullptr)
    command = is_executable(chosen) ? std::vector<std::string>{chosen} : split_words(chosen);
  if (command.empty()) command.emplace_back(language.tool);
  command[0] = find_tool(command[0], fmt::format("for {}; install it, or set {}", language.name,
                                                 language.tool_variable));
  return command;
}

JavaNames java_names(std::string_view source) {
  JavaNames names;
  std::string package;
  std::string outer_class;
  bool is_public = false;
  int depth = 0;
  const std::vector<std::string> tokens = java_tokens(source);
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const std::string& token = tokens[i];
    depth += token == "{" ? 1 : token == "}" ? -1 : 0;
    if (depth == 1 && token == "void" && tokens[i + 1] == "main")
      names.main_class = package + outer_class;
    if (depth != 0) continue;
    if (token == "package") package = tokens[i + 1] + '.';
    is_public |= token == "public";
    if (token == "class" || token == "interface" || token == "enum" || token == "record") {
      outer_class = tokens[i + 1];
      if (std::exchange(is_public, false)) names.file_stem = outer_class;
    }
  }
  return names;
}

}  // namespace clove::run
