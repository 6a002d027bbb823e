#include "polygon/testset.hpp"

#include <algorithm>
#include <map>

#include "run/command_line.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace clove::polygon {
namespace {

constexpr std::size_t max_tests = 100'000;
constexpr std::size_t max_groups = 1000;

std::optional<double> points_of(const XmlFile& file, pugi::xml_node node) {
  const pugi::xml_attribute points = node.attribute("points");
  if (points.empty()) return std::nullopt;
  return file.number(node, points.value(), 0, 1e9);
}

std::vector<std::string> command_of(const XmlFile& file, pugi::xml_node test) {
  try {
    return run::split_words(test.attribute("cmd").value());
  } catch (const text::Error& error) {
    file.fail(test, fmt::format("cmd: {}", error.what()));
  }
}

// Early packages only count their tests.
std::vector<DescribedTest> tests_of(const XmlFile& file, pugi::xml_node testset) {
  const auto children = testset.child("tests").children("test");
  std::vector<pugi::xml_node> nodes(children.begin(), children.end());
  if (const pugi::xml_node stated = testset.child("test-count")) {
    const auto count = static_cast<std::size_t>(file.number(stated, stated.child_value(), 0, 1e5));
    if (!nodes.empty() && nodes.size() != count)
      file.fail(stated, fmt::format("counts {} tests, but {} are listed", count, nodes.size()));
    nodes.resize(count);
  }
  if (nodes.empty() || nodes.size() > max_tests)
    file.fail(testset, fmt::format("expected 1 to {} tests, found {}", max_tests, nodes.size()));

  const pugi::xml_node inputs = file.child(testset, "input-path-pattern");
  const pugi::xml_node answers = file.child(testset, "answer-path-pattern");
  std::vector<DescribedTest> tests;
  for (const pugi::xml_node node : nodes) {
    const std::string_view from_file = node.attribute("from-file").value();
    tests.push_back({file.numbered_path(inputs, tests.size() + 1),
                     file.numbered_path(answers, tests.size() + 1), command_of(file, node),
                     from_file.empty() ? "" : file.path(node, from_file).filename().string(),
                     node.attribute("group").value(), points_of(file, node).value_or(0)});
  }
  return tests;
}

// A group that is not described has the defaults.
DescribedGroup group_named(const XmlFile& file, pugi::xml_node list, const std::string& name) {
  const pugi::xml_node node = list.find_child_by_attribute("group", "name", name.c_str());
  const std::string_view policy = node.attribute("points-policy").as_string("each-test");
  if (policy != "each-test" && policy != "complete-group")
    file.fail(node, fmt::format("the points-policy {} is not supported", text::in_quotes(policy)));
  DescribedGroup group{name, policy == "complete-group", points_of(file, node)};
  for (const pugi::xml_node needed : node.child("dependencies").children("dependency"))
    group.needs.emplace_back(needed.attribute("group").value());
  if (group.needs.size() > max_groups) file.fail(node, "has too many dependencies");
  return group;
}

// In the order of their first tests.
std::vector<DescribedGroup> groups_of(const XmlFile& file, pugi::xml_node testset,
                                      const std::vector<DescribedTest>& tests) {
  std::vector<DescribedGroup> groups;
  for (const DescribedTest& test : tests) {
    if (test.group.empty() || std::ranges::count(groups, test.group, &DescribedGroup::name) > 0)
      continue;
    if (groups.size() == max_groups)
      file.fail(testset, fmt::format("has more than {} groups", max_groups));
    groups.push_back(group_named(file, testset.child("groups"), test.group));
  }
  return groups;
}

// Tests without a group come first.
void put_in_order(const XmlFile& file, pugi::xml_node list, std::vector<DescribedGroup> waiting,
                  ProblemXml& xml) {
  std::map<std::string, std::size_t> places;
  const auto is_placed = [&places](const std::string& name) { return places.contains(name); };
  while (!waiting.empty()) {
    const auto ready = std::ranges::find_if(waiting, [&](const DescribedGroup& group) {
      return std::ranges::all_of(group.needs, is_placed);
    });
    if (ready == waiting.end()) {
      file.fail(list, fmt::format(
                          "the group {} depends on {}, which has no tests or is in a circle",
                          text::in_quotes(waiting[0].name),
                          text::in_quotes(*std::ranges::find_if_not(waiting[0].needs, is_placed))));
    }
    xml.groups.push_back(std::move(*ready));
    places[xml.groups.back().name] = xml.groups.size();
    waiting.erase(ready);
  }
  std::ranges::stable_sort(xml.tests, {},
                           [&places](const DescribedTest& test) { return places[test.group]; });
}

}  // namespace

void read_testset(const XmlFile& file, pugi::xml_node testset, ProblemXml& xml) {
  xml.tests = tests_of(file, testset);
  std::vector<DescribedGroup> groups = groups_of(file, testset, xml.tests);
  xml.has_points = std::ranges::any_of(xml.tests, [](auto& test) { return test.points > 0; }) ||
                   std::ranges::any_of(groups, [](auto& group) {
                     return group.is_all_or_nothing && group.points > 0.0;
                   });
  if (xml.has_points) put_in_order(file, testset.child("groups"), std::move(groups), xml);
}

}  // namespace clove::polygon
