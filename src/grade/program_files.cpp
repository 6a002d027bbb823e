#include "grade/program_files.hpp"

#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "building/language.hpp"
#include "run/program.hpp"
#include "text/encoding.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"

namespace clove::grade {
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

bool is_script(const Path& file) {
  return access(file.c_str(), X_OK) == 0 && run::interpreter_of(file);
}

std::vector<std::string> names_in(std::string line) {
  std::ranges::replace_if(
      line, [](unsigned char byte) { return byte < 128 && !std::isalnum(byte) && byte != '_'; },
      ' ');
  return text::words_of(line);
}

// What a glance at the sources shows of how they fit together.
struct Outline {
  std::vector<Path> with_main;  // they have a function of that name
  std::set<Path> imported;      // another source brings them in

  explicit Outline(const std::vector<Path>& sources) {
    for (const Path& source : sources) {
      const std::string code = text::decoded(os::read_file(source, most_source_bytes));
      for (const std::string_view line : text::lines_of(code))
        read_line(text::trimmed(line), source, sources);
    }
  }

  void read_line(std::string_view line, const Path& source, const std::vector<Path>& sources) {
    const std::vector<std::string> names = names_in(std::string(line));
    if (names.empty() || line.starts_with("//") || line.starts_with('*')) return;
    const auto has = [&names](const std::string& name) { return std::ranges::count(names, name); };
    if (has("main") && line.find('(', line.find("main")) != std::string_view::npos &&
        (with_main.empty() || with_main.back() != source))
      with_main.push_back(source);
    for (const Path& other : sources) {
      const bool includes = names[0] == "include" &&
                            line.find(other.filename().string() + '"') != std::string_view::npos;
      const bool imports = (names[0] == "import" || names[0] == "from") && has(other.stem()) &&
                           building::language_of(other)->kind == building::Language::Kind::python;
      if (other != source && (includes || imports)) imported.insert(other);
    }
  }
};

ProgramFiles program_of_several(std::vector<Path> sources, const Path& root) {
  const auto refuse = [&root](const std::vector<Path>& files) {
    return text::Error("it holds more than one program: " + some_of(files, root));
  };
  const building::Language* const language = building::language_of(sources[0]);
  const auto is_foreign = [language](const Path& file) {
    return building::language_of(file) != language;
  };
  if (sources.size() > most_sources || std::ranges::any_of(sources, is_foreign))
    throw refuse(sources);

  Outline outline(sources);
  const auto is_imported = [&outline](const Path& file) { return outline.imported.contains(file); };
  if (!std::ranges::all_of(sources, is_imported)) std::erase_if(sources, is_imported);
  std::erase_if(outline.with_main, is_imported);
  // A script starts at its top, so each one that nothing imports is a program.
  const bool are_scripts =
      language->kind == building::Language::Kind::python || outline.with_main.empty();
  const std::vector<Path>& starts = are_scripts ? sources : outline.with_main;
  if (starts.size() > 1) throw refuse(starts);

  ProgramFiles program{starts[0]};
  for (const Path& source : sources) {
    if (source != program.main && (language->kind == building::Language::Kind::c ||
                                   language->kind == building::Language::Kind::jvm))
      program.others.push_back(fs::absolute(source));
  }
  return program;
}

}  // namespace

bool is_source(const Path& file) { return building::language_of(file) != nullptr; }

void refuse_empty_or_huge(const Path& source) {
  if (os::read_file(source, most_source_bytes).empty())
    throw text::Error(text::printable(source.string()) + " is empty");
}

ProgramFiles program_among(const std::vector<Path>& files, const Path& root) {
  if (files.empty()) throw text::Error("it holds no files");
  std::vector<Path> sources;
  std::ranges::copy_if(files, std::back_inserter(sources), is_source);
  std::erase_if(sources, [](const Path& file) { return file.filename() == "__init__.py"; });
  if (sources.empty()) std::ranges::copy_if(files, std::back_inserter(sources), is_script);
  if (sources.empty())
    throw text::Error("it holds no source file that Clove knows, only " + some_of(files, root));
  if (sources.size() == 1) {
    refuse_empty_or_huge(sources[0]);
    return {sources[0]};
  }
  if (!is_source(sources[0]))
    throw text::Error("it holds more than one program: " + some_of(sources, root));
  return program_of_several(std::move(sources), root);
}

}  // namespace clove::grade
