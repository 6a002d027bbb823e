// A problem folder: tests, input.shape, clove.yaml, a statement, right/, wrong/ and slow/.
#include <unistd.h>

#include "load/kinds/kinds.hpp"
#include "load/samples.hpp"
#include "load/shapes.hpp"
#include "load/test_files.hpp"
#include "os/archive.hpp"
#include "statement/statement.hpp"
#include "text/encoding.hpp"
#include "text/suggest.hpp"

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

// Nothing unless there is just one.
Path brute_force_in(const Folder& folder, const text::Observer& observer) {
  std::vector<std::string> found;
  for (const Path& file : fs::directory_iterator(folder.root())) {
    if (is_brute_force(file)) found.push_back(file.filename());
  }
  if (found.size() == 1) return (folder.root() / found[0]).lexically_normal();
  std::ranges::sort(found);
  if (!found.empty())
    observer.warn(text::printable(text::listed(found, "and")) +
                  " could each be the reference; name one with --reference");
  return {};
}

Configuration configuration_in(const Folder& folder, const text::Observer& observer) {
  if (fs::exists(folder.root() / "clove.yml"))
    observer.warn(folder.shown("clove.yml") + " is not read; name it clove.yaml");
  const Path file = folder.root() / "clove.yaml";
  if (!fs::exists(fs::symlink_status(file))) return {};
  return read_configuration(file, folder.shown("clove.yaml"));
}

void load_tests(const Folder& folder, const Request& request, Loaded& loaded) {
  // An interactor needs no answers.
  const LoneInput lone_input =
      loaded.settings.interactor.empty() ? request.needs.lone_input : LoneInput::is_a_test;
  TestFiles files = tests_in(folder, lone_input, request.observer);
  if (files.tests.empty() && request.needs.lone_input == LoneInput::is_an_error) {
    throw text::Error(folder.shown() +
                      ": no tests: expected pairs of files such as 1.in and 1.ans, or input1.txt "
                      "and output1.txt");
  }
  loaded.problem.tests = std::move(files.tests);
  std::ranges::move(files.paths, std::back_inserter(loaded.problem.origin.files_read));
}

// A package takes only Markdown, but any form can be shown.
std::string statement_text_in(const Folder& folder, Need need) {
  const Path file = folder.root() / "statement.md";
  if (need == Need::unused || (need == Need::if_there && !fs::exists(file))) return {};
  const std::optional<std::string> other =
      fs::exists(file) ? std::nullopt : statement::statement_in(folder.root());
  return other ? text::plain_text(*other) : os::read_text(file);
}

judge::Inputs inputs_in(const Folder& folder, const Request& request) {
  const Path file = folder.root() / "input.shape";
  std::optional<judge::Inputs> saved;
  if (fs::exists(fs::symlink_status(file))) saved = read_shape(file, folder.shown("input.shape"));
  const bool may_guess = request.needs.new_inputs == NewInputs::may_be_guessed;
  if (saved && saved->is_guessed() && request.needs.claimed_solutions) {
    request.observer.warn(
        "input.shape is only a guess, and yet tests are made from it; check it, and delete its "
        "first line");
  }
  if (saved && !(saved->is_guessed() && may_guess)) return *saved;
  if (!may_guess)
    throw text::Error(folder.shown() +
                      " has no input.shape; `clove guess` prints one to start from");
  // Loading the tests has already warned of what is left out.
  ShapeClues clues{samples_in(request.name, {}), statement::statement_in(folder.root()), saved};
  std::ranges::copy(request.more_samples, std::back_inserter(clues.samples));
  return guess_shape(request.name, clues, request.observer);
}

void load_solutions(const Folder& folder, const Request& request, Loaded& loaded) {
  judge::Origin& origin = loaded.problem.origin;
  Path& reference = loaded.settings.reference;
  if (request.needs.claimed_solutions || reference.empty())
    origin.right = solutions_in(folder.root() / "right", request.observer);
  if (request.needs.claimed_solutions) {
    origin.wrong = solutions_in(folder.root() / "wrong", request.observer);
    origin.slow = solutions_in(folder.root() / "slow", request.observer);
  }
  if (reference.empty() && !origin.right.empty()) reference = origin.right[0];
  if (reference.empty()) reference = brute_force_in(folder, request.observer);
}

std::string name_of(const Path& location) {
  return os::is_archive(location) ? os::archive_stem(location)
                                  : fs::canonical(location).stem().string();
}

Loaded load_folder(const Request& request) {
  const Folder folder(request.name);
  const Configuration stored = configuration_in(folder, request.observer);
  const judge::Origin origin{
      .name = stored.name.empty() ? name_of(request.name) : stored.name,
      .url = stored.url,
      .statement = statement_text_in(folder, request.needs.statement),
      .author = stored.author,
      .source = stored.source,
      .license = stored.license,
      .folder = folder.root(),
      .files_read = {request.name, folder.root() / "clove.yaml", folder.root() / "input.shape"},
      .unpacked = folder.unpacked()};
  Loaded loaded{settings_of(request.given, stored.settings), {origin}};
  for (const char* name : statement::file_names)
    loaded.problem.origin.files_read.push_back(folder.root() / name);
  if (request.needs.tests != Tests::unused) load_tests(folder, request, loaded);
  if (request.needs.new_inputs != NewInputs::unused)
    loaded.problem.inputs = inputs_in(folder, request);
  if (request.needs.reference) load_solutions(folder, request, loaded);
  return loaded;
}

}  // namespace

const Kind folder_kind{.description = "a problem folder or archive",
                       .recognises = [](const std::string& name) { return is_folder_or_zip(name); },
                       .serves = [](Purpose purpose) { return purpose != Purpose::solve; },
                       .load = load_folder};

}  // namespace clove::load
