// Zip files.
#pragma once

#include <map>
#include <vector>

#include "os/files.hpp"

namespace clove::os {

// Contents by relative path.
using Files = std::map<std::string, std::string>;

inline constexpr std::uint64_t max_unpacked_size = std::uint64_t{1} << 30;
inline constexpr std::size_t max_entries = 100'000;

// The paths of its entries, without unpacking any. A folder's ends in a slash.
std::vector<std::string> names_in(const Path& archive);

// Into an empty folder, and never outside it. Where its links lead is for the caller to check.
void unpack(const Path& archive, const Path& folder);

// The same files give the same bytes. One that starts with "#!" is executable.
void pack(const Files& files, const Path& archive);

}  // namespace clove::os
