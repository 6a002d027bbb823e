#include "building/builder.hpp"

#include <unistd.h>

#include <algorithm>
#include <set>

#include "building/build.hpp"
#include "building/program_files.hpp"

namespace clove::building {
namespace {

bool is_elf(const Path& file) {
  std::string head(4, '\0');
  os::open_stream(absolute(file)).source(head.data(), head.size());
  return head == "\177ELF";
}

void require_executable(const Path& file) {
  const std::string prefix = fmt::format("cannot run {}: ", text::printable(file.string()));
  const bool may_run = access(file.c_str(), X_OK) == 0;
  if (!may_run && file.has_extension() && !run::interpreter_of(file) && !is_elf(file)) {
    throw text::Error(
        fmt::format("{}it is not named as a {} source; for another language, add a row to {}",
                    prefix, language_list(), text::printable(languages_file().string())));
  }
  if (!may_run) {
    throw text::Error(
        fmt::format("{}it has no execute permission (chmod +x), and is not named as a {} source",
                    prefix, language_list()));
  }
  if (run::interpreter_of(file).value_or("").ends_with('\r')) {
    throw text::Error(prefix +
                      "its #! line ends in a carriage return (CR); save it with Unix line endings");
  }
}

// Null for a file that is run as it is. An executable script names its own interpreter, which is a
// better guess than its extension.
const Language* language_to_build(const Path& file) {
  const Language* const language = language_of(file);
  const bool runs_itself = language != nullptr && language->family == &plain_family() &&
                           !language->is_users && access(file.c_str(), X_OK) == 0 &&
                           run::interpreter_of(file).value_or("").starts_with('/');
  return runs_itself ? nullptr : language;
}

// A compiler would take these for an option, or for a file of options.
std::string as_argument(const Path& file) {
  const std::string word = file;
  return word.starts_with('-') || word.starts_with('@') ? "./" + word : word;
}

// A program's files, copied to where nothing else lies.
class PrivateCopy {
 public:
  PrivateCopy(const Path& main, const std::vector<Path>& own_files) : originals_{main} {
    Path root = place_of(main).parent_path();  // the deepest folder that holds them all
    for (const Path& file : own_files) {
      if (std::ranges::count(originals_, place_of(file), place_of) == 0) originals_.push_back(file);
      while (!lies_in(place_of(file), root)) root = root.parent_path();
    }
    for (const Path& file : originals_) {
      copies_.push_back(folder() / place_of(file).lexically_relative(root));
      fs::create_directories(copies_.back().parent_path());
      fs::copy_file(file, copies_.back());
    }
  }

  [[nodiscard]] run::Program built(const Language* language, const BuildOptions& options) const {
    run::Program program = language != nullptr ? compiled(*language, options) : as_it_is(options);
    for (Path& source : program.sources) source = original_of(source);
    append(program.local_files, originals_);
    return program;
  }

 private:
  static Path place_of(const Path& file) { return fs::absolute(file).lexically_normal(); }
  [[nodiscard]] Path folder() const { return home_->path() / "source"; }
  [[nodiscard]] std::string word_for(const Path& copy) const {
    return "." / copy.lexically_relative(folder());
  }
  [[nodiscard]] Path original_of(const Path& copy) const {
    return originals_.at(static_cast<std::size_t>(
        std::ranges::find(copies_, copy.lexically_normal()) - copies_.begin()));
  }

  [[nodiscard]] run::Program as_it_is(const BuildOptions& options) const {
    run::Program program{.name = originals_[0], .command = {copies_[0]}, .home = home_};
    program.trust = options.trust;
    if (run::interpreter_of(copies_[0])) {
      program.sources = {copies_[0]};
      program.readable = installations_for_script(copies_[0]);
    }
    return program;
  }

  [[nodiscard]] run::Program compiled(const Language& language, const BuildOptions& options) const {
    const ProgramFiles found =
        program_among(copies_, folder(), {.language = &language, .main = copies_[0]});
    Sources sources{originals_[0], &language, folder(), {word_for(found.main)}};
    for (const Path& other : found.others) sources.files.push_back(word_for(other));
    sources.header_folders = header_folders();
    try {
      return build(sources, options, home_);
    } catch (const CompileError& error) {
      throw CompileError(sources.name, with_original_names(error.log));
    }
  }

  // A project's own build would have named them. A header may be included by any end of its path.
  [[nodiscard]] std::vector<Path> header_folders() const {
    std::set<Path> folders;
    for (const Path& copy : copies_) {
      if (!is_header(copy)) continue;
      for (Path path = word_for(copy); path != ".";) folders.insert(path = path.parent_path());
    }
    return {folders.begin(), folders.end()};
  }

  // A name goes by way of its copy's full path, so that none is replaced twice.
  [[nodiscard]] std::string with_original_names(std::string log) const {
    for (const Path& copy : copies_)
      log = text::replaced(log, word_for(copy) + ':', copy.string() + ':');
    for (const Path& copy : copies_)
      log = text::replaced(log, copy.string(), original_of(copy).string());
    return log;
  }

  std::shared_ptr<run::TempDir> home_ = std::make_shared<run::TempDir>();
  std::vector<Path> originals_;  // the main one first
  std::vector<Path> copies_;     // in the same order
};

bool runs_java(const Language& language) {
  return language.family->traits().starts_a_class || Path(language.run[0]).filename() == "java";
}

// To Java, a colon separates the entries of a class path.
void require_path_for_java(const std::string& name, const Path& home) {
  if (!mentions(home.string(), {":"})) return;
  throw text::Error(fmt::format(
      "cannot run {}: Java loads no classes from {}, as it has a colon in its name; set TMPDIR "
      "to another folder",
      text::printable(name), text::printable(home.parent_path().string())));
}

}  // namespace

run::Program build(const Path& file, const BuildOptions& options) {
  os::open_for_reading(file);
  const Language* const language = language_to_build(file);
  if (language == nullptr) require_executable(file);
  if (options.alone || options.trust == run::Trust::foreign)
    return PrivateCopy(file, options.own_files).built(language, options);

  run::Program program{file, {fs::absolute(file)}};
  if (language != nullptr) {
    program = build({file, language, fs::current_path(), {as_argument(file)}}, options,
                    std::make_shared<run::TempDir>());
  }
  if (language != nullptr || run::interpreter_of(file)) program.sources = {file};
  append(program.local_files, language != nullptr ? local_files_of(file) : std::vector{file});
  return program;
}

run::Program build(const Sources& sources, const BuildOptions& options,
                   std::shared_ptr<run::TempDir> home) {
  const Language& language = *sources.language;
  if (runs_java(language)) require_path_for_java(sources.name, home->path());
  Words tool = tool_of(language);
  Build work{sources, options, {sources.name, {}}, std::move(tool), home->path() / "out"};
  fs::create_directory(work.out);

  run::Program& program = work.program;
  program.environment = language.environment;
  for (const std::string& file : sources.files) program.sources.push_back(sources.directory / file);
  program.is_in_virtual_machine = language.extra_memory_mib > 0;
  program.overhead_mib = language.extra_memory_mib;
  program.home = std::move(home);
  program.trust = options.trust;
  program.readable = installation_of(work.tool + runtime_of(work));
  append(program.readable, language.readable);

  language.family->prepare(work);
  return std::move(program);
}

}  // namespace clove::building
