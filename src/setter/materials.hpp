// All that a package is made from, whether the problem is a folder or built in.
#pragma once

#include <string>
#include <vector>

#include "judge/problem.hpp"
#include "load/settings.hpp"
#include "setter/bundle.hpp"
#include "setter/latex.hpp"

namespace clove::setter {

// Of the package format.
enum class Version { legacy, v2025_09 };

// What a solution's folder says of it.
enum class Intent { right, wrong, slow };

struct JurySolution {
  std::string name;  // such as "wrong/greedy.cpp"
  Intent intent;
  Path file;
  Bundle bundle;

  // Whether it may behave otherwise in a package than under `clove judge`.
  [[nodiscard]] bool asks_for_online_judge() const;
};

struct Materials {
  judge::Problem problem;               // its tests are the setter's own
  std::vector<JurySolution> solutions;  // the first is right, and gives the answers
  Statement statement = {};

  // C++ programs in the package's own convention.
  std::string input_validator = {};
  std::string output_validator = {};  // empty if there is none
};

// Whether it is a problem folder or a built-in problem, and no package, not even a broken one.
bool names_materials(const std::string& name);

// Throws if a part is missing, or if no package could describe the problem.
Materials open_materials(const std::string& name, const load::GivenOptions& given, int jobs,
                         const text::Observer& observer);

}  // namespace clove::setter
