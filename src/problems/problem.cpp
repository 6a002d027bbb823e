#include "problems/problem.hpp"

namespace clove::problems {

std::string Problem::answer_to(std::string_view input) const {
  std::string answer;
  solve({"input", text::source_of(input)}, [&answer](std::string_view part) { answer += part; });
  return answer;
}

std::string Problem::file(std::string_view name) const {
  return text::concat("src/problems/", facts().name, '/', name);
}

std::vector<std::string> problem_names() {
  std::vector<std::string> names;
  for (const Problem* problem : all_problems()) names.emplace_back(problem->facts().name);
  return names;
}

const Problem* find_problem(std::string_view name) {
  for (const Problem* problem : all_problems()) {
    if (problem->facts().name == name) return problem;
  }
  return nullptr;
}

}  // namespace clove::problems
