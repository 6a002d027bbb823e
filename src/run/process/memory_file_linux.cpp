#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "run/process/memory_file.hpp"

namespace clove::run {

MemoryFile::MemoryFile() : file_(memfd_create("clove", MFD_CLOEXEC)) {
  if (!file_) os::fail_system("create", "a file in memory");
}

void MemoryFile::reset(std::string_view contents) const {
  for (std::size_t done = 0; done < contents.size();) {
    const ssize_t added =
        pwrite(descriptor(), &contents[done], contents.size() - done, static_cast<off_t>(done));
    if (added <= 0) os::fail_system("write", "a file in memory");
    done += static_cast<std::size_t>(added);
  }
  if (ftruncate(descriptor(), std::ssize(contents)) != 0 || lseek(descriptor(), 0, SEEK_SET) != 0)
    os::fail_system("write", "a file in memory");
}

std::size_t MemoryFile::size() const {
  struct stat status {};
  fstat(descriptor(), &status);
  return static_cast<std::size_t>(status.st_size);
}

std::string MemoryFile::read(std::size_t offset, std::size_t size) const {
  std::string bytes(size, '\0');
  for (std::size_t done = 0; done < size;) {
    const ssize_t added =
        pread(descriptor(), &bytes[done], size - done, static_cast<off_t>(offset + done));
    if (added <= 0) os::fail_system("read", "a file in memory");
    done += static_cast<std::size_t>(added);
  }
  return bytes;
}

}  // namespace clove::run
