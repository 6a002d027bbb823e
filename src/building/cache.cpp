#include "building/cache.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <set>

#include "run/folders.hpp"
#include "run/temp_dir.hpp"

namespace clove::building {

Key& Key::add(std::string_view part) {
  const auto digest_of = [](std::string_view bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
  };
  digest_ = digest_of(digest_ + digest_of(part));
  return *this;
}

Key& Key::add(const std::vector<std::string>& parts) {
  add(std::to_string(parts.size()));
  for (const std::string& part : parts) add(part);
  return *this;
}

Key& Key::add_files(const Path& folder) {
  const std::set<Path> paths{fs::recursive_directory_iterator(folder), {}};
  for (const Path& path : paths) {
    if (fs::is_regular_file(path))
      add(path.lexically_relative(folder).string()).add(os::read_file(path));
  }
  return *this;
}

namespace cache {
namespace {

std::optional<Path> root() {
  Path folder = run::user_folder("XDG_CACHE_HOME", ".cache");
  return folder.empty() ? std::nullopt : std::optional(std::move(folder));
}

std::uintmax_t size_limit() {
  const char* const chosen = std::getenv("CLOVE_CACHE_MIB");
  return (chosen != nullptr ? std::strtoull(chosen, nullptr, 10) : 512) << 20;
}

std::uintmax_t size_of(const Path& folder) {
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
void trim(const Path& folder, const Path& bin) {
  std::error_code gone;
  std::set<std::pair<fs::file_time_type, Path>, std::greater<>> newest_first;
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

std::optional<Path> find(const Key& key) {
  std::error_code missing;
  if (!root() || !fs::is_directory(*root() / key.text(), missing)) return std::nullopt;
  fs::last_write_time(*root() / key.text(), fs::file_time_type::clock::now(), missing);
  return *root() / key.text();
}

std::optional<Path> make(const Key& key, const std::function<bool(const Path&)>& fill) {
  if (!root()) return std::nullopt;
  try {
    fs::create_directories(*root());
    const run::TempDir staging(*root());
    const Path draft = staging.path() / "new";
    fs::create_directory(draft);
    if (!fill(draft)) return std::nullopt;
    std::error_code lost_a_race;
    fs::rename(*root() / key.text(), staging.path() / "old", lost_a_race);
    fs::rename(draft, *root() / key.text(), lost_a_race);
    trim(*root(), staging.path());
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
  return find(key);
}

bool has_room_for(std::uintmax_t bytes) {
  if (!root()) return false;
  std::error_code gone;
  const fs::file_time_type an_hour_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
  for (fs::directory_iterator entry(*root(), gone); entry != end(entry); entry.increment(gone)) {
    if (entry->last_write_time(gone) > an_hour_ago) bytes += size_of(*entry);
  }
  return bytes <= size_limit();
}

void store(const Key& key, const Path& folder) {
  make(key, [&folder](const Path& entry) {
    fs::copy(folder, entry / "files", fs::copy_options::recursive);
    os::write_file(entry / "checksum", Key().add_files(folder).text());
    return true;
  });
}

bool fetch(const Key& key, const Path& folder) {
  if (const std::optional<Path> entry = find(key)) {
    try {
      fs::copy(*entry / "files", folder,
               fs::copy_options::recursive | fs::copy_options::overwrite_existing);
      if (Key().add_files(folder).text() == os::read_file(*entry / "checksum")) return true;
    } catch (const std::runtime_error&) {
      // Dropped or damaged meanwhile.
    }
  }
  run::empty_folder(folder);
  return false;
}

bool fetch_or_fill(const Key& key, const Path& folder, const std::function<bool()>& fill) {
  if (fetch(key, folder)) return true;
  if (!fill()) return false;
  store(key, folder);
  return true;
}

}  // namespace cache

}  // namespace clove::building
