#include "run/cache.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <set>

#include "run/supervisor.hpp"

namespace clove::run {

namespace fs = std::filesystem;

Key& Key::add(std::string_view part) {
  const auto digest_of = [](std::string_view bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return text::hexadecimal(hash.high64, 16) + text::hexadecimal(hash.low64, 16);
  };
  digest_ = digest_of(digest_ + digest_of(part));
  return *this;
}

Key& Key::add_files(const text::Path& folder) {
  const std::set<fs::path> paths{fs::recursive_directory_iterator(folder), {}};
  for (const fs::path& path : paths) {
    if (fs::is_regular_file(path))
      add(path.lexically_relative(folder).string()).add(text::read_file(path));
  }
  return *this;
}

namespace cache {
namespace {

std::optional<fs::path> root() {
  const char* const caches = std::getenv("XDG_CACHE_HOME");
  const char* const home = std::getenv("HOME");
  if (caches != nullptr && caches[0] == '/') return fs::path(caches) / "clove";
  if (home != nullptr && home[0] == '/') return fs::path(home) / ".cache/clove";
  return std::nullopt;
}

std::uintmax_t size_limit() {
  const char* const chosen = std::getenv("CLOVE_CACHE_MIB");
  return (chosen != nullptr ? std::strtoull(chosen, nullptr, 10) : 512) << 20;
}

std::uintmax_t size_of(const fs::path& folder) {
  std::uintmax_t size = 0;
  std::error_code gone;
  for (fs::recursive_directory_iterator file(folder, gone); file != end(file);
       file.increment(gone)) {
    const std::uintmax_t bytes = file->file_size(gone);
    size += 4096 + (gone ? 0 : bytes);
  }
  return size;
}

// Entries are moved into `bin` first, so that nobody sees half of one.
void trim(const fs::path& folder, const fs::path& bin) {
  std::error_code gone;
  std::set<std::pair<fs::file_time_type, fs::path>, std::greater<>> newest_first;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const fs::file_time_type used = entry.last_write_time(gone);
    const bool being_made = entry.path().filename().string().starts_with("clove-") &&
                            used > fs::file_time_type::clock::now() - std::chrono::hours(1);
    if (!being_made) newest_first.emplace(used, entry.path());
  }
  std::uintmax_t total = 0;
  for (const auto& [used, entry] : newest_first) {
    const std::uintmax_t size = size_of(entry);
    if (total + size > size_limit())
      fs::rename(entry, bin / entry.filename(), gone);
    else
      total += size;
  }
}

}  // namespace

std::optional<text::Path> find(const Key& key) {
  std::error_code missing;
  if (!root() || !fs::is_directory(*root() / key.text(), missing)) return std::nullopt;
  fs::last_write_time(*root() / key.text(), fs::file_time_type::clock::now(), missing);
  return *root() / key.text();
}

std::optional<text::Path> make(const Key& key, const std::function<bool(const text::Path&)>& fill) {
  if (!root()) return std::nullopt;
  try {
    fs::create_directories(*root());
    const Supervisor workshop(*root());
    const fs::path draft = workshop.folder() / "new";
    fs::create_directory(draft);
    if (!fill(draft)) return std::nullopt;
    std::error_code lost_a_race;
    fs::rename(*root() / key.text(), workshop.folder() / "old", lost_a_race);
    fs::rename(draft, *root() / key.text(), lost_a_race);
    trim(*root(), workshop.folder());
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
  return find(key);
}

void store(const Key& key, const text::Path& folder) {
  make(key, [&folder](const fs::path& entry) {
    fs::copy(folder, entry / "files", fs::copy_options::recursive);
    text::write_file(entry / "checksum", Key().add_files(folder).text());
    return true;
  });
}

bool fetch(const Key& key, const text::Path& folder) {
  if (const std::optional<fs::path> entry = find(key)) {
    try {
      fs::copy(*entry / "files", folder,
               fs::copy_options::recursive | fs::copy_options::overwrite_existing);
      if (Key().add_files(folder).text() == text::read_file(*entry / "checksum")) return true;
    } catch (const std::runtime_error&) {
      // Dropped or damaged meanwhile.
    }
  }
  empty_folder(folder);
  return false;
}

}  // namespace cache

}  // namespace clove::run
