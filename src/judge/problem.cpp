#include "judge/problem.hpp"

#include "text/split.hpp"

namespace clove::judge {

std::vector<Test> Problem::samples() const {
  std::vector<Test> found;
  for (const Test& test : tests) {
    const std::string lower = text::lower_case(test.name);
    if (lower.find("sample") != std::string::npos || lower.find("example") != std::string::npos)
      found.push_back(test);
  }
  if (found.empty() && !tests.empty()) found.push_back(tests.front());
  return found;
}

}  // namespace clove::judge
