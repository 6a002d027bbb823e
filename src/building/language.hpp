// The one table of languages: the rows of languages.yaml, and those that the user adds.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "building/family.hpp"
#include "os/files.hpp"
#include "run/command_line.hpp"

namespace clove::building {

using run::operator+;
using run::Words;

// docs/languages.md describes each key of a row.
struct Language {
  std::string name;
  Words extensions;
  std::string code;  // as problem packages call it
  const Family* family = &plain_family();
  std::string variable;  // of the environment; names another tool
  Words build;           // empty if there is nothing to build
  Words retry;
  Words version;
  Words sanitize;
  bool cache = false;
  Words run;
  Words environment;
  std::vector<Path> readable;
  std::int64_t extra_memory_mib = 0;
  bool is_users = false;
  bool has_own_name = true;  // and not that of the row which it is like

  // Whether its commands are told of each source. Otherwise the main one brings in the others.
  [[nodiscard]] bool takes_all_sources() const;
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

}  // namespace clove::building
