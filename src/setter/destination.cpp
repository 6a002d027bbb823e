#include "setter/destination.hpp"

#include "os/whole_folder.hpp"
#include "text/split.hpp"

namespace clove::setter {
namespace {

bool is_zip(const Path& destination) {
  const std::string extension = text::lower_case(destination.extension().string());
  return extension == ".zip" || extension == ".kpp";
}

}  // namespace

void refuse_taken(const Path& destination) {
  if (os::is_archive(destination) && !is_zip(destination))
    throw text::Error(
        "judges take a package as a folder or a .zip file, and not as a .tar.gz file");
  (is_zip(destination) ? os::refuse_taken_file : os::refuse_taken_folder)(destination);
}

void write_package(const os::Files& files, const Path& destination,
                   const text::Observer::Message& warn) {
  Path target = fs::weakly_canonical(fs::absolute(destination));
  if (!target.has_filename()) target = target.parent_path();
  const std::string name = is_zip(destination) ? target.stem() : target.filename();
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos)
    warn("judges want a package's name to have only lower-case letters and digits");
  if (is_zip(destination) && destination.extension() != ".zip") {
    warn(fmt::format(
        "DOMjudge takes only .zip off a file's name, so it would know this problem as {}",
        text::printable(name + destination.extension().string().substr(1))));
  }
  (is_zip(destination) ? os::write_new_zip : os::write_new_folder)(files, destination);
}

}  // namespace clove::setter
