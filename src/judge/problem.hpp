// All that Clove knows of a problem, wherever it came from. Every part is optional.
#pragma once

#include <memory>

#include "choice/input_source.hpp"
#include "judge/compare.hpp"
#include "judge/judge_program.hpp"
#include "run/builder.hpp"

namespace clove::judge {

struct Solution {
  run::Program program;
  Path files = {};  // what it finds in its working folder; empty if nothing
};

// The runner is idle, for a checker that is a program.
using Checker = std::function<Ruling(run::Runner&, const Case&, std::string_view output)>;

struct Problem {
  std::string name;
  std::string statement = {};  // in Markdown
  run::Limits limits = {};

  std::vector<Test> tests = {};
  bool gives_up_on_hangs = false;  // there are too many tests to wait out each

  // New inputs come from one of these.
  std::shared_ptr<const choice::InputSource> inputs = {};
  std::optional<run::Program> generator = {};

  // Their answers come from the first of these that there is.
  std::optional<run::Program> reference = {};
  std::function<std::string(std::string_view input)> solve = {};
  // Why the answer to an input is what it is.
  std::function<std::string(std::string_view input)> explain = {};

  // Without a checker, an output is compared with the answer, token by token.
  Checker checker = {};
  Comparison comparison = {};
  std::optional<JudgeProgram> interactor = {};

  // How a solution is built, since a package may add files to it. Throws run::CompileError.
  run::BuildOptions build_options = {};
  std::function<Solution(const Path&, const run::BuildOptions&)> build =
      [](const Path& file, const run::BuildOptions& options) {
        return Solution{run::build(file, options)};
      };

  // Whether a wrong answer to a new input would be noticed.
  [[nodiscard]] bool checks_new_answers() const {
    return reference || solve || checker || interactor;
  }
};

}  // namespace clove::judge
