// Which modules a Python source imports, and which files those are.
#pragma once

#include <vector>

#include "building/family.hpp"

namespace clove::building {

// Each file beside the source, in `folders` or in a folder that it adds to sys.path, that has the
// name of a module which it imports. Import::text is the first part of that name.
std::vector<Import> python_imports(const Path& file, std::string_view source,
                                   std::vector<Path> folders);

// Whether `module` defines a function or class that the source takes from a module of its name.
bool uses_definition_from(std::string_view source, const Import& module);

}  // namespace clove::building
