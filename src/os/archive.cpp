#include "os/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <memory>
#include <set>

#include "os/interrupt.hpp"
#include "text/split.hpp"

namespace clove::os {
namespace {

// libarchive gives and takes names in the encoding of the thread's locale.
class Utf8Names {
 public:
  Utf8Names() {
    static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    before_ = uselocale(utf8);
  }
  Utf8Names(const Utf8Names&) = delete;
  Utf8Names& operator=(const Utf8Names&) = delete;
  ~Utf8Names() { uselocale(before_); }

 private:
  locale_t before_;
};

// In lower case; empty if the name is not that of an archive.
std::string_view archive_ending(const Path& path) {
  const std::string name = text::lower_case(path.filename().string());
  for (const std::string_view ending : {".zip", ".kpp", ".tar.gz", ".tgz"}) {
    if (name.ends_with(ending)) return ending;
  }
  return {};
}

// These come along when a whole project is packed, and some hold links to the system.
bool is_in_tool_folder(const std::string& name) {
  constexpr std::array folders{"/__MACOSX/", "/.git/", "/venv/", "/.venv/", "/node_modules/"};
  return std::ranges::any_of(
      folders, [&](const char* folder) { return ('/' + name).find(folder) != std::string::npos; });
}

// One pass over the entries, which refuses whatever is unsafe or past the limits.
class ArchiveReader {
 public:
  explicit ArchiveReader(const Path& path) : path_(path), file_(open_for_reading(path)) {
    // A zip file is read by the list at its end, which alone tells links from files.
    archive_read_support_format_zip_seekable(archive_.get());
    archive_read_support_format_tar(archive_.get());
    archive_read_support_filter_gzip(archive_.get());
    if (archive_read_open_fd(archive_.get(), file_.get(), 1 << 16) != ARCHIVE_OK) {
      fail(fmt::format("not a {} archive, or a damaged one",
                       archive_ending(path).ends_with("gz") ? ".tar.gz" : "zip"));
    }
  }

  // False after the last entry.
  bool next() {
    do {
      throw_if_interrupted();
      const int status = archive_read_next_header(archive_.get(), &entry_);
      if (status == ARCHIVE_EOF) return false;
      if (status < ARCHIVE_WARN) fail("the archive is damaged");
      count_entry();
      name_ = inner_path(archive_entry_pathname(entry_));
    } while (name_.empty() || is_in_tool_folder(name_));
    return true;
  }

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const char* link_target() const { return archive_entry_symlink(entry_); }

  // Makes the entry, unless it is a symbolic link.
  void extract_into(const Path& folder) {
    const Path path = folder / name_;
    std::error_code clash;
    fs::create_directories(path.parent_path(), clash);
    if (name_.ends_with('/') || link_target() != nullptr) return;
    if (const char* const first_name = archive_entry_hardlink(entry_)) {
      fs::create_hard_link(folder / inner_path(first_name), path, clash);
      if (clash) fail_system("unpack", path_ / name_, clash.value());
      return;
    }
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0700));
    if (!file) fail_system("unpack", path_ / name_);
    std::string buffer(1 << 16, '\0');
    std::int64_t left = archive_entry_size(entry_);
    while (const auto size = archive_read_data(archive_.get(), buffer.data(), buffer.size())) {
      left -= size;
      if (size < 0 || left < 0) fail(text::printable(name_) + " is damaged or encrypted");
      write_all(file.get(), {buffer.data(), static_cast<std::size_t>(size)}, path);
    }
  }

 private:
  [[noreturn]] void fail(std::string_view message) const {
    throw text::Error(fmt::format("{}: {}", text::printable(path_.string()), message));
  }

  void count_entry() {
    size_ +=
        std::min(static_cast<std::uint64_t>(archive_entry_size(entry_)), max_unpacked_size + 1);
    if (size_ > max_unpacked_size)
      fail(fmt::format("unpacks to more than the limit of {} MiB", max_unpacked_size >> 20));
    if (++entries_ > max_entries)
      fail(fmt::format("has more than the limit of {} entries", max_entries));
  }

  // Empty for the archive's own top, which tar lists as "./".
  [[nodiscard]] std::string inner_path(const char* stated) const {
    if (stated == nullptr) fail("the name of an entry cannot be read as UTF-8");
    const std::string name = text::replaced(stated, "\\", "/");  // as some Windows tools write
    if (name.starts_with('/') || fmt::format("/{}/", name).find("/../") != std::string::npos)
      fail(fmt::format("the entry {} leads outside the package", text::printable(name)));
    const Path normal = Path(name).lexically_normal();
    return normal == "." ? "" : normal.string();
  }

  Utf8Names names_;
  Path path_;
  Descriptor file_;
  std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
  archive_entry* entry_ = nullptr;
  std::string name_;
  std::uint64_t size_ = 0;
  std::size_t entries_ = 0;
};

// Targets by name. One link may lead through another, so all are made before any is checked.
void make_links(const Files& links, const Path& archive, const Path& folder) {
  std::error_code error;
  for (const auto& [name, target] : links) {
    fs::create_symlink(target, folder / name, error);
    if (error) fail_system("unpack", archive / name, error.value());
  }
  for (const auto& [name, target] : links) {
    const Path inner = fs::relative((folder / name).parent_path() / target, folder, error);
    if (!error && *inner.begin() != "..") continue;
    throw text::Error(text::printable((archive / name).string()) +
                      ": this link leads outside the archive, or round in a circle");
  }
}

bool add_entry(archive* zip, const std::string& name, std::string_view contents) {
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                       archive_entry_free);
  archive_entry_set_pathname(entry.get(), name.c_str());
  archive_entry_set_filetype(entry.get(), name.ends_with('/') ? AE_IFDIR : AE_IFREG);
  archive_entry_set_perm(entry.get(), name.ends_with('/') || is_script(contents) ? 0755 : 0644);
  archive_entry_set_size(entry.get(), std::ssize(contents));
  return archive_write_header(zip, entry.get()) >= ARCHIVE_WARN &&
         archive_write_data(zip, contents.data(), contents.size()) == std::ssize(contents);
}

}  // namespace

bool is_archive(const Path& path) {
  std::error_code missing;
  return !archive_ending(path).empty() && !fs::is_directory(path, missing);
}

std::string archive_stem(const Path& archive) {
  const std::string name = archive.filename();
  return name.substr(0, name.size() - archive_ending(archive).size());
}

std::vector<std::string> names_in(const Path& archive) {
  std::vector<std::string> names;
  for (ArchiveReader reader(archive); reader.next();) names.push_back(reader.name());
  return names;
}

void unpack(const Path& archive, const Path& folder) {
  names_in(archive);  // so that nothing is written if there is too much
  // Links are made last, so that nothing is ever written through one.
  Files links;
  for (ArchiveReader reader(archive); reader.next();) {
    reader.extract_into(folder);
    if (const char* const target = reader.link_target()) links[reader.name()] = target;
  }
  make_links(links, archive, folder);
}

void pack(const Files& files, const Path& archive) {
  const Utf8Names names;
  const std::unique_ptr<::archive, int (*)(::archive*)> zip(archive_write_new(),
                                                            archive_write_free);
  archive_write_set_format_zip(zip.get());
  archive_write_set_options(zip.get(), "compression-level=1");
  // It is made in memory, since libarchive leaks its compressor when a write fails.
  std::string bytes;
  const auto append = [](::archive*, void* to, const void* data, std::size_t size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  archive_write_set_bytes_in_last_block(zip.get(), 1);
  bool written = archive_write_open(zip.get(), &bytes, nullptr, append, nullptr) == ARCHIVE_OK;
  // DOMjudge finds a submission of several files only by the entry of its folder.
  std::set<std::string> folders;
  for (const auto& [name, contents] : files) {
    for (std::size_t end = 0; (end = name.find('/', end + 1)) != std::string::npos;) {
      const auto [folder, is_new] = folders.insert(name.substr(0, end + 1));
      if (is_new) written = written && add_entry(zip.get(), *folder, "");
    }
    written = written && add_entry(zip.get(), name, contents);
  }
  if (!written || archive_write_close(zip.get()) != ARCHIVE_OK)
    fail_system("write", archive, archive_errno(zip.get()));
  write_file(archive, bytes);
}

}  // namespace clove::os
