// One input, with all that it takes to judge a run on it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "os/files.hpp"

namespace clove::judge {

struct Case {
  std::string input;
  std::optional<std::string> answer = {};

  // Only a package's tests have these.
  std::vector<std::string> arguments = {};  // of the solution
  std::vector<std::string> checker_flags = {};
  Path stored = {};               // where it lies, without ".in" or ".ans"
  std::string checker_name = {};  // of the one output validator that is to rule; empty for all
  int pass = 1;                   // after the first, the input is what the output validator made

  // What the solution finds in its working folder, if that folder exists.
  [[nodiscard]] Path files() const { return stored.empty() ? "" : stored.string() + ".files"; }
};

// A case is made or read on demand, since some are large.
struct Test {
  std::string name;
  std::function<Case()> load;
};

}  // namespace clove::judge
