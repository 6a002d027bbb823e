#include "setter/bundle.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "building/family.hpp"
#include "setter/file_names.hpp"
#include "text/embedded.hpp"
#include "text/encoding.hpp"
#include "text/split.hpp"

namespace clove::setter {
namespace {

using Convention = judge::JudgeProgram::Convention;

std::string source_in(const Path& file) { return as_text_file(os::read_text(file)); }

const building::Family::Traits& traits_of(const Path& file) {
  return building::family_of(file).traits();
}

// Judges know only the usual one of a language's extensions for sure.
std::string usual_extension(const Path& file) {
  const building::Language* const language = building::language_of(file);
  if (language != nullptr) return language->extensions[0];
  return file.has_extension() ? '.' + portable_word(file.extension().string()) : "";
}

[[noreturn]] void refuse_to_bundle(const Path& file, std::string_view reason) {
  throw text::Error(
      fmt::format("cannot put {} in a package: {}", text::printable(file.string()), reason));
}

// Puts all that C or C++ sources include side by side, and points each #include at its copy.
class HeaderCopier {
 public:
  HeaderCopier(const std::vector<Path>& include, os::Files& headers)
      : include_(include), headers_(headers) {}

  std::string source_of(const Path& file, const building::Family& family) {
    const std::string original = source_in(file);
    std::string source;
    std::size_t copied = 0;
    for (const building::Import& import : family.imports(file, original, include_)) {
      const auto start = static_cast<std::size_t>(import.text.data() - original.data());
      source += fmt::format("{}#include \"{}\"", original.substr(copied, start - copied),
                            copy_of(fs::canonical(import.file), family));
      copied = start + import.text.size();
    }
    return source + original.substr(copied);
  }

 private:
  std::string copy_of(const Path& header, const building::Family& family) {
    if (const auto known = names_.find(header); known != names_.end()) return known->second;
    // A judge would compile an included "solver.cpp" a second time.
    std::string name = free_name(headers_, "", header.stem().string(),
                                 header.extension() == ".hpp" ? ".hpp" : ".h");
    names_[header] = name;
    std::string& copy = headers_[name];
    copy = source_of(header, family);
    return name;
  }

  const std::vector<Path>& include_;
  os::Files& headers_;
  std::map<Path, std::string> names_;
};

// Judges start a program of several scripts in the one called main, or else in the first by name.
void add_modules(const Path& script, Bundle& bundle) {
  for (const Path& module : building::local_files_of(script)) {
    if (module == script) continue;
    bundle.main = "__main__" + usual_extension(script);
    const std::string name = module.filename();
    if (name.starts_with("__init__")) {
      refuse_to_bundle(script,
                       fmt::format("it imports the folder {}, and judges take no subfolders",
                                   text::printable(module.parent_path().string())));
    }
    if (name < bundle.main || name.starts_with("main") ||
        portable_word(module.stem().string()) != module.stem()) {
      refuse_to_bundle(script, fmt::format("judges would start in its module {}, or miss it; give "
                                           "that another name, in small ASCII letters",
                                           text::printable(name)));
    }
    bundle.files[name] = source_in(module);
  }
}

// As a C++ program, since only then is the whole of it one file to a judge.
std::string launcher_of(const Path& script) {
  const std::string_view usual = traits_of(script).interpreter;
  const std::optional<std::string> interpreter =
      usual.empty() ? run::interpreter_of(script) : std::string(usual);
  if (!interpreter)
    refuse_to_bundle(script, "it must be a source in C, C++ or Python, or a #! script");
  return fmt::format(R"(#include "script_launcher.h"

static const char* const script = R"SCRIPT({})SCRIPT";

int main(int, char** arguments) {{ return launch_script(script, arguments, {:?}); }}
)",
                     source_in(script), fmt::join(text::words_of(*interpreter), ", "));
}

// Gathers checkers, interactors and validators, each as one C or C++ source.
class HelperBundler {
 public:
  explicit HelperBundler(const judge::Problem& problem)
      : style_(problem.origin.checker_style),
        headers_(problem.builder.options.include, bundle.files) {}

  // `role` is that of the adapter, or empty if it needs none. Gives the name of the source.
  std::string add(const Path& file, std::string_view role) {
    std::string source;
    if (!role.empty()) {
      add_own_header("testlib_adapter.h");
      source = fmt::format(
          "#define ADAPTER_ROLE ADAPTER_{}\n#define ADAPTER_CHECKER_STYLE ADAPTER_{}\n"
          "#include \"testlib_adapter.h\"\n\n",
          role, style_name());
    }
    const bool is_c = traits_of(file).has_preprocessor;
    if (!is_c) add_own_header("script_launcher.h");
    source += is_c ? headers_.source_of(file, building::family_of(file)) : launcher_of(file);
    bundle.main =
        free_name(bundle.files, "", file.stem().string(), is_c ? usual_extension(file) : ".cpp");
    bundle.files[bundle.main] = source;
    return bundle.main;
  }

  Bundle bundle;

 private:
  [[nodiscard]] const char* style_name() const {
    if (style_ == Convention::testlib) return "TESTLIB";
    return style_ == Convention::icpc ? "ICPC" : "CMS";
  }

  void add_own_header(const char* name) {
    bundle.files[name] = text::embedded(fmt::format("src/setter/programs/{}", name));
  }

  Convention style_;
  HeaderCopier headers_;
};

std::string build_line(const std::string& source, std::string_view result) {
  return fmt::format("{} -O2 -o {} {} -lm\n", source.ends_with(".c") ? "cc" : "c++ -std=gnu++20",
                     result, source);
}

}  // namespace

std::string as_text_file(std::string_view text) {
  std::string file = text::with_unix_lines(text);
  if (!file.empty() && !file.ends_with('\n')) file += '\n';
  return file;
}

Path file_of(const run::Program& program) {
  return program.sources.empty() ? Path(program.name) : program.main_source();
}

Bundle bundle_solution(const Path& file, const std::vector<Path>& include) {
  if (building::language_of(file) == nullptr && !run::interpreter_of(file))
    refuse_to_bundle(file, "it is no source file or #! script");
  const building::Family& family = building::family_of(file);
  Bundle bundle;
  std::string source = family.traits().has_preprocessor
                           ? HeaderCopier(include, bundle.files).source_of(file, family)
                           : source_in(file);
  const std::string stem = family.required_stem(source);
  bundle.needs_its_name = !stem.empty();
  bundle.main = (stem.empty() ? portable_word(file.stem().string()) : stem) + usual_extension(file);
  if (!family.traits().interpreter.empty()) add_modules(file, bundle);
  bundle.files[bundle.main] = std::move(source);
  return bundle;
}

Bundle bundle_input_validator(const judge::Problem& problem) {
  HelperBundler helpers(problem);
  helpers.add(file_of(*problem.inputs.validator), "VALIDATOR");
  return std::move(helpers.bundle);
}

Bundle bundle_output_validator(const judge::Problem& problem) {
  const judge::Origin& origin = problem.origin;
  HelperBundler helpers(problem);
  if (origin.checker.empty()) {
    helpers.add(origin.interactor, "INTERACTOR");
  } else if (origin.interactor.empty()) {
    helpers.add(origin.checker, origin.checker_style == Convention::icpc ? "" : "CHECKER");
  } else {
    // A judge builds two programs for one validator only by a script.
    std::string script = "#!/bin/sh\nset -e\n";
    script += build_line(helpers.add(origin.interactor, "INTERACTOR_THEN_CHECKER"), "run");
    script += build_line(helpers.add(origin.checker, ""), "check");
    helpers.bundle.files["build"] = script;
  }
  return std::move(helpers.bundle);
}

}  // namespace clove::setter
