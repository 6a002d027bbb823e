// Names that every judge takes. The format counts a file with any other name as absent.
#pragma once

#include "os/archive.hpp"

namespace clove::setter {

// ASCII letters and digits, with "_" or "-" between them. Never empty.
std::string portable_word(std::string_view name);

// `folder`, `stem` made portable and `extension`, with a number if `files` has that name already.
std::string free_name(const os::Files& files, std::string_view folder, std::string_view stem,
                      std::string_view extension);

}  // namespace clove::setter
