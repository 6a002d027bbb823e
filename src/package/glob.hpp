// The patterns by which submissions.yaml names submissions, tests and groups.
#pragma once

#include <string>
#include <string_view>

namespace clove::package {

// "*" within a name, and "{a,b}".
bool glob_names(std::string_view glob, const std::string& path);
// The same, or it names a folder that `path` is in.
bool glob_matches(std::string_view glob, const std::string& path);

}  // namespace clove::package
