// The tests in a folder or a zip file.
#pragma once

#include <memory>

#include "judge/case.hpp"
#include "load/pairing.hpp"
#include "load/purpose.hpp"
#include "run/temp_dir.hpp"
#include "text/observer.hpp"

namespace clove::load {

// A folder, or a zip file unpacked for as long as a copy of this lives.
class Folder {
 public:
  explicit Folder(const Path& location);

  [[nodiscard]] const Path& root() const { return root_; }
  // A path below it, as the user knows it.
  [[nodiscard]] std::string shown(const Path& relative = {}) const;
  // Whoever holds this keeps the files.
  [[nodiscard]] std::shared_ptr<const void> unpacked() const { return unpacked_; }

 private:
  Path location_;
  std::shared_ptr<run::TempDir> unpacked_;
  Path root_;
};

bool is_folder_or_zip(const Path& path);

// A source that is called brute, in any letter case.
bool is_brute_force(const Path& file);

// By their paths below the folder, less what tools leave there.
struct FolderListing {
  std::vector<std::string> files;
  Pairing pairing;
};

FolderListing list_folder(const Path& folder);

struct TestFiles {
  std::vector<judge::Test> tests;   // as plain UTF-8 with LF; there may be none
  std::vector<std::string> inputs;  // of each test, below the folder
  std::vector<Path> paths;          // of all inputs and answers
};

// At any depth. Warns of whatever looks like a test, and is left out.
TestFiles tests_in(const Folder& folder, LoneInput lone_input, const text::Observer& observer);

}  // namespace clove::load
