// The one table of languages.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "os/files.hpp"

namespace clove::run {

// Lists of flags and extensions are words with spaces between.
struct Language {
  enum class Kind { native, jvm, script };

  std::string_view name;
  std::string_view code;  // as problem packages call it
  std::string_view extensions;
  Kind kind;
  const char* tool_variable;  // of the environment; names another tool
  std::string_view tool;
  std::string_view flags;
  std::string_view sanitizer_flags = {};
  std::string_view output_flags = {};  // "{out}" is a folder, to get `program` and `program.d`
  std::string_view libraries = {};
  bool takes_c = false;  // so it can be linked statically, and with the fork server
};

// Null if the extension is that of no language in the table.
const Language* language_of(const Path& source);

// "C++ (.cpp), C (.c), ...".
std::string language_list();

// The language is known, but its compiler or interpreter is not installed.
class MissingTool : public text::Error {
 public:
  using text::Error::Error;
};

// The command of the language's compiler or interpreter, starting with an absolute path.
std::vector<std::string> tool_of(const Language& language);

// Searches PATH. `purpose` finishes "cannot find NAME, which is needed ...".
std::string find_tool(const std::string& name, std::string_view purpose);

// The class that holds main(), and the one after which the compiler wants the file named.
struct JavaNames {
  std::string main_class;
  std::string file_stem;
};
JavaNames java_names(std::string_view source);

}  // namespace clove::run
