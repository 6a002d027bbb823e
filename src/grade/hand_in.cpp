#include "grade/hand_in.hpp"

#include <algorithm>

#include "grade/program_files.hpp"
#include "os/archive.hpp"
#include "os/interrupt.hpp"
#include "text/split.hpp"

namespace clove::grade {
namespace {

// Finder, editors and build tools leave these, and some have source files in them.
bool is_litter(const std::string& name) {
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__" ||
         name == "CMakeFiles" || name == "venv" || name == "node_modules";
}

}  // namespace

HandIn::HandIn(const Path& path, const judge::Problem& problem) {
  // A message names a file by its place in the zip, and not by where that was unpacked.
  const auto as_handed_in = [this](std::string message) {
    for (const auto& [archive, folder] : unpacked_)
      message = text::replaced(message, folder->path().string(), text::printable(archive.string()));
    return message;
  };
  try {
    build(path, problem);
  } catch (const building::CompileError& error) {
    throw building::CompileError(path, as_handed_in(error.log));
  } catch (const std::runtime_error& error) {
    throw text::Error(as_handed_in(error.what()));
  }
}

void HandIn::build(const Path& path, const judge::Problem& problem) {
  if (fs::is_other(path)) throw text::Error("it is neither a file nor a folder");
  ProgramFiles program{path};
  if (os::is_archive(path) || fs::is_directory(path)) {
    std::vector<Path> files = files_in(path);
    // A learning platform gives each student a folder, with the student's own zip in it.
    if (std::ranges::none_of(files, is_source) && std::ranges::count_if(files, os::is_archive) == 1)
      files = files_in(*std::ranges::find_if(files, os::is_archive));
    program = program_among(files, unpacked_.empty() ? path : unpacked_.front().folder->path());
  } else if (is_source(path)) {
    refuse_empty_or_huge(path);
  }
  building::BuildOptions options = problem.builder.options;
  options.trust = run::Trust::foreign;
  options.keep_in_cache = false;
  options.flags.insert(options.flags.begin(), program.others.begin(), program.others.end());
  solution_ = problem.builder.build(program.main, options);
}

std::vector<Path> HandIn::files_in(const Path& container) {
  Path root = container;
  if (os::is_archive(container)) {
    unpacked_.push_front({container, std::make_unique<run::TempDir>()});
    root = unpacked_.front().folder->path();
    os::unpack(container, root);
  }
  std::vector<Path> files;
  for (fs::recursive_directory_iterator entry(root); entry != end(entry); ++entry) {
    os::throw_if_interrupted();
    if (is_litter(entry->path().filename())) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      files.push_back(entry->path());
    }
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace clove::grade
