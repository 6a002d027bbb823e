// What Clove knows of a family of languages, beyond the commands in their rows.
//
// This class itself is the plain family, which only runs those commands. Each other one is a file
// in families/, listed in families/families.hpp.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "building/source_code.hpp"
#include "os/files.hpp"

namespace clove::building {

struct Build;
struct Language;

// A local file that a source includes or imports.
struct Import {
  std::string_view text;  // in the source: the whole directive, or the module's name
  Path file;
};

// Whose the files beside a source are. A stranger's never stands in for a standard module.
enum class Neighbours { strangers, own };

class Family {
 public:
  struct Traits {
    std::string_view name;  // as a row gives it
    Syntax syntax = Syntax::braces;
    // It has #include and #line, and {source} stands for all its sources.
    bool has_preprocessor = false;
    // A sanitized build reports faults that the program does not know of.
    bool sanitizer_finds_faults = true;
    // Its entry point is a class and not a file, and `run` may have {class}.
    bool starts_a_class = false;
    // What judges run its sources with, each from its top. Empty if they are compiled.
    std::string_view interpreter = {};
  };

  explicit Family(const Traits& traits) : traits_(traits) {}
  virtual ~Family() = default;

  [[nodiscard]] const Traits& traits() const { return traits_; }

  // Why a row cannot be of this family.
  [[nodiscard]] virtual std::optional<std::string> objection_to(const Language& row) const;

  // Those of `file`, whose text is `source`. They are sought beside it and in `folders`.
  [[nodiscard]] std::vector<Import> imports(const Path& file, std::string_view source,
                                            const std::vector<Path>& folders,
                                            Neighbours neighbours = Neighbours::strangers) const {
    return find_imports(file, source, folders, neighbours);
  }

  // What a judge needs a file with this source to be called, without its extension. Empty if
  // anything will do.
  [[nodiscard]] virtual std::string required_stem(std::string_view source) const;

  // Compiles the sources, and fills in how the program is started.
  virtual void prepare(Build& build) const;

 protected:
  // The objection of a family whose languages are compiled.
  static std::optional<std::string> unless_compiled(const Language& row);

 private:
  [[nodiscard]] virtual std::vector<Import> find_imports(const Path& file, std::string_view source,
                                                         const std::vector<Path>& folders,
                                                         Neighbours neighbours) const;

  Traits traits_;
};

const Family& plain_family();

// The plain one for a file in no language.
const Family& family_of(const Path& file);

// The source, and all that it brings in directly or through others, as far as its text tells.
std::vector<Path> local_files_of(const Path& source, std::vector<Path> folders = {});

}  // namespace clove::building
