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

std::string read_all(const Stream& stream, std::size_t max_size, std::size_t expected_size) {
  std::string bytes(expected_size + 4096, '\0');
  std::size_t size = 0;
  while (const std::size_t added = stream.source(bytes.data() + size, bytes.size() - size)) {
    size += added;
    if (size > max_size) fail_too_large(stream.name, max_size);
    if (size == bytes.size()) bytes.resize(size + std::min<std::size_t>(size, 1 << 20));
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace clove::text
