#include "setter/destination.hpp"

#include <fcntl.h>

#include "os/interrupt.hpp"
#include "run/temp_dir.hpp"
#include "text/split.hpp"

namespace clove::setter {
namespace {

bool is_archive(const Path& destination) {
  const std::string extension = text::lower_case(destination.extension().string());
  return extension == ".zip" || extension == ".kpp";
}

bool is_existing_folder(const Path& destination) {
  return !is_archive(destination) && fs::is_directory(destination);
}

void write_folder(const os::Files& files, const Path& folder) {
  for (const auto& [name, contents] : files) {
    os::throw_if_interrupted();
    fs::create_directories((folder / name).parent_path());
    os::write_file(folder / name, contents);
    if (!contents.starts_with("#!")) continue;
    fs::permissions(folder / name,
                    fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add);
  }
}

void move_without_replacing(const Path& from, const Path& to) {
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return;
  // Some file systems lack that flag.
  if (errno != EINVAL || fs::exists(to) || rename(from.c_str(), to.c_str()) != 0)
    os::fail_system("write", to);
}

}  // namespace

void refuse_taken(const Path& destination) {
  if (destination.empty()) throw text::Error("DIR is empty; write . for this folder");
  const bool into_folder = is_existing_folder(destination);
  if (into_folder ? !fs::is_empty(destination) : fs::exists(fs::symlink_status(destination))) {
    throw text::Error(fmt::format("{}{}; nothing was written",
                                  text::printable(destination.string()),
                                  into_folder ? " has files in it" : " exists"));
  }
}

void write_package(const os::Files& files, const Path& destination,
                   const text::Observer::Message& warn) {
  refuse_taken(destination);
  const bool into_folder = is_existing_folder(destination);
  Path target = fs::weakly_canonical(fs::absolute(destination));
  if (!target.has_filename()) target = target.parent_path();
  const std::string name = is_archive(destination) ? target.stem() : target.filename();
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos)
    warn("judges want a package's name to have only lower-case letters and digits");
  std::error_code error;
  if (fs::create_directories(target.parent_path(), error); error)
    os::fail_system("write", destination, error.value());

  // A draft on the same file system, which goes away whatever happens to us.
  const run::TempDir staging(into_folder ? target : target.parent_path());
  const Path draft = staging.path() / target.filename();
  if (is_archive(destination)) {
    os::pack(files, draft);
  } else {
    write_folder(files, draft);
  }
  os::throw_if_interrupted();
  if (!into_folder) return move_without_replacing(draft, target);
  for (const Path& part : std::vector<Path>(fs::directory_iterator(draft), {}))
    move_without_replacing(part, target / part.filename());
}

}  // namespace clove::setter
