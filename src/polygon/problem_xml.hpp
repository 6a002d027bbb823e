// What a Polygon package's problem.xml says about judging. Paths count from the package's top, and
// stay inside it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/files.hpp"
#include "run/program.hpp"

namespace clove::polygon {

inline constexpr std::size_t max_xml_size = 16 << 20;

struct Source {
  Path path;
  std::string type = {};  // Polygon's name for its compiler, such as "cpp.g++17"
};

// The package may lack either file.
struct DescribedTest {
  Path input;
  Path answer;
  std::vector<std::string> command = {};  // a generator and its arguments; none if typed in
  std::string from_file = {};             // that the generator writes; empty if it prints the test
  std::string group = {};
  double points = 0;
};

struct DescribedGroup {
  std::string name;
  bool is_all_or_nothing = false;       // or else each test earns its own points
  std::optional<double> points = {};    // for passing all its tests
  std::vector<std::string> needs = {};  // groups that must be passed first
};

// A test of the checker or of a validator.
struct SelfTest {
  enum class Expected { accepted, rejected, crash };

  Expected expected;
  Path input;
  Path output = {};  // these two are for a checker
  Path answer = {};
  std::string testset = {};  // and these two for a validator
  std::string group = {};
};

struct TestedSource {
  Source source;
  std::vector<SelfTest> tests;
};

struct TaggedSolution {
  Source source;
  std::string tag;  // such as "main" or "wrong-answer"
};

struct ProblemXml {
  run::Limits limits;
  std::string input_file;  // empty for the standard stream
  std::string output_file;

  std::string testset;
  std::vector<std::string> other_testsets;
  // Both are in the order of judging. A problem has groups here only if it has points; then each
  // group's tests are together, after those of the groups that it needs.
  std::vector<DescribedTest> tests;
  std::vector<DescribedGroup> groups;
  bool has_points = false;
  bool checker_gives_percent = false;

  std::vector<Path> resources;  // lie beside each program as it is built
  std::vector<Source> generators;
  std::optional<TestedSource> checker;
  std::optional<Source> interactor;
  std::vector<TestedSource> validators;
  std::vector<TaggedSolution> solutions;
  bool has_statement = false;
  Path statement;  // in LaTeX, and in English if there is one; empty if there is no such file
};

// There is at least one test. Refuses kinds of problem that Clove cannot judge, by name. `name` is
// the file's, for errors.
ProblemXml read_problem_xml(const std::string& name, std::string_view bytes);

}  // namespace clove::polygon
