#include "text/stream.hpp"

#include <algorithm>

namespace clove::text {

ByteSource source_of(std::string_view text) {
  return [text](char* buffer, std::size_t capacity) mutable {
    const std::size_t size = text.copy(buffer, capacity);
    text.remove_prefix(size);
    return size;
  };
}

void fail_too_large(std::string_view name, std::size_t max_size) {
  throw Error(fmt::format("{}: larger than the limit of {} MiB", printable(name), max_size >> 20));
}

std::string read_all(const Stream& stream, std::size_t max_size) {
  std::string bytes;
  for (std::size_t step = 4096;; step = std::min<std::size_t>(step * 2, 1 << 20)) {
    const std::size_t old_size = bytes.size();
    bytes.resize(old_size + step);
    bytes.resize(old_size + stream.source(bytes.data() + old_size, step));
    if (bytes.size() == old_size) return bytes;
    if (bytes.size() > max_size) fail_too_large(stream.name, max_size);
  }
}

}  // namespace clove::text
