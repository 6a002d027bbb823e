#include "package/glob.hpp"

#include <fnmatch.h>

#include "os/files.hpp"

namespace clove::package {

bool glob_names(std::string_view glob, const std::string& path) {
  std::string pattern;  // braces become the library's @(a|b)
  int depth = 0;
  for (const char byte : glob.substr(0, 256)) {
    depth += byte == '{' ? 1 : byte == '}' ? -1 : 0;
    if (byte == '{') pattern += '@';
    pattern += byte == '{'                ? '('
               : byte == '}'              ? ')'
               : byte == ',' && depth > 0 ? '|'
               : byte == '('              ? '?'
                                          : byte;
  }
  return fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME | FNM_EXTMATCH) == 0;
}

bool glob_matches(std::string_view glob, const std::string& path) {
  for (Path prefix = path; prefix.has_filename(); prefix = prefix.parent_path()) {
    if (glob_names(glob, prefix)) return true;
  }
  return false;
}

}  // namespace clove::package
