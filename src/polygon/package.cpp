#include "polygon/package.hpp"

#include <algorithm>

#include "building/builder.hpp"

namespace clove::polygon {
namespace {

// Either file of settings says that a folder is meant as something else.
bool is_polygon_root(const package::Has& has) {
  return (has("problem.xml") || (has("contest.xml") && has("problems"))) && !has("problem.yaml") &&
         !has("clove.yaml");
}

// A later standard breaks some programs, with its new names and keywords.
std::vector<std::string> flags_for(const Source& source) {
  for (const std::string year : {"11", "14", "17"}) {
    if (source.type.ends_with("g++" + year)) return {"-std=gnu++" + year};
  }
  return {};
}

}  // namespace

bool is_package(const Path& path) { return package::holds_package(path, is_polygon_root); }

Package::Package(const Path& location, text::Observer::Message warn)
    : PackageFolder(location, is_polygon_root, std::move(warn)) {
  if (!has("problem.xml") && has("contest.xml"))
    fail(root(), "is a whole contest; name one of the folders in its problems/");
  const Path file = root() / "problem.xml";
  if (!has("problem.xml")) fail(file, "is not a file");
  xml_ = read_problem_xml(shown(file), os::read_file(file, max_xml_size));
  for (const std::string& testset : xml_.other_testsets) {
    note(file, fmt::format("the testset {} is not run, only {}", text::in_quotes(testset),
                           text::in_quotes(xml_.testset)));
  }
}

void Package::require(const Path& file) const {
  if (!has(file)) fail(root() / file, "is missing, though problem.xml names it");
}

std::string Package::read(const Path& file) const {
  require(file);
  return os::read_text(root() / file);
}

std::optional<std::string> Package::statement() const {
  return has(xml_.statement) ? std::optional(read(xml_.statement)) : std::nullopt;
}

std::optional<Source> Package::main_solution() const {
  const auto main = std::ranges::find(xml_.solutions, "main", &TaggedSolution::tag);
  return main == xml_.solutions.end() ? std::nullopt : std::optional(main->source);
}

run::Program Package::build(const Source& source, building::BuildOptions options) const {
  require(source.path);
  const building::Language* const language = building::language_of(source.path);
  if (language == nullptr || source.type == "python.2" || source.type == "python.pypy2") {
    throw building::MissingTool(
        fmt::format("it is in {}, which Clove does not run", text::in_quotes(source.type)));
  }
  if (source.type.starts_with("python.pypy"))
    note(root() / source.path, "is meant for PyPy; if it is too slow, set PYTHON=pypy3");

  const auto home = std::make_shared<run::TempDir>();
  const Path folder = home->path() / "source";
  fs::create_directory(folder);
  std::vector<Path> files = xml_.resources;
  files.push_back(source.path);
  for (const Path& file : files) {  // one for the statement is often left out
    if (has(file)) os::write_file(folder / file.filename(), os::read_file(root() / file));
  }
  options.trust = run::Trust::foreign;
  const std::vector<std::string> flags = flags_for(source);
  options.flags.insert(options.flags.begin(), flags.begin(), flags.end());
  return building::build(
      {shown(root() / source.path), language, folder, {"./" + source.path.filename().string()}},
      options, home);
}

run::Program Package::build_needed(const Source& source, std::string_view role) const {
  require(source.path);
  try {
    return build(source);
  } catch (const text::Error& error) {
    throw text::Error(
        fmt::format("cannot build the {} {}: {}", role, shown(root() / source.path), error.what()));
  }
}

run::Program Package::as_solution(run::Program program) const {
  program.input_file = xml_.input_file;
  program.output_file = xml_.output_file;
  return program;
}

}  // namespace clove::polygon
