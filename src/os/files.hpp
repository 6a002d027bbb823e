// Files and descriptors, with errors that give the action, the path and the system's reason.
#pragma once

#include <cerrno>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include "text/stream.hpp"

namespace clove {
namespace fs = std::filesystem;
using Path = fs::path;
}  // namespace clove

namespace clove::os {

// Throws "cannot <action> <path>: <reason>".
[[noreturn]] void fail_system(std::string_view action, const Path& path, int reason = errno);

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_;
};

Descriptor open_for_reading(const Path& path);

// "-" is standard input.
text::Stream open_stream(const Path& path);

// Refuses more than `max_size` bytes.
std::string read_file(const Path& path, std::size_t max_size = text::max_size_in_memory);

// The file as text::plain_text() gives it.
std::string read_text(const Path& path, std::size_t max_size = text::max_size_in_memory);

void write_all(int descriptor, std::string_view bytes, const Path& name);

// The file has its old contents or all of the new ones, whatever happens meanwhile.
void write_file(const Path& path, std::string_view bytes);

}  // namespace clove::os
