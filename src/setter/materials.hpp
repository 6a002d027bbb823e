// All that a package is made from, whether the problem is a folder or built in.
#pragma once

#include "judge/problem.hpp"
#include "load/settings.hpp"

namespace clove::setter {

// What a solution's folder says of it.
enum class Claim { right, wrong, slow };

struct ClaimedSolution {
  std::string name;  // such as "wrong/greedy.cpp"
  Claim claim;
  Path file;
};

struct Materials {
  judge::Problem problem;                  // its tests are the setter's own
  std::vector<ClaimedSolution> solutions;  // the first is right, and gives the answers
  std::string title = {};                  // empty if the statement's heading is to serve
  std::string source = {};                 // where the problem comes from

  // C++ programs in the package's own convention.
  std::string input_validator = {};
  std::string output_validator = {};  // empty if there is none

  // Its tests are all that it needs, and its programs have passed Clove's own tests.
  bool is_built_in = false;
  std::shared_ptr<run::TempDir> home = {};  // keeps the files of a built-in problem
};

// Whether it is a problem folder or a built-in problem, and no package, not even a broken one.
bool names_materials(const std::string& name);

// Throws if a part is missing, or if no package could describe the problem.
Materials open_materials(const std::string& name, const load::GivenOptions& given, int jobs,
                         const text::Observer& observer);

}  // namespace clove::setter
