#include "os/whole_folder.hpp"

#include <fcntl.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

#include "os/interrupt.hpp"

namespace clove::os {
namespace {

// A hidden folder on the file system of the target, so that a rename can finish the work.
class Drafts {
 public:
  Drafts(const Path& parent, const Path& target) {
    std::error_code error;
    if (fs::create_directories(parent, error); error) fail_system("write", target, error.value());
    std::string name = parent / ".clove-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) fail_system("write", target);
    folder_ = name;
  }
  Drafts(const Drafts&) = delete;
  Drafts& operator=(const Drafts&) = delete;
  ~Drafts() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
  }

  [[nodiscard]] const Path& path() const { return folder_; }

 private:
  SignalsHeld held_;
  Path folder_;
};

// Absolute, through any links, and with no slash at its end.
Path resolved(const Path& path) {
  const Path target = fs::weakly_canonical(fs::absolute(path));
  return target.has_filename() ? target : target.parent_path();
}

void write_files(const Files& files, const Path& folder) {
  fs::create_directory(folder);
  for (const auto& [name, contents] : files) {
    fs::create_directories((folder / name).parent_path());
    write_file(folder / name, contents);
    if (!is_script(contents)) continue;
    fs::permissions(folder / name,
                    fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add);
  }
}

void move_without_replacing(const Path& from, const Path& to) {
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return;
  // Some file systems lack that flag.
  if (errno != EINVAL || fs::exists(to) || rename(from.c_str(), to.c_str()) != 0)
    fail_system("write", to);
}

[[noreturn]] void fail_taken(const Path& path, std::string_view how) {
  throw text::Error(fmt::format("{} {}; nothing was written", text::printable(path.string()), how));
}

}  // namespace

void refuse_taken_file(const Path& file) {
  if (fs::exists(fs::symlink_status(file))) fail_taken(file, "exists");
}

void refuse_taken_folder(const Path& folder) {
  if (folder.empty()) throw text::Error("the folder's name is empty; write . for this folder");
  if (!fs::is_directory(folder)) return refuse_taken_file(folder);
  if (!fs::is_empty(folder)) fail_taken(folder, "has files in it");
}

void write_new_folder(const Files& files, const Path& folder) {
  refuse_taken_folder(folder);
  const Path target = resolved(folder);
  // An empty folder is filled and not replaced, since a shell may stand in it.
  const bool exists = fs::is_directory(target);
  const Drafts drafts(exists ? target : target.parent_path(), folder);
  const Path draft = drafts.path() / target.filename();
  write_files(files, draft);
  if (!exists) return move_without_replacing(draft, target);
  for (const Path& part : std::vector<Path>(fs::directory_iterator(draft), {}))
    move_without_replacing(part, target / part.filename());
}

void write_new_zip(const Files& files, const Path& zip) {
  refuse_taken_file(zip);
  const Path target = resolved(zip);
  const Drafts drafts(target.parent_path(), zip);
  const Path draft = drafts.path() / target.filename();
  pack(files, draft);
  move_without_replacing(draft, target);
}

}  // namespace clove::os
