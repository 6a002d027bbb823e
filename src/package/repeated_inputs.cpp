#include "package/repeated_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "building/cache.hpp"
#include "text/strings.hpp"
#include "text/suggest.hpp"

namespace clove::package {
namespace {

const judge::Group& innermost_group(const judge::Group& group, std::size_t test) {
  for (const judge::Group& inner : group.groups) {
    if (inner.first_test <= test && test < inner.end_test) return innermost_group(inner, test);
  }
  return group;
}

// Of all that makes a test differ from another, to a solution or to what judges it.
std::string digest_of(const judge::Problem& problem, std::size_t index) {
  const judge::Case test = problem.tests[index].load();
  building::Key key;
  key.add(test.input)
      .add(test.arguments)
      .add(test.checker_flags)
      .add(problem.scoring ? innermost_group(problem.scoring->all, index).name : "")
      .add(problem.rules.interactor ? test.answer.value_or("") : "");
  if (fs::is_directory(test.files())) key.add_files(test.files());
  return key.text();
}

}  // namespace

std::vector<std::string> repeated_inputs(const judge::Problem& problem) {
  std::map<std::string, std::vector<std::string>> names_by_digest;
  for (std::size_t i = 0; i < problem.tests.size(); ++i)
    names_by_digest[digest_of(problem, i)].push_back(text::printable(problem.tests[i].name));
  std::vector<std::string> warnings;
  for (auto& [digest, names] : names_by_digest) {
    if (names.size() == 1) continue;
    if (const std::size_t count = names.size(); count > 4) {
      names.resize(3);
      names.push_back(fmt::format("{} more", count - 3));
    }
    warnings.push_back(text::listed(names, "and") + " have the same input");
  }
  std::ranges::sort(warnings);
  return warnings;
}

}  // namespace clove::package
