// All that Clove knows of a problem, wherever it came from. Every part is optional.
#pragma once

#include <memory>

#include "building/builder.hpp"
#include "choice/input_source.hpp"
#include "judge/compare.hpp"
#include "judge/judge_program.hpp"
#include "judge/scoring.hpp"
#include "text/observer.hpp"

namespace clove::judge {

struct Solution {
  run::Program program;
  Path files = {};  // what it finds in its working folder; empty if nothing
};

// The runner is idle, for a checker that is a program.
using Checker = std::function<Ruling(run::Runner&, const Case&, std::string_view output)>;

// The files of a problem folder that a package is made from.
struct Parts {
  Path folder;  // empty for any other kind of problem
  Path checker;
  Path interactor;
  std::vector<Path> right;
  std::vector<Path> wrong;
  std::vector<Path> slow;
};

struct Problem {
  std::string name;
  std::string url = {};
  std::string statement = {};  // in Markdown
  run::Limits limits = {};

  std::vector<Test> tests = {};
  bool gives_up_on_hangs = false;  // there are too many tests to wait out each
  std::optional<Scoring> scoring = {};

  // New inputs come from one of these.
  std::shared_ptr<const choice::InputSource> inputs = {};
  std::optional<run::Program> generator = {};
  std::string guessed_shape = {};  // its text, if `inputs` is only a guess
  // A new input counts only if this accepts it too. See judge/validation.hpp.
  std::optional<run::Program> validator = {};

  // Their answers come from the first of these that there is.
  std::optional<run::Program> reference = {};
  std::function<std::string(std::string_view input)> solve = {};
  // Why the answer to an input is what it is.
  std::function<std::string(std::string_view input)> explain = {};

  // Without a checker, an output is compared with the answer, token by token.
  Checker checker = {};
  Comparison comparison = {};
  std::optional<JudgeProgram> interactor = {};
  int most_passes = 1;  // how often either may have the solution run for one case

  // How a solution is built, since a package may add files to it. Throws building::CompileError.
  building::BuildOptions build_options = {};
  std::function<Solution(const Path&, const building::BuildOptions&)> build =
      [](const Path& file, const building::BuildOptions& options) {
        return Solution{building::build(file, options)};
      };

  Parts parts = {};
  std::vector<Path> files_read = {};  // which nothing may be saved over

  // Of a doubt that comes up while judging. Each is said once, from whichever thread.
  text::Observer::Message warn = [](auto) {};

  // The tests with "sample" or "example" in their names, or else the first.
  [[nodiscard]] std::vector<Test> samples() const;

  // Whether a wrong answer to a new input would be noticed.
  [[nodiscard]] bool checks_new_answers() const {
    return reference || solve || checker || interactor;
  }
};

}  // namespace clove::judge
