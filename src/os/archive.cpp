#include "os/archive.hpp"

#include <fcntl.h>
#include <minizip/unzip.h>
#include <minizip/zip.h>
#include <sys/stat.h>

#include <algorithm>
#include <memory>

#include "os/interrupt.hpp"
#include "text/split.hpp"

namespace clove::os {
namespace {

class Unpacker {
 public:
  explicit Unpacker(const Path& archive)
      : name_(archive), zip_(unzOpen64(archive.c_str()), unzClose) {
    if (!zip_) fail("not a zip archive, or a damaged one");
  }

  // Refuses an archive that is past the limits.
  std::vector<std::string> names() {
    std::uint64_t size = 0;
    std::vector<std::string> names;
    for_each_entry([&](const std::string& name, const unz_file_info64& entry) {
      size += std::min<std::uint64_t>(entry.uncompressed_size, max_unpacked_size + 1);
      if (size > max_unpacked_size)
        fail(fmt::format("unpacks to more than the limit of {} MiB", max_unpacked_size >> 20));
      if (names.size() == max_entries)
        fail(fmt::format("has more than the limit of {} entries", max_entries));
      names.push_back(name);
    });
    return names;
  }

  void unpack_into(const Path& folder) {
    names();  // so that nothing is written if there is too much
    // Links are made last, so that nothing is ever written through one.
    std::map<std::string, std::string> links;
    for_each_entry([&](const std::string& name, const unz_file_info64& entry) {
      std::error_code clash;
      fs::create_directories((folder / name).parent_path(), clash);
      if (name.ends_with('/')) return;
      if (S_ISLNK(entry.external_fa >> 16)) {
        if (entry.uncompressed_size > 4096) fail("has a damaged link " + text::printable(name));
        return read_entry(name, [&](std::string_view part) { links[name] += part; });
      }
      const Descriptor file(
          open((folder / name).c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0700));
      if (!file) fail_system("unpack", name_ / name);
      read_entry(name, [&](std::string_view part) { write_all(file.get(), part, folder / name); });
    });
    for (const auto& [name, target] : links) {
      std::error_code clash;
      fs::create_symlink(target, folder / name, clash);
      if (clash) fail(fmt::format("the link {} clashes with another entry", text::printable(name)));
    }
  }

 private:
  [[noreturn]] void fail(std::string_view message) const {
    throw text::Error(fmt::format("{}: {}", text::printable(name_.string()), message));
  }

  template <class Visit>
  void for_each_entry(Visit visit) {
    int status = unzGoToFirstFile(zip_.get());
    for (; status == UNZ_OK; status = unzGoToNextFile(zip_.get())) {
      throw_if_interrupted();
      unz_file_info64 entry{};
      std::string name(1024, '\0');
      if (unzGetCurrentFileInfo64(zip_.get(), &entry, name.data(), name.size(), nullptr, 0, nullptr,
                                  0) != UNZ_OK ||
          entry.size_filename >= name.size()) {
        break;
      }
      // Some Windows tools write backslashes.
      name = text::replaced(name.substr(0, name.find('\0')), "\\", "/");
      if (name.starts_with('/') || fmt::format("/{}/", name).find("/../") != std::string::npos) {
        fail(fmt::format("the entry {} leads outside the package", text::printable(name)));
      }
      visit(name, entry);
    }
    if (status != UNZ_END_OF_LIST_OF_FILE) fail("the archive is damaged");
  }

  // The library stops at the size that the entry states, and then checks its checksum.
  template <class Take>
  void read_entry(const std::string& name, Take take) {
    int size = unzOpenCurrentFile(zip_.get());
    std::string buffer(1 << 16, '\0');
    while (size >= 0 && (size = unzReadCurrentFile(zip_.get(), buffer.data(), 1 << 16)) > 0) {
      take({buffer.data(), static_cast<std::size_t>(size)});
    }
    if (size < 0 || unzCloseCurrentFile(zip_.get()) != UNZ_OK)
      fail(text::printable(name) + " is damaged or encrypted");
  }

  Path name_;
  std::unique_ptr<void, int (*)(unzFile)> zip_;
};

}  // namespace

std::vector<std::string> names_in(const Path& archive) {
  open_for_reading(archive);
  return Unpacker(archive).names();
}

void unpack(const Path& archive, const Path& folder) {
  open_for_reading(archive);
  Unpacker(archive).unpack_into(folder);
}

void pack(const Files& files, const Path& archive) {
  zipFile zip = zipOpen64(archive.c_str(), APPEND_STATUS_CREATE);
  bool written = zip != nullptr;
  constexpr unsigned made_on_unix = 3 << 8;  // only then do the modes count
  zip_fileinfo entry{};
  entry.dosDate = 1 << 21 | 1 << 16;  // 1 January 1980, the format's first day
  for (const auto& [name, contents] : files) {
    entry.external_fa = (contents.starts_with("#!") ? 0100755UL : 0100644UL) << 16;
    written = written &&
              zipOpenNewFileInZip4(zip, name.c_str(), &entry, nullptr, 0, nullptr, 0, nullptr,
                                   Z_DEFLATED, Z_BEST_SPEED, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                                   Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix, 0) == ZIP_OK &&
              zipWriteInFileInZip(zip, contents.data(), static_cast<unsigned>(contents.size())) ==
                  ZIP_OK &&
              zipCloseFileInZip(zip) == ZIP_OK;
  }
  if (zipClose(zip, nullptr) != ZIP_OK || !written) fail_system("write", archive);
}

}  // namespace clove::os
