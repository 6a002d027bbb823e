#include "building/submission.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "building/paths.hpp"
#include "building/program_files.hpp"
#include "os/archive.hpp"
#include "os/interrupt.hpp"

namespace clove::building {
namespace {

// Finder, editors and build tools leave these, and some have source files in them.
bool is_litter(const std::string& name) {
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__" ||
         name == "CMakeFiles" || name == "venv" || name == "node_modules";
}

// A pattern may start at any folder on the way.
bool is_named_by(const std::string& pattern, const Path& file) {
  return fnmatch(("*/" + pattern).c_str(), ("." / file).c_str(), FNM_CASEFOLD) == 0;
}

[[noreturn]] void refuse_for_lack_of(const std::string& pattern) {
  throw text::Error("it has no file called " + text::printable(pattern));
}

}  // namespace

Submission::Submission(const Path& path, const std::string& pattern) : path_(path), main_(path) {
  if (fs::is_other(path)) throw text::Error("it is neither a file nor a folder");
  if (os::is_archive(path) || fs::is_directory(path)) {
    try {
      find_program(pattern);
    } catch (...) {
      rethrow_as_handed_in();
    }
    return;
  }
  if (!pattern.empty() && !is_named_by(pattern, path.filename())) refuse_for_lack_of(pattern);
  if (is_source(path)) refuse_empty_or_huge(path);
}

void Submission::find_program(const std::string& pattern) {
  files_ = files_in(path_);
  // A learning platform gives each student a folder, with the student's own archive in it.
  if (std::ranges::none_of(files_, is_source) && std::ranges::count_if(files_, os::is_archive) == 1)
    files_ = files_in(Path(*std::ranges::find_if(files_, os::is_archive)));
  if (pattern.empty()) {
    main_ = program_among(files_, root_).main;
    return;
  }
  std::vector<Path> named = files_;
  std::erase_if(named, [&](const Path& file) {
    return !is_named_by(pattern, file.lexically_relative(root_));
  });
  if (named.empty()) refuse_for_lack_of(pattern);
  main_ = program_among(named, root_).main;
  // Sources in other folders are those of other exercises.
  std::erase_if(files_, [this](const Path& file) {
    return is_source(file) && !lies_in(file, main_.parent_path());
  });
}

std::vector<Path> Submission::files_in(const Path& container) {
  root_ = container;
  if (os::is_archive(container)) {
    unpacked_.push_front({container, std::make_shared<run::TempDir>()});
    root_ = unpacked_.front().folder->path();
    os::unpack(container, root_);
  }
  std::vector<Path> files;
  for (fs::recursive_directory_iterator entry(root_); entry != end(entry); ++entry) {
    os::throw_if_interrupted();
    if (is_litter(entry->path().filename()))
      entry.disable_recursion_pending();
    else if (is_file(entry->path()))
      files.push_back(entry->path());
  }
  std::ranges::sort(files);
  return files;
}

BuildOptions Submission::with_own_files(BuildOptions options) const {
  if (root_.empty()) return options;
  options.alone = true;
  options.own_files = files_;
  if (options.trust == run::Trust::own) return options;
  // A repository can hold a link to the reference, or to a classmate's file.
  const auto leads_outside = [root = fs::canonical(root_)](const Path& file) {
    return !lies_in(fs::canonical(file), root);
  };
  if (leads_outside(main_))
    throw text::Error(text::printable(main_.string()) + " is a link to a file outside its folder");
  std::erase_if(options.own_files, leads_outside);
  return options;
}

// A message names a file by its place in the archive, and not by where that was unpacked.
void Submission::rethrow_as_handed_in() const {
  const auto as_handed_in = [this](std::string message) {
    for (const auto& [archive, folder] : unpacked_)
      message = text::replaced(message, folder->path().string(), text::printable(archive.string()));
    return message;
  };
  try {
    throw;
  } catch (const CompileError& error) {
    throw CompileError(path_, as_handed_in(error.log));
  } catch (const MissingTool& error) {
    throw MissingTool(as_handed_in(error.what()));
  } catch (const std::runtime_error& error) {
    throw text::Error(as_handed_in(error.what()));
  }
}

}  // namespace clove::building
