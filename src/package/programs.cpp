#include "package/programs.hpp"

#include <algorithm>

#include "building/paths.hpp"
#include "building/program_files.hpp"
#include "run/runner.hpp"
#include "text/split.hpp"

namespace clove::package {
namespace {

// A private copy of a program's files, so that building writes nothing into the package.
class BuildDir {
 public:
  BuildDir(const Package& package, const Path& path, BuildHints hints = {})
      : package_(package), path_(path), hints_(std::move(hints)) {
    fs::create_directory(folder());
    add(fs::absolute(path));
    if (!fs::is_directory(path)) lone_file_ = path.filename();
  }

  [[nodiscard]] Path folder() const { return home_->path() / "source"; }

  // A file, or what a folder holds. It replaces what is there.
  void add(const Path& path) {
    copy(path, fs::is_directory(path) ? folder() : folder() / path.filename());
  }

  // A file that belongs to a lone one keeps its place beside or below that.
  void add_beside(const Path& file) {
    const Path root = fs::absolute(path_).parent_path();
    const Path from = fs::absolute(file);
    const Path to = folder() / (building::lies_in(from, root) ? from.lexically_relative(root)
                                                              : from.filename());
    fs::create_directories(to.parent_path());
    copy(from, to.lexically_normal());
  }

  // Null if no file is in a language of the table.
  [[nodiscard]] const building::Language* language() const {
    if (!hints_.language.empty()) return stated_language();
    const building::Language* found = nullptr;
    for (const Path& file : files_) {
      const building::Language* const language = building::language_of(file);
      if (language != nullptr && found != nullptr && language != found) {
        throw building::CompileError(
            name_, fmt::format("it mixes {} and {}", found->name, language->name));
      }
      if (language != nullptr) found = language;
    }
    return found;
  }

  run::Program compile(const building::Language* language, building::BuildOptions options) {
    if (language == nullptr)
      throw building::MissingTool(
          fmt::format("{} is in none of the languages that Clove runs", name_));
    const building::Sources sources = sources_in(*language);
    const std::string interpreter = run::interpreter_of(folder() / sources.files[0]).value_or("");
    if (hints_.language.empty() && interpreter.find("python2") != std::string::npos)
      throw building::MissingTool(name_ + " is in Python 2, which Clove does not run");
    if (package_.holds(path_)) options.trust = run::Trust::foreign;
    run::Program program = building::build(sources, options, home_);
    program.local_files.insert(program.local_files.end(), outside_.begin(), outside_.end());
    return program;
  }

  run::Program run_scripts() {
    if (fs::exists(folder() / "build")) {
      run::Job job{.directory = folder()};
      job.writable = {folder()};
      const run::Result result =
          run::Runner().run(script("build"), building::build_limits, std::move(job));
      if (!result.exited_with(0)) {
        throw building::CompileError(
            name_, fmt::format("its build script {}\n{}",
                               describe_ending(result, building::build_limits), result.errors));
      }
    }
    // Clove has more rights than the script, and must not follow a link for it.
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder())) {
      if (entry.is_symlink() &&
          !building::lies_in(fs::weakly_canonical(entry), fs::canonical(folder())))
        throw building::CompileError(name_, "its build script makes a link that leaves its folder");
    }
    if (!fs::is_regular_file(folder() / "run"))
      throw building::CompileError(name_, "its build script makes no `run`");
    return script("run");
  }

 private:
  void copy(const Path& from, const Path& to) {
    if (fs::is_directory(from)) {
      fs::create_directories(to);
      for (const Path& entry : package_.entries(from)) copy(entry, to / entry.filename());
      return;
    }
    const std::string contents = os::read_file(from);
    os::write_file(to,
                   package_.holds(from) ? package_.metadata().with_constants(contents) : contents);
    fs::permissions(to, fs::perms::owner_all);
    if (!package_.holds(from)) outside_.push_back(from);
    if (std::ranges::find(files_, to.lexically_relative(folder())) == files_.end())
      files_.push_back(to.lexically_relative(folder()));
  }

  [[nodiscard]] const building::Language* stated_language() const {
    // The user's table is reached by extensions, so try the program's own and then the usual ones.
    std::vector<Path> names = files_;
    for (const building::Language& row : building::built_in_languages())
      names.emplace_back("a" + row.extensions[0]);
    for (const Path& name : names) {
      const building::Language* const language = building::language_of(name);
      if (language != nullptr && language->code == hints_.language) return language;
    }
    throw building::MissingTool(fmt::format("{} is in {}, which is not among Clove's languages",
                                            name_, text::in_quotes(hints_.language)));
  }

  [[nodiscard]] building::Sources sources_in(const building::Language& language) const {
    const bool starts_a_class = language.family->traits().starts_a_class;
    const bool starts_a_file = !language.takes_all_sources() && !starts_a_class;
    const auto is_source = [&](const Path& file) {
      return building::language_of(file) == &language;
    };
    // With a stated language, a file may have any name.
    Path main = is_source(lone_file_) ? Path() : lone_file_;
    if (!hints_.entry_point.empty() && starts_a_file) {
      main = Path(hints_.entry_point).lexically_normal();
      if (std::ranges::count(files_, main) == 0)
        throw building::CompileError(name_, "it lacks its entrypoint, " + hints_.entry_point);
    } else if (!hints_.entry_point.empty() && !starts_a_class) {
      package_.note(path_, "its entrypoint is not used: Clove sets none in " + language.name);
    }
    if (main.empty() && std::ranges::none_of(files_, is_source))
      throw building::CompileError(name_, "it has no file in " + language.name);

    const building::ProgramFiles found = building::program_among(
        files_, "", {.language = &language, .main = main, .is_one_program = true});
    if (starts_a_file && main.empty() && lone_file_.empty() && !found.others.empty() &&
        found.main.stem() != "main" && found.main.stem() != "__main__")
      package_.note(path_, fmt::format("has no main file, so {} is started", found.main.string()));
    building::Sources sources{name_, &language, folder(), {"." / found.main}};
    for (const Path& other : found.others) sources.files.push_back("." / other);
    if (starts_a_class) sources.entry_class = hints_.entry_point;
    return sources;
  }

  [[nodiscard]] run::Program script(const char* name) const {
    const Path file = folder() / name;
    const std::string contents = os::read_file(file);
    fs::permissions(file, fs::perms::owner_all);
    run::Program program{.name = name_, .command = {file}, .home = home_};
    program.trust = run::Trust::foreign;
    program.readable = building::installations_for_script(file);
    if (!contents.starts_with("#!") && !contents.starts_with("\177ELF"))
      program.command = {"/bin/sh", file};
    return program;
  }

  const Package& package_;
  Path path_;
  BuildHints hints_;
  std::string name_ = package_.shown(path_);
  Path lone_file_;  // empty if the program is a folder
  std::shared_ptr<run::TempDir> home_ = std::make_shared<run::TempDir>();
  std::vector<Path> files_;    // in the order added
  std::vector<Path> outside_;  // the originals that are not the package's
};

Path included_folder(const Package& package, const building::Language* language) {
  const Path folder = package.root() / "include";
  if (language != nullptr && fs::is_directory(folder / language->code))
    return folder / language->code;
  return !package.metadata().legacy && fs::is_directory(folder / "default") ? folder / "default"
                                                                            : Path();
}

std::uintmax_t size_of(const Package& package, const Path& path) {
  std::uintmax_t bytes = fs::is_regular_file(path) ? fs::file_size(path) : 0;
  for (const Path& entry : package.entries(path)) bytes += size_of(package, entry);
  return bytes;
}

// A contest would refuse such a submission unrun. Here its verdict is still worth knowing.
void note_broken_rules(const Package& package, const Path& path,
                       const building::Language* language) {
  if (language == nullptr) return;
  const Metadata& metadata = package.metadata();
  if (!metadata.languages.empty() && std::ranges::count(metadata.languages, language->code) == 0)
    package.note(path, fmt::format("is in {}, which the package does not allow", language->name));
  if (metadata.code_kib && static_cast<double>(size_of(package, path)) > *metadata.code_kib * 1024)
    package.note(path, fmt::format("is over the package's limit of {} KiB", *metadata.code_kib));
}

}  // namespace

bool is_called(const Path& program, std::string_view name) {
  return program.filename() == name || program.stem() == name;
}

std::vector<Path> input_validator_paths(const Package& package) {
  std::vector<Path> paths = package.entries(package.root() / "input_validators");
  std::ranges::copy(package.entries(package.root() / "input_format_validators"),
                    std::back_inserter(paths));
  return paths;
}

std::vector<Path> output_validator_paths(const Package& package) {
  const Metadata& metadata = package.metadata();
  if (metadata.legacy && !metadata.asks_for_validator) {
    if (!package.entries(package.root() / "output_validators").empty()) {
      package.note(package.root() / "output_validators",
                   "is not used, since problem.yaml has no `validation: custom`");
    }
    return {};
  }
  const Path single = package.root() / "output_validator";
  std::vector<Path> paths = package.entries(single);
  if (paths.empty()) {
    paths = package.entries(package.root() / "output_validators");
  } else if (paths.size() > 1 || !fs::is_directory(paths[0])) {  // it may be one folder deeper
    paths = {single};
  }
  if (paths.empty() && metadata.asks_for_validator)
    package.fail(package.root() / "problem.yaml",
                 "asks for an output validator, but the package has none");
  if (paths.size() > 1 && (metadata.interactive || metadata.most_passes > 1))
    package.fail(paths[1],
                 "an interactive or multi-pass problem can have only one output validator");
  return paths;
}

Helper build_helper(const Package& package, const Path& path) {
  BuildDir build_dir(package, path);
  const Path folder = build_dir.folder();
  const bool has_scripts = fs::exists(folder / "build") || fs::exists(folder / "run");
  return {has_scripts ? build_dir.run_scripts() : build_dir.compile(build_dir.language(), {}),
          folder};
}

run::Program build_needed(const Package& package, const Path& path, std::string_view role) {
  try {
    return build_helper(package, path).program;
  } catch (const text::Error& error) {
    throw text::Error(
        fmt::format("cannot build the {} {}: {}", role, package.shown(path), error.what()));
  }
}

judge::Solution build_submission(const Package& package, const Path& path,
                                 const building::BuildOptions& options, const BuildHints& hints) {
  if (!package.holds(path) && !fs::is_directory(path)) {  // it may include files from beside it
    const building::Language* const language = building::language_of(path);
    const Path included = included_folder(package, language);
    if (included.empty() || language == nullptr) {
      judge::Solution solution{building::build(path, options), included};
      note_broken_rules(package, path, language);
      return solution;
    }
  }
  BuildDir build_dir(package, path, hints);
  const building::Language* const language = build_dir.language();
  note_broken_rules(package, path, language);
  const Path included = included_folder(package, language);
  for (const Path& file : options.own_files) build_dir.add_beside(file);
  if (!included.empty()) build_dir.add(included);
  const bool has_company = !included.empty() || fs::is_directory(path);
  return {build_dir.compile(language, options), has_company ? build_dir.folder() : Path()};
}

}  // namespace clove::package
