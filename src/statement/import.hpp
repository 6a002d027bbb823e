// The problem folder that a statement becomes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "receive/folder.hpp"

namespace clove::statement {

struct Import {
  receive::Folder folder;          // the statement, its samples, clove.yaml and input.shape
  std::vector<std::string> notes;  // what was taken, and the doubts
};

// Throws text::Error if the text has neither a sample nor a section on the input.
Import import_of(std::string_view bytes);

}  // namespace clove::statement
