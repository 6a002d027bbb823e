#include "building/builder.hpp"

#include <unistd.h>

#include <algorithm>

#include "building/compiler.hpp"
#include "building/families/families.hpp"
#include "text/encoding.hpp"

namespace clove::building {
namespace {

bool is_elf(const Path& file) {
  std::string head(4, '\0');
  os::open_stream(absolute(file)).source(head.data(), head.size());
  return head == "\177ELF";
}

run::Program executable(const Path& file) {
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
  return {file, {fs::absolute(file)}};
}

// An executable script names its own interpreter, which is a better guess than its extension.
bool runs_itself(const Path& file, const Language& language) {
  return language.kind == Language::Kind::plain && !language.is_users &&
         access(file.c_str(), X_OK) == 0 && run::interpreter_of(file).value_or("").starts_with('/');
}

// Compilers refuse UTF-16, and many an extension in another letter case, so they get a clean copy
// of such a file. It must still find the files that lie beside the original.
void use_clean_copies(Sources& sources, BuildOptions& options, run::Program& program) {
  const Language& language = *sources.language;
  for (std::string& file : sources.files) {
    const Path original = sources.directory / file;
    const std::string bytes = os::read_file(original);
    std::string source = text::decoded(bytes);
    const std::string extension = original.extension();
    const bool is_misnamed =
        !language.build.empty() && std::ranges::count(language.extensions, extension) == 0;
    if (bytes.ends_with(source) && !is_misnamed) continue;

    if (language.kind == Language::Kind::c) {
      source.insert(0, fmt::format("#line 1 {:?}\n", file));
      options.include.insert(options.include.begin(), original.parent_path());
    } else if (language.kind == Language::Kind::python) {
      program.environment.push_back("PYTHONPATH=" + original.parent_path().string());
    }
    Path copy = program.home->path() / clean_copies / original.filename();
    if (is_misnamed) copy.replace_extension(language.extensions[0]);
    if (&file == &sources.main_file()) sources.entry_point = copy;
    fs::create_directory(copy.parent_path());
    os::write_file(copy, source);
    file = copy;
  }
}

// To Java, a colon separates the entries of a class path.
void require_path_for_java(const Sources& sources, const Path& out) {
  const Language& language = *sources.language;
  const bool runs_java =
      language.kind == Language::Kind::jvm || Path(language.run[0]).filename() == "java";
  if (!runs_java || !mentions(out.string(), {":"})) return;
  throw text::Error(fmt::format(
      "cannot run {}: Java loads no classes from {}, as it has a colon in its name; set TMPDIR "
      "to another folder",
      text::printable(sources.name), text::printable(out.parent_path().parent_path().string())));
}

}  // namespace

Words run_command(const Sources& sources, const BuildOptions& options, const Path& out) {
  const Language& language = *sources.language;
  const auto in_full = [&sources](const std::string& file) {
    return (sources.directory / file).lexically_normal().string();
  };
  Words files;
  std::ranges::transform(sources.files, std::back_inserter(files), in_full);
  Words command = run::filled_in(language.run, {{"{source}", {in_full(sources.main_file())}},
                                                {"{sources}", files},
                                                {"{out}", {out}},
                                                {"{flags}", options.flags}});
  if (!run::placeholders_in(language.run[0]).empty()) {
    if (fs::exists(command[0])) return command;
    throw text::Error(text::printable(fmt::format("cannot run {}: the build of {} made no {}",
                                                  sources.name, language.name, language.run[0])));
  }
  if (language.build.empty() || language.build[0] == language.run[0])
    return tool_of(language) + Words(command.begin() + 1, command.end());
  // A compiler's own runtime is often beside it, and the one on PATH may be of another version.
  const Path beside = fs::canonical(tool_of(language)[0]).replace_filename(command[0]);
  command[0] = find_tool(tool_on_path(beside).value_or(command[0]), "to run " + language.name);
  return command;
}

run::Program build(const Path& file, const BuildOptions& options) {
  os::open_for_reading(file);
  const Language* const language = language_of(file);
  if (language == nullptr || runs_itself(file, *language)) return executable(file);
  const std::string word = file.string().starts_with('-') || file.string().starts_with('@')
                               ? "./" + file.string()
                               : file.string();
  Sources sources{file, language, fs::current_path(), {word}, {}};
  sources.identity.add(fs::current_path().string()).add(word).add(os::read_file(file));
  run::Program program = build(sources, options, std::make_shared<run::TempDir>());
  program.sources = {file};
  return program;
}

run::Program build(Sources sources, BuildOptions options, std::shared_ptr<run::TempDir> home) {
  const Language& language = *sources.language;
  const Path out = home->path() / "out";
  require_path_for_java(sources, out);
  fs::create_directory(out);
  run::Program program{.name = sources.name,
                       .command = {},
                       .environment = language.environment,
                       .is_in_virtual_machine = language.extra_memory_mib > 0,
                       .overhead_mib = language.extra_memory_mib,
                       .home = std::move(home)};
  program.sources.push_back(sources.directory / sources.main_file());
  for (const std::string& file : sources.files) {
    if (file != sources.main_file()) program.sources.push_back(sources.directory / file);
  }
  if (language.kind != Language::Kind::jvm) use_clean_copies(sources, options, program);
  switch (language.kind) {
    case Language::Kind::plain:
      if (!language.build.empty()) compile(sources, options, out);
      program.command = run_command(sources, options, out);
      break;
    case Language::Kind::c:
      prepare_c(sources, options, out, program);
      break;
    case Language::Kind::jvm:
      prepare_java(sources, options, out, program);
      break;
    case Language::Kind::python:
      prepare_python(sources, options, out, program);
      break;
  }
  return program;
}

}  // namespace clove::building
