// A new problem folder: samples, limits and a shape, under a name that is safe.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "os/archive.hpp"
#include "text/observer.hpp"

namespace clove::receive {

// What a problem's page tells. Any part may be missing.
struct Outline {
  struct Sample {
    std::string input;
    std::string answer;
  };

  std::string name = {};
  std::string url = {};
  bool is_interactive = false;
  std::optional<double> seconds = {};
  std::optional<double> megabytes = {};
  // The files that a solution uses in place of the standard streams; empty if the name is unknown.
  std::optional<std::string> input_file = {};
  std::optional<std::string> output_file = {};
  std::vector<Sample> samples = {};
};

struct Folder {
  std::string name;                   // "a-theatre-square" for "A. Theatre Square"
  os::Files files;                    // clove.yaml, 1.in, 1.ans and so on
  std::vector<std::string> warnings;  // of what was left out, and why
};

// With clove.yaml and the samples.
Folder folder_for(const Outline& problem);

// An input.shape that is guessed from the samples alone, or else a warning.
void add_guessed_shape(const Outline& problem, Folder& folder);

// A copy of the user's own starting file, if the path is not empty.
void add_template(const Path& file, Folder& folder);

// Makes the folder under `parent`, whole or not at all, and gives its path. If its name is taken,
// "-2" is added, or "-3", and so on. The observer hears of that, and of the folder's warnings.
Path write_folder(const Folder& folder, const Path& parent, const text::Observer& observer);

}  // namespace clove::receive
