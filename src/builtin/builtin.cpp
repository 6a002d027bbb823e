#include "builtin/builtin.hpp"

#include "builtin/booths/booths.hpp"
#include "builtin/gratitude/gratitude.hpp"
#include "builtin/mountain/mountain.hpp"

namespace clove::builtin {

std::string BuiltIn::answer_to(std::string_view input) const {
  std::string answer;
  solve({"input", text::source_of(input)}, [&answer](std::string_view part) { answer += part; });
  return answer;
}

std::string BuiltIn::file(std::string_view name) const {
  return fmt::format("src/builtin/{}/{}", facts().name, name);
}

const std::vector<const BuiltIn*>& all_problems() {
  static const booths::Booths booths;
  static const mountain::Mountain mountain;
  static const gratitude::Gratitude gratitude;
  static const std::vector<const BuiltIn*> problems{&booths, &mountain, &gratitude};
  return problems;
}

std::vector<std::string> problem_names() {
  std::vector<std::string> names;
  for (const BuiltIn* problem : all_problems()) names.emplace_back(problem->facts().name);
  return names;
}

const BuiltIn* find_problem(std::string_view name) {
  for (const BuiltIn* problem : all_problems()) {
    if (problem->facts().name == name) return problem;
  }
  return nullptr;
}

}  // namespace clove::builtin
