#include "package/export.hpp"

#include <fcntl.h>

#include "judge/suite.hpp"
#include "package/latex.hpp"
#include "run/cache.hpp"
#include "run/interrupt.hpp"
#include "text/embedded.hpp"
#include "text/split.hpp"

namespace clove::package {
namespace {

namespace fs = std::filesystem;
using text::concat;

// Judges know a problem by this, so it depends on the name alone.
std::string uuid_of(std::string_view name) {
  const std::string digits = run::Key().add("clove problem").add(name).text();
  return concat(digits.substr(0, 8), '-', digits.substr(8, 4), "-8", digits.substr(13, 3), "-a",
                digits.substr(17, 3), '-', digits.substr(20));
}

std::string metadata_of(const problems::Problem& problem,
                        const std::vector<problems::Block>& statement, Version version) {
  const problems::Facts facts = problem.facts();
  // The first sentence of the last section names it.
  const std::string& source = statement.back().text;
  const run::Limits limits;
  std::string yaml =
      version == Version::legacy ? "" : "problem_format_version: 2025-09\ntype: pass-fail\n";
  yaml += concat("name: ", statement.front().text, "\nuuid: ", uuid_of(facts.name), "\nsource: \"",
                 source.substr(0, source.find('.')), "\"\n");
  if (version == Version::legacy && !facts.one_right_answer) yaml += "validation: custom\n";
  yaml += "limits:\n";
  if (version != Version::legacy) yaml += concat("  time_limit: ", facts.time_limit_seconds, '\n');
  return concat(yaml, "  memory: ", limits.memory_mib, "\n  output: ", limits.output_mib, '\n');
}

// Secret tests are one flat group, which every judge reads, numbered to keep their order.
void add_tests(const problems::Problem& problem, Files& files) {
  int secret = 1000;
  for (const judge::TestCase& test : judge::suite_of(problem)) {
    const std::string name = test.name.starts_with("sample/")
                                 ? test.name
                                 : concat("secret/", std::to_string(++secret).substr(1), '-',
                                          text::replaced(test.name, "/", "-"));
    judge::Example example = test.load();
    files[concat("data/", name, ".in")] = std::move(example.input);
    files[concat("data/", name, ".ans")] = std::move(example.answer);
  }
}

void add_programs(const problems::Problem& problem, Version version, Files& files) {
  const auto program = [&problem](const char* name) {
    return text::single_file_source(problem.file(concat("programs/", name)));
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
      const std::string prefix = concat("examples/", problem.facts().name, '/', folder, '/');
      if (path.starts_with(prefix))
        files[concat("submissions/", claim, '/', path.substr(prefix.size()))] = contents;
    }
  }
}

void move_without_replacing(const fs::path& from, const fs::path& to) {
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return;
  // Some file systems lack that flag.
  if (errno != EINVAL || fs::exists(to) || rename(from.c_str(), to.c_str()) != 0)
    text::fail_system("write", to);
}

}  // namespace

Files package_of(const problems::Problem& problem, Version version) {
  const std::vector<problems::Block> statement = problems::statement_of(problem);
  Files files{{"problem.yaml", metadata_of(problem, statement, version)}};
  if (version == Version::legacy) {
    files["problem_statement/problem.en.tex"] = latex_of(statement, /*with_environments=*/false);
    files[".timelimit"] = concat(problem.facts().time_limit_seconds, '\n');
    files["domjudge-problem.ini"] =
        concat("timelimit='", problem.facts().time_limit_seconds, "'\n");
  } else {
    files["statement/problem.en.tex"] = latex_of(statement, /*with_environments=*/true);
  }
  add_tests(problem, files);
  add_programs(problem, version, files);
  return files;
}

void write_package(const Files& files, const text::Path& destination) {
  const bool as_archive = text::lower_case(destination.extension().string()) == ".zip";
  const bool into_folder = !as_archive && fs::is_directory(destination);
  if (into_folder ? !fs::is_empty(destination) : fs::exists(fs::symlink_status(destination))) {
    throw text::Error(concat(text::printable(destination.string()),
                             into_folder ? " has files in it" : " exists",
                             "; nothing was written"));
  }
  fs::path target = fs::weakly_canonical(fs::absolute(destination));
  if (!target.has_filename()) target = target.parent_path();
  std::error_code error;
  if (fs::create_directories(target.parent_path(), error); error)
    text::fail_system("write", destination, error.value());

  // A draft on the same file system, which goes away whatever happens to us.
  const run::Supervisor workshop(into_folder ? target : target.parent_path());
  const fs::path draft = workshop.folder() / target.filename();
  if (as_archive) pack(files, draft);
  for (const auto& [name, contents] : as_archive ? Files() : files) {
    fs::create_directories((draft / name).parent_path());
    text::write_file(draft / name, contents);
  }
  run::throw_if_interrupted();
  if (!into_folder) return move_without_replacing(draft, target);
  for (const fs::path& part : std::vector<fs::path>(fs::directory_iterator(draft), {}))
    move_without_replacing(part, target / part.filename());
}

}  // namespace clove::package
