#include "run/folders.hpp"

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <memory>

namespace clove::run {
namespace {

// A program can nest folders deeper than any path reaches. Those are moved up to `top`, and false
// says that there is more to do.
bool empty_within_reach(const Path& folder, const Path& top) {
  if (access(folder.c_str(), R_OK | W_OK | X_OK) != 0) chmod(folder.c_str(), S_IRWXU);
  if (folder.native().size() > top.native().size() + 1024) {
    std::string higher = top / "XXXXXX";
    return mkdtemp(higher.data()) == nullptr || rename(folder.c_str(), higher.c_str()) != 0;
  }
  bool is_done = true;
  for (const std::string& name : names_in(folder)) {
    const Path path = folder / name;
    if (unlink(path.c_str()) == 0 || errno != EISDIR) continue;
    is_done = empty_within_reach(path, top) && is_done;
    rmdir(path.c_str());
  }
  return is_done;
}

}  // namespace

Path user_folder(const char* variable, std::string_view usual) {
  const char* const chosen = std::getenv(variable);
  const char* const home = std::getenv("HOME");
  if (chosen != nullptr && chosen[0] == '/') return Path(chosen) / "clove";
  if (home != nullptr && home[0] == '/') return Path(home) / usual / "clove";
  return {};
}

// A search may call these two for each case, so they make few system calls.
std::vector<std::string> names_in(const Path& folder) {
  std::vector<std::string> names;
  const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(folder.c_str()), closedir);
  while (const dirent* const entry = listing ? readdir(listing.get()) : nullptr) {
    const std::string_view name = entry->d_name;
    if (name != "." && name != "..") names.emplace_back(name);
  }
  std::ranges::sort(names);
  return names;
}

void empty_folder(const Path& folder) {
  while (!empty_within_reach(folder, folder)) {
  }
}

void remove_folder(const Path& folder) {
  empty_folder(folder);
  rmdir(folder.c_str());
}

}  // namespace clove::run
