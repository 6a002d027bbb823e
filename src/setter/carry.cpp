#include "setter/carry.hpp"

#include <algorithm>

#include "setter/file_names.hpp"
#include "text/embedded.hpp"
#include "text/encoding.hpp"
#include "text/split.hpp"

namespace clove::setter {
namespace {

using Kind = building::Language::Kind;

std::string source_in(const Path& file) { return as_text_file(text::decoded(os::read_file(file))); }

bool is_of_kind(const Path& file, Kind kind) {
  const building::Language* const language = building::language_of(file);
  return language != nullptr && language->kind == kind;
}

// Judges know only the usual one of a language's extensions for sure.
std::string usual_extension(const Path& file) {
  const building::Language* const language = building::language_of(file);
  if (language != nullptr) return language->extensions[0];
  return file.has_extension() ? '.' + portable_word(file.extension().string()) : "";
}

// Puts all that a C or C++ source includes side by side, and points each #include at its copy.
class HeaderCopier {
 public:
  HeaderCopier(const judge::Problem& problem, os::Files& headers)
      : include_(problem.builder.options.include), headers_(headers) {}

  std::string source_of(const Path& file) {
    const std::string original = source_in(file);
    std::string source;
    for (const std::string_view line : text::lines_of(original)) {
      const std::optional<Path> header = header_in(line, file.parent_path());
      source += header ? fmt::format("#include \"{}\"", copy_of(*header)) : std::string(line);
      source += '\n';
    }
    return source;
  }

 private:
  // Nothing if the line includes none, or one that comes with the compiler.
  [[nodiscard]] std::optional<Path> header_in(std::string_view line, const Path& beside) const {
    for (const std::string_view word : {"#", "include"}) {
      line = text::trimmed(line);
      if (!line.starts_with(word)) return std::nullopt;
      line.remove_prefix(word.size());
    }
    line = text::trimmed(line);
    if (line.find_first_of("\"<") != 0) return std::nullopt;
    const Path name = line.substr(1, line.find_first_of("\">", 1) - 1);

    std::vector<Path> folders = include_;
    if (line[0] == '"') folders.insert(folders.begin(), beside);
    // It is often installed like a header of the system, but no judge has it.
    if (name.filename() == "testlib.h") add_system_folders(folders);
    for (const Path& folder : folders) {
      if (fs::is_regular_file(folder / name)) return fs::canonical(folder / name);
    }
    return std::nullopt;
  }

  static void add_system_folders(std::vector<Path>& folders) {
    for (const char* variable : {"CPATH", "CPLUS_INCLUDE_PATH"}) {
      const char* const value = std::getenv(variable);
      const std::string list = text::replaced(value != nullptr ? value : "", ":", "\n");
      for (const std::string_view folder : text::lines_of(list)) folders.emplace_back(folder);
    }
    folders.insert(folders.end(), {"/usr/local/include", "/usr/include"});
  }

  std::string copy_of(const Path& header) {
    if (const auto known = names_.find(header); known != names_.end()) return known->second;
    // A judge would compile an included "solver.cpp" a second time.
    std::string name = free_name(headers_, "", header.stem().string(),
                                 header.extension() == ".hpp" ? ".hpp" : ".h");
    names_[header] = name;
    std::string& copy = headers_[name];
    copy = source_of(header);
    return name;
  }

  const std::vector<Path>& include_;
  os::Files& headers_;
  std::map<Path, std::string> names_;
};

void add_under(const std::string& folder, const os::Files& program, os::Files& files) {
  for (const auto& [name, contents] : program) files[folder + name] = contents;
}

void add_own_header(const char* name, os::Files& program) {
  program[name] = text::embedded(fmt::format("src/setter/programs/{}", name));
}

// As a C++ program, since only then is the whole of it one file to a judge.
std::string launcher_of(const Path& script) {
  const std::optional<std::string> interpreter =
      is_of_kind(script, Kind::python) ? "python3" : run::interpreter_of(script);
  if (!interpreter) {
    throw text::Error(fmt::format(
        "cannot put {} in a package: it must be a source in C, C++ or Python, or a #! script",
        text::printable(script.string())));
  }
  return fmt::format(R"(#include "script_launcher.h"

static const char* const script = R"SCRIPT({})SCRIPT";

int main(int, char** arguments) {{ return launch_script(script, arguments, {:?}); }}
)",
                     source_in(script), fmt::join(text::words_of(*interpreter), ", "));
}

// One source and its headers. `role` is that of the adapter, or null if it needs none. Gives the
// name of the source.
std::string carry_helper(const Path& file, const char* role, const judge::Problem& problem,
                         const std::string& folder, os::Files& files) {
  os::Files program;
  std::string source;
  if (role != nullptr) {
    add_own_header("testlib_adapter.h", program);
    source =
        fmt::format("#define ADAPTER_ROLE ADAPTER_{}\n#include \"testlib_adapter.h\"\n\n", role);
  }
  const bool is_c = is_of_kind(file, Kind::c);
  if (!is_c) add_own_header("script_launcher.h", program);
  source += is_c ? HeaderCopier(problem, program).source_of(file) : launcher_of(file);
  std::string name =
      free_name(program, "", file.stem().string(), is_c ? usual_extension(file) : ".cpp");
  program[name] = source;
  add_under(folder, program, files);
  return name;
}

}  // namespace

std::string as_text_file(std::string_view text) {
  std::string file = text::with_unix_lines(text);
  if (!file.empty() && !file.ends_with('\n')) file += '\n';
  return file;
}

void carry_solution(const Path& file, const judge::Problem& problem, const std::string& folder,
                    os::Files& files) {
  os::Files headers;
  std::string source =
      is_of_kind(file, Kind::c) ? HeaderCopier(problem, headers).source_of(file) : source_in(file);
  // The legacy format tells Python 3 from Python 2 by this line.
  if (is_of_kind(file, Kind::python) &&
      !run::interpreter_of(file).value_or("").ends_with("python3"))
    source.insert(0, "#!/usr/bin/env python3\n");
  if (building::language_of(file) == nullptr)
    problem.rules.warn(file.string() + " is in no language that a judge is likely to run");

  const std::string stem = file.stem();
  std::string place = folder;
  if (!headers.empty()) place = free_name(files, folder, stem, "") + '/';
  add_under(place, headers, files);
  files[free_name(files, place, stem, usual_extension(file))] = source;
}

void carry_input_validator(const judge::Problem& problem, const std::string& folder,
                           os::Files& files) {
  carry_helper(problem.inputs.validator->name, "VALIDATOR", problem, folder, files);
}

void carry_output_validator(const judge::Problem& problem, const std::string& folder,
                            os::Files& files) {
  const auto& [checker, interactor] = std::pair(problem.origin.checker, problem.origin.interactor);
  if (checker.empty() || interactor.empty()) {
    carry_helper(checker.empty() ? interactor : checker, checker.empty() ? "INTERACTOR" : "CHECKER",
                 problem, folder, files);
    return;
  }
  // A judge builds two programs for one validator only by a script.
  std::string script = "#!/bin/sh\nset -e\n";
  const auto add = [&](const Path& file, const char* role, const char* part, const char* result) {
    const std::string name = carry_helper(file, role, problem, folder + part, files);
    script += fmt::format("{} -O2 -o {} {}{} -lm\n",
                          name.ends_with(".c") ? "cc" : "c++ -std=gnu++20", result, part, name);
  };
  add(interactor, "INTERACTOR_THEN_CHECKER", "interactor/", "run");
  add(checker, nullptr, "checker/", "check");
  files[folder + "build"] = script;
}

}  // namespace clove::setter
