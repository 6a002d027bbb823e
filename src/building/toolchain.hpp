// Finding compilers and interpreters, and what belongs to them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "building/cache.hpp"
#include "building/language.hpp"

namespace clove::building {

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

// The words of a command, and the size and time of each program that they name.
Key files_key(const Words& tool);

// Whether the command may start another compiler tomorrow, though its own files are unchanged.
bool is_wrapper(const Words& tool);

// What a confined program must be able to read for the command to work: the programs that it names,
// and the folders in which those are installed.
std::vector<Path> installation_of(const Words& tool);

// The same for a folder that a tool calls its own.
std::vector<Path> installation_at(const Path& prefix);

// Whether a file belongs to the system or to one of these installations, and so not to the user.
bool is_installed(const Path& file, const std::vector<Path>& installations);

// What installation_of() gives, for a script, which may start the tools of any language.
std::vector<Path> installations_for_script(const Path& script);

}  // namespace clove::building
