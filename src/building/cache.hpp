// The user's cache of builds: folders by key, each appearing and vanishing whole.
//
// It only saves time. If it is missing, read-only, full or damaged, nothing is found or stored.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "os/files.hpp"

namespace clove::building {

// A 128-bit digest of a series of texts.
class Key {
 public:
  Key& add(std::string_view part);
  Key& add(const std::vector<std::string>& parts);
  // The names and contents of all files below `folder`.
  Key& add_files(const Path& folder);
  [[nodiscard]] const std::string& text() const { return digest_; }

 private:
  std::string digest_;
};

namespace cache {

// The entry's folder, for use in place. It can vanish at any time.
std::optional<Path> find(const Key& key);

// Stores what fill() puts in an empty folder, unless it returns false. Then drops the entries that
// have gone unused longest, down to the size limit.
std::optional<Path> make(const Key& key, const std::function<bool(const Path&)>& fill);

// Whether a new entry of this size would push out none that was used in the last hour.
bool has_room_for(std::uintmax_t bytes);

// These two keep a checksum with the files. After a failed fetch, `folder` is empty.
void store(const Key& key, const Path& folder);
bool fetch(const Key& key, const Path& folder);

// Fetches, or else stores what fill() puts in `folder`. False if fill() returns that.
bool fetch_or_fill(const Key& key, const Path& folder, const std::function<bool()>& fill);

}  // namespace cache

}  // namespace clove::building
