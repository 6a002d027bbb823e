// Reading zip and .tar.gz files, and writing zip files.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "os/files.hpp"

namespace clove::os {

// Contents by relative path.
using Files = std::map<std::string, std::string>;

// Such a file is written as an executable one.
inline bool is_script(std::string_view contents) { return contents.starts_with("#!"); }

inline constexpr std::uint64_t max_unpacked_size = std::uint64_t{1} << 30;
inline constexpr std::size_t max_entries = 100'000;

// No folder, and named .zip, .kpp, .tar.gz or .tgz in any letter case.
bool is_archive(const Path& path);

// The file's name without that ending.
std::string archive_stem(const Path& archive);

// The paths of what unpack() would make, without making it. A folder's ends in a slash.
std::vector<std::string> names_in(const Path& archive);

// Into an empty folder. Refuses an archive that is past the limits, and an entry or a link that
// leads outside it. Leaves out the folders of tools: __MACOSX, .git, venv and the like.
void unpack(const Path& archive, const Path& folder);

// As a zip file, with an entry for each folder. The same files give the same bytes.
void pack(const Files& files, const Path& archive);

}  // namespace clove::os
