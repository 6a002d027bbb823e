// The problem folder that a post becomes.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "os/files.hpp"
#include "receive/post.hpp"

namespace clove::receive {

struct Folder {
  std::string name;                          // "a-theatre-square" for "A. Theatre Square"
  std::map<std::string, std::string> files;  // samples, clove.yaml and perhaps input.shape
  std::vector<std::string> warnings;         // of what was left out, and why
};

Folder folder_for(const Post& post);

// Makes the folder under `parent`, whole or not at all, and gives its path. If its name is taken,
// "-2" is added, or "-3", and so on.
Path write_folder(const Folder& folder, const Path& parent);

}  // namespace clove::receive
