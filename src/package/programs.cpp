#include "package/programs.hpp"

#include <algorithm>

#include "run/runner.hpp"

namespace clove::package {
namespace {

// A private copy of a program's files, so that building writes nothing into the package.
class BuildDir {
 public:
  BuildDir(const Package& package, std::string name) : package_(package), name_(std::move(name)) {
    fs::create_directory(folder());
  }

  [[nodiscard]] Path folder() const { return home_->path() / "source"; }

  // A file, or what a folder holds. It replaces what is there.
  void add(const Path& path) {
    copy(path, fs::is_directory(path) ? folder() : folder() / path.filename());
  }

  // Null if no file is in a language of the table.
  [[nodiscard]] const run::Language* language() const {
    const run::Language* found = nullptr;
    for (const Path& file : files_) {
      const run::Language* const language = run::language_of(file);
      if (language != nullptr && found != nullptr && language != found) {
        throw run::CompileError(name_,
                                fmt::format("it mixes {} and {}", found->name, language->name));
      }
      if (language != nullptr) found = language;
    }
    return found;
  }

  run::Program compile(const run::BuildOptions& options, const std::string& entry_point) {
    run::Sources sources{name_, language(), folder(), {}, run::Key().add_files(folder())};
    if (sources.language == nullptr)
      throw run::MissingTool(fmt::format("{} is in none of the languages that Clove runs", name_));
    for (const Path& file : files_) {
      if (run::language_of(file) != nullptr) sources.files.push_back("./" + file.string());
    }
    if (!sources.language->takes_c && sources.language->kind != run::Language::Kind::jvm) {
      sources.files = {main_file(sources.files, entry_point)};
      const std::string source = os::read_file(folder() / sources.files[0]);
      if (source.starts_with("#!") &&
          source.substr(0, source.find('\n')).find("python2") != std::string::npos) {
        throw run::MissingTool(name_ + " is in Python 2, which Clove does not run");
      }
    }
    return run::build(sources, options, home_);
  }

  run::Program run_scripts() {
    if (fs::exists(folder() / "build")) {
      const run::Result result =
          run::Runner().run(script("build"), run::build_limits, {.directory = folder()});
      if (!result.exited_with(0)) {
        throw run::CompileError(
            name_, fmt::format("its build script {}\n{}",
                               describe_ending(result, run::build_limits), result.errors));
      }
    }
    if (!fs::is_regular_file(folder() / "run"))
      throw run::CompileError(name_, "its build script makes no `run`");
    return script("run");
  }

 private:
  void copy(const Path& from, const Path& to) {
    if (fs::is_directory(from)) {
      fs::create_directories(to);
      for (const Path& entry : package_.entries(from)) copy(entry, to / entry.filename());
      return;
    }
    const bool is_the_packages =
        !from.lexically_relative(package_.root()).string().starts_with("..");
    const std::string contents = os::read_file(from);
    os::write_file(to, is_the_packages ? package_.metadata().with_constants(contents) : contents);
    fs::permissions(to, fs::perms::owner_all);
    if (std::ranges::find(files_, to.lexically_relative(folder())) == files_.end())
      files_.push_back(to.lexically_relative(folder()));
  }

  // For languages in which one file brings in the others. An included driver has the usual name.
  [[nodiscard]] static std::string main_file(const std::vector<std::string>& files,
                                             const std::string& entry_point) {
    for (const std::string& name : {entry_point, std::string("__main__.py"), std::string("main.py"),
                                    std::string("main.rs")}) {
      if (std::ranges::find(files, "./" + name) != files.end()) return "./" + name;
    }
    return files.front();
  }

  [[nodiscard]] run::Program script(const char* name) const {
    const Path file = folder() / name;
    const std::string contents = os::read_file(file);
    fs::permissions(file, fs::perms::owner_all);
    run::Program program{.name = name_, .command = {file}, .home = home_};
    if (!contents.starts_with("#!") && !contents.starts_with("\177ELF"))
      program.command = {"/bin/sh", file};
    return program;
  }

  const Package& package_;
  std::string name_;
  std::shared_ptr<run::TempDir> home_ = std::make_shared<run::TempDir>();
  std::vector<Path> files_;  // in the order added
};

Path included_folder(const Package& package, const run::Language* language) {
  const Path folder = package.root() / "include";
  if (language != nullptr && fs::is_directory(folder / language->code))
    return folder / language->code;
  return !package.metadata().legacy && fs::is_directory(folder / "default") ? folder / "default"
                                                                            : Path();
}

}  // namespace

run::Program build_validator(const Package& package, const Path& path) {
  BuildDir build_dir(package, package.shown(path));
  build_dir.add(path);
  if (fs::exists(build_dir.folder() / "build") || fs::exists(build_dir.folder() / "run"))
    return build_dir.run_scripts();
  return build_dir.compile({}, "");
}

judge::Solution build_submission(const Package& package, const Path& path,
                                 const run::BuildOptions& options, const std::string& entry_point) {
  const bool is_its_own = path.string().starts_with((package.root() / "submissions/").string());
  if (!is_its_own && !fs::is_directory(path)) {  // it may include files from beside it
    const run::Language* const language = run::language_of(path);
    const Path included = included_folder(package, language);
    if (included.empty() || language == nullptr) return {run::build(path, options), included};
  }
  BuildDir build_dir(package, is_its_own ? package.shown(path) : path.string());
  build_dir.add(fs::absolute(path));
  const Path included = included_folder(package, build_dir.language());
  if (!included.empty()) build_dir.add(included);
  const bool has_company = !included.empty() || fs::is_directory(path);
  return {build_dir.compile(options, entry_point), has_company ? build_dir.folder() : Path()};
}

}  // namespace clove::package
