#include "load/problem_folder.hpp"

#include <unistd.h>

#include "load/test_files.hpp"
#include "shape/shape.hpp"
#include "text/encoding.hpp"

namespace clove::load {
namespace {

std::vector<Path> solutions_in(const Path& folder, const text::Observer& observer) {
  std::vector<Path> solutions;
  if (!fs::is_directory(folder)) return solutions;
  for (const Path& file : fs::directory_iterator(folder)) {
    if (file.filename().string().starts_with('.')) continue;
    const bool is_executable = fs::is_regular_file(file) && access(file.c_str(), X_OK) == 0;
    if (building::language_of(file) != nullptr || (is_executable && run::interpreter_of(file))) {
      solutions.push_back(file);
    } else {
      observer.warn(file.string() + ": left out, as it is no source file or script");
    }
  }
  std::ranges::sort(solutions);
  return solutions;
}

LoneInput lone_input_for(Purpose purpose, const Settings& settings) {
  if (!settings.interactor.empty() || purpose == Purpose::set) return LoneInput::is_a_test;
  return purpose == Purpose::judge ? LoneInput::is_an_error : LoneInput::is_skipped;
}

void load_inputs(const Folder& folder, Purpose purpose, judge::Problem& problem) {
  const Path file = folder.root() / "input.shape";
  if (fs::exists(fs::symlink_status(file))) {
    problem.inputs = load_shape(file, folder.shown("input.shape"));
    problem.files_read.push_back(file);
  } else if (!may_guess(purpose)) {
    throw text::Error(folder.shown() +
                      " has no input.shape; `clove guess` prints one to start from");
  }
}

}  // namespace

ProblemFolder load_folder(const Path& location, Purpose purpose, const GivenOptions& given,
                          const text::Observer& observer) {
  const Folder folder(location);
  const Path yaml = folder.root() / "clove.yaml";
  if (fs::exists(folder.root() / "clove.yml"))
    observer.warn(folder.shown("clove.yml") + " is not read; name it clove.yaml");
  const Configuration stored = fs::exists(fs::symlink_status(yaml))
                                   ? read_configuration(yaml, folder.shown("clove.yaml"))
                                   : Configuration();
  Settings settings = settings_of(given, stored.settings);
  judge::Problem problem{.name = stored.name, .url = stored.url, .files_read = {yaml, location}};
  if (problem.name.empty()) problem.name = fs::canonical(location).stem();
  problem.parts.folder = folder.root();
  // This also keeps an unpacked archive for as long as the problem.
  problem.build = [folder, build = problem.build](auto& file, auto& options) {
    return build(file, options);
  };

  if (purpose != Purpose::generate) {
    TestFiles files = tests_in(folder, lone_input_for(purpose, settings), observer);
    problem.tests = std::move(files.tests);
    problem.files_read.insert(problem.files_read.end(), files.paths.begin(), files.paths.end());
  }
  if (purpose == Purpose::judge && problem.tests.empty()) {
    throw text::Error(folder.shown() +
                      ": no tests: expected pairs of files such as 1.in and 1.ans, or input1.txt "
                      "and output1.txt");
  }
  const Path statement = folder.root() / "statement.md";
  if (purpose == Purpose::show || (purpose == Purpose::set && fs::exists(statement)))
    problem.statement = text::with_unix_lines(text::decoded(os::read_file(statement)));
  if (purpose == Purpose::show || purpose == Purpose::judge) return {problem, settings};

  load_inputs(folder, purpose, problem);
  if (purpose == Purpose::set || (purpose != Purpose::generate && settings.reference.empty()))
    problem.parts.right = solutions_in(folder.root() / "right", observer);
  if (purpose == Purpose::set) {
    problem.parts.wrong = solutions_in(folder.root() / "wrong", observer);
    problem.parts.slow = solutions_in(folder.root() / "slow", observer);
  }
  if (settings.reference.empty() && !problem.parts.right.empty())
    settings.reference = problem.parts.right[0];
  return {problem, settings};
}

std::vector<guess::Sample> samples_in(const Path& location, const text::Observer& observer) {
  std::vector<guess::Sample> samples;
  const TestFiles files = tests_in(Folder(location), LoneInput::is_a_test, observer);
  for (std::size_t i = 0; i < files.tests.size(); ++i)
    samples.push_back({(location / files.inputs[i]).string(), files.tests[i].load().input});
  return samples;
}

void guess_inputs(const Path& location, const std::vector<guess::Sample>& more,
                  judge::Problem& problem) {
  // Loading the folder has already warned of what is left out.
  std::vector<guess::Sample> samples = samples_in(location, {});
  samples.insert(samples.end(), more.begin(), more.end());
  const std::string lack = text::printable(location.string()) + " has no input.shape";
  if (samples.empty()) throw text::Error(lack + ", and no test to guess one from");
  try {
    problem.guessed_shape = guess::shape_for(samples);
  } catch (const text::Error& error) {
    throw text::Error(fmt::format("{}, and none could be guessed: {}", lack, error.what()));
  }
  problem.inputs = std::make_shared<shape::Shape>("the guessed shape", problem.guessed_shape);
}

std::shared_ptr<const choice::InputSource> load_shape(const Path& file,
                                                      const std::string& shown_as) {
  return std::make_shared<shape::Shape>(shown_as, os::read_file(file, shape::max_file_size));
}

}  // namespace clove::load
