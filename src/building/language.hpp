// The one table of languages: the rows of languages.yaml, and those that the user adds.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/files.hpp"
#include "run/command_line.hpp"

namespace clove::building {

using run::operator+;
using run::Words;

// docs/languages.md describes each key of a row.
struct Language {
  // The families for which Clove does more than run the two commands.
  enum class Kind { plain, c, jvm, python };

  std::string name;
  Words extensions;
  std::string code;  // as problem packages call it
  Kind kind = Kind::plain;
  std::string variable;  // of the environment; names another tool
  Words build;           // empty if there is nothing to build
  Words sanitize;
  bool cache = false;
  Words run;
  Words environment;
  std::int64_t extra_memory_mib = 0;
  bool is_users = false;
};

// `table` with the rows of a file added. Each takes its extensions from the rows before it.
std::vector<Language> with_rows(std::vector<Language> table, const std::string& file,
                                std::string_view yaml);

std::vector<Language> built_in_languages();

// Where the user's rows are; empty if the user has no home.
Path languages_file();

// Null if the extension, in any letter case, is in no row. The first call reads the table.
const Language* language_of(const Path& source);

// "C++ (.cpp), C (.c), ...".
std::string language_list();

// The language is known, but something that it needs is not installed: its compiler, its
// interpreter or the runtime of a sanitizer.
class MissingTool : public text::Error {
 public:
  using text::Error::Error;
};

// The command of the language's compiler or interpreter, starting with an absolute path.
Words tool_of(const Language& language);

// Searches PATH. `purpose` finishes "cannot find NAME, which is needed ...".
std::string find_tool(const std::string& name, std::string_view purpose);
std::optional<Path> tool_on_path(const std::string& name);

}  // namespace clove::building
