#include "polygon/problem_xml.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "polygon/testset.hpp"
#include "polygon/xml_file.hpp"
#include "text/strings.hpp"

namespace clove::polygon {
namespace {

using Node = pugi::xml_node;

// Judging such a problem as an ordinary one would give wrong verdicts.
void refuse_unsupported(const XmlFile& file) {
  constexpr std::array<std::pair<const char*, const char*>, 8> features{
      {{"judging[@run-count > 1]", "running a solution twice"},
       {"assets/interactor/runs[count(run) > 1]", "running a solution twice"},
       {"files/resources/file[assets/asset/@name = 'solution']",
        "a grader that is built into each solution"},
       {"assets/checker[@type != 'testlib']", "a checker that does not follow testlib"},
       {"assets/scorer", "a scorer"},
       {"assets/arbiter", "an arbiter"},
       {"assets/strategy", "a strategy"},
       {"assets/programs", "a list of further programs"}}};
  for (const auto& [query, feature] : features) {
    if (const Node found = file.top().select_node(query).node())
      file.fail(found, fmt::format("{} is not supported", feature));
  }
}

Source source_of(const XmlFile& file, Node program) {
  const Node source = file.child(program, "source");
  return {file.path(source, source.attribute("path").value()), source.attribute("type").value()};
}

SelfTest::Expected expected_of(const XmlFile& file, Node test) {
  const std::string_view verdict = test.attribute("verdict").value();
  if (verdict == "ok" || verdict == "valid") return SelfTest::Expected::accepted;
  if (verdict == "wrong-answer" || verdict == "presentation-error" || verdict == "invalid")
    return SelfTest::Expected::rejected;
  if (verdict == "crashed") return SelfTest::Expected::crash;
  file.fail(test, "unknown verdict " + text::in_quotes(verdict));
}

TestedSource tested_source_of(const XmlFile& file, Node program) {
  TestedSource tested{source_of(file, program), {}};
  const Node testset = program.child("testset");
  for (const Node node : testset.child("tests").children("test")) {
    const auto path = [&, number = tested.tests.size() + 1](const char* pattern) {
      return file.numbered_path(file.child(testset, pattern), number);
    };
    SelfTest test{.expected = expected_of(file, node),
                  .input = path("input-path-pattern"),
                  .testset = node.attribute("testset").value(),
                  .group = node.attribute("group").value()};
    if (program.name() == std::string_view("checker")) {
      test.output = path("output-path-pattern");
      test.answer = path("answer-path-pattern");
    }
    tested.tests.push_back(std::move(test));
  }
  return tested;
}

void read_programs(const XmlFile& file, ProblemXml& xml) {
  const Node files = file.top().child("files");
  for (const Node resource : files.child("resources").children("file"))
    xml.resources.push_back(file.path(resource, resource.attribute("path").value()));
  for (const Node executable : files.child("executables").children("executable"))
    xml.generators.push_back(source_of(file, executable));

  const Node assets = file.top().child("assets");
  if (const Node checker = assets.child("checker")) xml.checker = tested_source_of(file, checker);
  if (const Node interactor = assets.child("interactor"))
    xml.interactor = source_of(file, interactor);
  for (const Node list : {assets, assets.child("validators")}) {  // early packages have no list
    for (const Node validator : list.children("validator"))
      xml.validators.push_back(tested_source_of(file, validator));
  }
  for (const Node solution : assets.child("solutions").children("solution"))
    xml.solutions.push_back({source_of(file, solution), solution.attribute("tag").value()});
}

void read_statements(const XmlFile& file, ProblemXml& xml) {
  for (const Node node : file.top().child("statements").children("statement")) {
    xml.has_statement = true;
    const bool is_latex = node.attribute("type").value() == std::string_view("application/x-tex");
    const bool is_english = node.attribute("language").value() == std::string_view("english");
    if (is_latex && (xml.statement.empty() || is_english))
      xml.statement = file.path(node, node.attribute("path").value());
  }
}

std::string stream_file(const XmlFile& file, Node judging, const char* key) {
  std::string name = judging.attribute(key).value();
  if (name.empty() || name == "stdin" || name == "stdout") return {};
  if (file.path(judging, name).filename() != name)
    file.fail(judging, fmt::format("{} must be a plain name, not {}", key, text::in_quotes(name)));
  return name;
}

// Beside "tests" there may be such as "pretests".
Node choose_testset(const XmlFile& file, Node judging, ProblemXml& xml) {
  Node chosen = judging.find_child_by_attribute("testset", "name", "tests");
  if (chosen.empty()) chosen = file.child(judging, "testset");
  xml.testset = chosen.attribute("name").value();
  for (const Node testset : judging.children("testset")) {
    if (testset != chosen) xml.other_testsets.emplace_back(testset.attribute("name").value());
  }
  return chosen;
}

run::Limits limits_of(const XmlFile& file, Node testset) {
  const Node time = file.child(testset, "time-limit");
  const Node memory = file.child(testset, "memory-limit");
  const double bytes = file.number(memory, memory.child_value(), 1, 1e12);
  return {.seconds = file.number(time, time.child_value(), 1, 1e9) / 1000,
          .memory_mib = std::llround(std::ceil(bytes / (1 << 20)))};
}

}  // namespace

ProblemXml read_problem_xml(const std::string& name, std::string_view bytes) {
  const XmlFile file(name, bytes);
  const Node judging = file.top().child("judging");
  if (file.top().name() != std::string_view("problem") || judging.child("testset").empty()) {
    file.fail(file.top(),
              "not from Polygon, as it has no <problem><judging><testset>; to use this folder as "
              "a plain one of tests, put a clove.yaml in it");
  }
  refuse_unsupported(file);
  ProblemXml xml;
  xml.input_file = stream_file(file, judging, "input-file");
  xml.output_file = stream_file(file, judging, "output-file");
  xml.checker_gives_percent = judging.attribute("treat-points-from-checker-as-percent").as_bool();
  read_statements(file, xml);
  const Node testset = choose_testset(file, judging, xml);
  xml.limits = limits_of(file, testset);
  read_testset(file, testset, xml);
  read_programs(file, xml);
  if (xml.interactor)
    xml.input_file = xml.output_file = "";  // they are the interactor's, if anyone's
  return xml;
}

}  // namespace clove::polygon
