// Writing a set of files: all of them or none, and never in place of anything.
#pragma once

#include "os/archive.hpp"

namespace clove::os {

// Both make the folders above, and throw if the place is taken. An empty folder is not.
void write_new_folder(const Files& files, const Path& folder);
void write_new_zip(const Files& files, const Path& zip);

// The same refusals, for use before a long piece of work.
void refuse_taken_folder(const Path& folder);
void refuse_taken_file(const Path& file);

}  // namespace clove::os
