#include "run/temp_dir.hpp"

#include <sys/stat.h>

#include <cstdlib>
#include <random>

#include "run/process/cleaner.hpp"

namespace clove::run {
namespace {

Path temporary_root() {
  const char* const chosen = std::getenv("TMPDIR");
  return chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
}

}  // namespace

// Unlike mkdtemp, this knows the name before there is a folder, which so is never unguarded.
TempDir::TempDir(const Path& parent) : cleaner_(Cleaner::shared()) {
  const Path root = fs::absolute(parent.empty() ? temporary_root() : parent);
  std::random_device random;
  path_ = root / fmt::format("clove-{:08x}{:08x}", random(), random());
  cleaner_->guard(path_);
  if (mkdir(path_.c_str(), S_IRWXU) == 0) return;
  const int reason = errno;
  cleaner_->forget(path_);
  os::fail_system("make a folder in", root, reason);
}

TempDir::~TempDir() {
  remove_folder(path_);
  cleaner_->forget(path_);
}

}  // namespace clove::run
