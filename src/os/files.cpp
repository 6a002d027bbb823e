#include "os/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <memory>
#include <system_error>

#include "os/interrupt.hpp"
#include "text/encoding.hpp"

namespace clove::os {
namespace {

// A descriptor that we inherit may be non-blocking.
bool should_retry(int descriptor, short event) {
  pollfd wanted{descriptor, event, 0};
  return errno == EAGAIN && poll(&wanted, 1, -1) >= 0;
}

std::size_t read_some(int descriptor, char* buffer, std::size_t capacity, const std::string& name) {
  for (;;) {
    const ssize_t size = read(descriptor, buffer, capacity);
    if (size >= 0) return static_cast<std::size_t>(size);
    if (!should_retry(descriptor, POLLIN)) fail_system("read", name);
  }
}

}  // namespace

void fail_system(std::string_view action, const Path& path, int reason) {
  throw text::Error(fmt::format("cannot {} {}: {}", action, text::printable(path.string()),
                                std::generic_category().message(reason)));
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Descriptor open_for_reading(const Path& path) {
  Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) fail_system("read", path);
  struct stat status {};
  if (fstat(file.get(), &status) == 0 && S_ISDIR(status.st_mode)) fail_system("read", path, EISDIR);
  return file;
}

text::Stream open_stream(const Path& path) {
  const bool is_standard = path == "-";
  const auto file =
      std::make_shared<Descriptor>(is_standard ? Descriptor() : open_for_reading(path));
  const int descriptor = is_standard ? STDIN_FILENO : file->get();
  fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);  // if it is a pipe, its writer waits less often
  std::string name = is_standard ? "stdin" : path.string();
  return {name, [file, descriptor, name](char* buffer, std::size_t capacity) {
            return read_some(descriptor, buffer, capacity, name);
          }};
}

std::string read_file(const Path& path, std::size_t max_size) {
  const text::Stream stream = open_stream(path == "-" ? "./-" : path);
  std::error_code no_regular_file;
  const std::uintmax_t size = fs::file_size(path, no_regular_file);
  if (!no_regular_file && size > max_size) text::fail_too_large(stream.name, max_size);
  return text::read_all(stream, max_size, no_regular_file ? 0 : size);
}

std::string read_text(const Path& path, std::size_t max_size) {
  return text::plain_text(read_file(path, max_size));
}

void write_all(int descriptor, std::string_view bytes, const Path& name) {
  while (!bytes.empty()) {
    const ssize_t size = write(descriptor, bytes.data(), bytes.size());
    if (size >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(size));
    } else if (errno != EINTR && !should_retry(descriptor, POLLOUT)) {
      fail_system("write", name);
    }
  }
}

void write_file(const Path& path, std::string_view bytes) {
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {  // a device or a pipe is written to, never replaced
    const Descriptor device(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!device) fail_system("write", path);
    return write_all(device.get(), bytes, path);
  }
  if (exists && access(path.c_str(), W_OK) != 0) fail_system("write", path);

  static std::atomic<int> drafts = 0;
  const Path target = exists ? std::filesystem::canonical(path) : path;  // a link stays a link
  const Path draft = target.parent_path() / fmt::format(".clove-{}-{}", getpid(), drafts++);
  const SignalsHeld held;
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file) fail_system("write", path);
  try {
    if (exists) fchmod(file.get(), old.st_mode & 0777);
    write_all(file.get(), bytes, path);
    if (rename(draft.c_str(), target.c_str()) != 0) fail_system("write", path);
  } catch (const text::Error&) {
    unlink(draft.c_str());
    throw;
  }
}

}  // namespace clove::os
