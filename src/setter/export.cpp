#include "setter/export.hpp"

#include <fcntl.h>

#include "load/builtin_problem.hpp"
#include "os/interrupt.hpp"
#include "run/cache.hpp"
#include "run/temp_dir.hpp"
#include "setter/latex.hpp"
#include "text/embedded.hpp"
#include "text/split.hpp"

namespace clove::setter {
namespace {

// Judges know a problem by this, so it depends on the name alone.
std::string uuid_of(std::string_view name) {
  const std::string digits = run::Key().add("clove problem").add(name).text();
  return fmt::format("{}-{}-8{}-a{}-{}", digits.substr(0, 8), digits.substr(8, 4),
                     digits.substr(13, 3), digits.substr(17, 3), digits.substr(20));
}

std::string metadata_of(const builtin::BuiltIn& problem, std::string_view statement,
                        Version version) {
  const builtin::Facts facts = problem.facts();
  // The first sentence of the last section names it.
  const std::string_view source = statement.substr(statement.rfind("\n\n") + 2);
  const run::Limits limits;
  std::string yaml =
      version == Version::legacy ? "" : "problem_format_version: 2025-09\ntype: pass-fail\n";
  yaml += fmt::format("name: {}\nuuid: {}\nsource: \"{}\"\n", title_of(statement),
                      uuid_of(facts.name), source.substr(0, source.find('.')));
  if (version == Version::legacy && !facts.one_right_answer) yaml += "validation: custom\n";
  yaml += "limits:\n";
  if (version != Version::legacy)
    yaml += fmt::format("  time_limit: {}\n", facts.time_limit_seconds);
  return fmt::format("{}  memory: {}\n  output: {}\n", yaml, limits.memory_mib, limits.output_mib);
}

// Secret tests are one flat group, which every judge reads, numbered to keep their order.
void add_tests(const builtin::BuiltIn& problem, os::Files& files) {
  int secret = 1000;
  for (const judge::Test& test : load::suite_of(problem)) {
    const std::string name = test.name.starts_with("sample/")
                                 ? test.name
                                 : fmt::format("secret/{}-{}", std::to_string(++secret).substr(1),
                                               text::replaced(test.name, "/", "-"));
    judge::Case example = test.load();
    files[fmt::format("data/{}.in", name)] = std::move(example.input);
    files[fmt::format("data/{}.ans", name)] = std::move(*example.answer);
  }
}

void add_programs(const builtin::BuiltIn& problem, Version version, os::Files& files) {
  const auto program = [&problem](const char* name) {
    return text::single_file_source(problem.file(fmt::format("programs/{}", name)));
  };
  files["submissions/accepted/solution.cpp"] = program("solution.cpp");
  files["input_validators/validate/validate.cpp"] = program("input_validator.cpp");
  if (!problem.facts().one_right_answer) {
    files[version == Version::legacy ? "output_validators/check/check.cpp"
                                     : "output_validator/check.cpp"] =
        program("output_validator.cpp");
  }
  for (const auto& [path, contents] : text::embedded_files()) {
    for (const auto& [folder, claim] :
         {std::pair{"wrong", "wrong_answer"}, {"slow", "time_limit_exceeded"}}) {
      const std::string prefix = fmt::format("examples/{}/{}/", problem.facts().name, folder);
      if (path.starts_with(prefix))
        files[fmt::format("submissions/{}/{}", claim, path.substr(prefix.size()))] = contents;
    }
  }
}

void move_without_replacing(const Path& from, const Path& to) {
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return;
  // Some file systems lack that flag.
  if (errno != EINVAL || fs::exists(to) || rename(from.c_str(), to.c_str()) != 0)
    os::fail_system("write", to);
}

}  // namespace

os::Files package_of(const builtin::BuiltIn& problem, Version version) {
  const std::string_view statement = text::embedded(problem.file("statement.md"));
  os::Files files{{"problem.yaml", metadata_of(problem, statement, version)}};
  if (version == Version::legacy) {
    files["problem_statement/problem.en.tex"] = latex_of(statement);
    files[".timelimit"] = fmt::format("{}\n", problem.facts().time_limit_seconds);
    files["domjudge-problem.ini"] =
        fmt::format("timelimit='{}'\n", problem.facts().time_limit_seconds);
  } else {
    files["statement/problem.en.tex"] = latex_of(statement);
  }
  add_tests(problem, files);
  add_programs(problem, version, files);
  return files;
}

void write_package(const os::Files& files, const Path& destination) {
  const bool as_archive = text::lower_case(destination.extension().string()) == ".zip";
  const bool into_folder = !as_archive && fs::is_directory(destination);
  if (into_folder ? !fs::is_empty(destination) : fs::exists(fs::symlink_status(destination))) {
    throw text::Error(fmt::format("{}{}; nothing was written",
                                  text::printable(destination.string()),
                                  into_folder ? " has files in it" : " exists"));
  }
  Path target = fs::weakly_canonical(fs::absolute(destination));
  if (!target.has_filename()) target = target.parent_path();
  std::error_code error;
  if (fs::create_directories(target.parent_path(), error); error)
    os::fail_system("write", destination, error.value());

  // A draft on the same file system, which goes away whatever happens to us.
  const run::TempDir staging(into_folder ? target : target.parent_path());
  const Path draft = staging.path() / target.filename();
  if (as_archive) os::pack(files, draft);
  for (const auto& [name, contents] : as_archive ? os::Files() : files) {
    fs::create_directories((draft / name).parent_path());
    os::write_file(draft / name, contents);
  }
  os::throw_if_interrupted();
  if (!into_folder) return move_without_replacing(draft, target);
  for (const Path& part : std::vector<Path>(fs::directory_iterator(draft), {}))
    move_without_replacing(part, target / part.filename());
}

}  // namespace clove::setter
