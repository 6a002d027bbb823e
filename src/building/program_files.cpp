#include "building/program_files.hpp"

#include <unistd.h>

#include <algorithm>
#include <set>

#include "building/paths.hpp"
#include "run/program.hpp"
#include "text/encoding.hpp"
#include "text/suggest.hpp"

namespace clove::building {
namespace {

constexpr std::size_t most_source_bytes = 16 << 20;
constexpr std::size_t most_sources = 200;

std::string some_of(const std::vector<Path>& files, const Path& root) {
  constexpr std::size_t most_named = 4;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(files.size(), most_named); ++i)
    names.push_back(text::printable(files[i].lexically_relative(root).string()));
  if (files.size() > most_named) names.push_back(fmt::format("{} more", files.size() - most_named));
  return text::listed(names, "and");
}

[[noreturn]] void refuse_rivals(const std::vector<Path>& files, const Path& root) {
  throw text::Error("it holds more than one program: " + some_of(files, root));
}

bool is_script(const Path& file) {
  return access(file.c_str(), X_OK) == 0 && run::interpreter_of(file);
}

bool has_main_function(const std::vector<Token>& tokens) {
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const std::string_view before = at > 0 ? tokens[at - 1].text : "";
    const bool is_csharps = tokens[at] == "Main" && (before == "void" || before == "int");
    if ((tokens[at] == "main" || is_csharps) && tokens[at + 1] == "(" && before != ".") return true;
  }
  return false;
}

std::string code_in(const Path& source) {
  return text::decoded(os::read_file(source, most_source_bytes));
}

// Such as tests/a.c, test_sum.py, sum_test.go and SumTest.java.
bool is_named_as_test(const Path& name) {
  const std::string stem = name.stem();
  for (const Path& part : name.parent_path() / stem) {
    const std::string word = text::lower_case(part.string());
    if (word == "test" || word == "tests" || word == "conftest") return true;
  }
  return stem.starts_with("test_") || stem.ends_with("_test") || stem.ends_with("_tests") ||
         stem.ends_with("Test") || stem.ends_with("Tests");
}

// A project's tests are no part of its program. But beginners call their program test.c too, so
// what is left must be able to start, and a script must check something to count as a test.
std::vector<Path> without_tests(const std::vector<Path>& sources, const Path& root,
                                const Path& main) {
  const auto is_script_source = [](const Path& file) {
    return !family_of(file).traits().interpreter.empty();
  };
  std::vector<Path> rest = sources;
  std::erase_if(rest, [&](const Path& file) {
    return is_named_as_test(file.lexically_relative(root)) &&
           (!is_script_source(file) || mentions(code_in(file), {"assert", "unittest", "pytest"}));
  });
  const auto can_start = [&](const Path& file) {
    if (!main.empty()) return file == main;
    return is_script_source(file) ||
           has_main_function(tokens_of(code_in(file), family_of(file).traits().syntax));
  };
  return std::ranges::any_of(rest, can_start) ? rest : sources;
}

// What a glance at the sources shows of how they fit together.
struct Outline {
  std::vector<Path> roots;      // no other source brings them in
  std::vector<Path> with_main;  // those of them that have a function of that name

  Outline(const std::vector<Path>& sources, const Family& family) {
    std::set<Path> folders;
    for (const Path& source : sources) folders.insert(source.parent_path());
    std::set<Path> imported;
    for (const Path& source : sources) {
      const std::string code = code_in(source);
      if (has_main_function(tokens_of(code, family.traits().syntax))) with_main.push_back(source);
      for (const Import& import :
           family.imports(source, code, {folders.begin(), folders.end()}, Neighbours::own)) {
        if (!fs::equivalent(import.file, source)) imported.insert(fs::canonical(import.file));
      }
    }
    const auto is_imported = [&](const Path& file) {
      return imported.contains(fs::canonical(file));
    };
    roots = sources;
    if (!std::ranges::all_of(roots, is_imported)) std::erase_if(roots, is_imported);
    std::erase_if(with_main, is_imported);
  }
};

ProgramFiles all_as_one(std::vector<Path> sources, const Path& root, Path main) {
  for (const char* stem : {"__main__", "main"}) {
    for (const Path& source : sources) {
      if (main.empty() && Path(source).replace_extension() == root / stem) main = source;
    }
  }
  if (main.empty()) main = sources[0];
  std::erase(sources, main);
  return {main, sources};
}

ProgramFiles program_of_several(const std::vector<Path>& sources, const Path& root, Path main) {
  const Language* const language = language_of(main.empty() ? sources[0] : main);
  const auto is_foreign = [language](const Path& file) { return language_of(file) != language; };
  if (language == nullptr || sources.size() > most_sources ||
      std::ranges::any_of(sources, is_foreign))
    refuse_rivals(sources, root);

  const Outline outline(sources, *language->family);
  if (main.empty()) {
    // A script starts at its top, so each one that nothing imports is a program.
    const bool are_scripts =
        !language->family->traits().interpreter.empty() || outline.with_main.empty();
    const std::vector<Path>& starts = are_scripts ? outline.roots : outline.with_main;
    if (starts.size() > 1) refuse_rivals(starts, root);
    main = starts[0];
  }
  ProgramFiles program{main};
  for (const Path& source : outline.roots) {
    if (language->takes_all_sources() && source != main &&
        std::ranges::count(outline.with_main, source) == 0)
      program.others.push_back(source);
  }
  return program;
}

}  // namespace

bool is_source(const Path& file) { return language_of(file) != nullptr; }

void refuse_empty_or_huge(const Path& source) {
  if (os::read_file(source, most_source_bytes).empty())
    throw text::Error(text::printable(source.string()) + " is empty");
}

ProgramFiles program_among(const std::vector<Path>& files, const Path& root,
                           const ProgramHints& hints) {
  if (files.empty()) throw text::Error("it holds no files");
  std::vector<Path> sources;
  std::ranges::copy_if(files, std::back_inserter(sources), [&hints](const Path& file) {
    if (file == hints.main) return true;
    return is_source(file) && file.filename() != "__init__.py" &&
           (hints.language == nullptr || language_of(file) == hints.language);
  });
  if (sources.empty() && hints.language == nullptr)
    std::ranges::copy_if(files, std::back_inserter(sources), is_script);
  if (sources.empty())
    throw text::Error("it holds no source file that Clove knows, only " + some_of(files, root));
  if (hints.is_one_program) return all_as_one(std::move(sources), root, hints.main);
  if (sources.size() > 1) sources = without_tests(sources, root, hints.main);
  if (sources.size() > 1) return program_of_several(sources, root, hints.main);
  if (hints.main.empty()) refuse_empty_or_huge(sources[0]);
  return {sources[0]};
}

}  // namespace clove::building
