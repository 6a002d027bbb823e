#include <fcntl.h>
#include <fmt/format.h>
#include <sys/ioctl.h>
#include <sys/statvfs.h>

#include <cstring>

#include "run/process/system.hpp"

namespace clove::run {

std::string signal_text(int signal) {
  const char* const name = sigabbrev_np(signal);
  if (name == nullptr) return fmt::format("signal {}", signal);
  return fmt::format("SIG{} ({})", name, sigdescr_np(signal));
}

bool is_on_noexec_mount(const Path& file) {
  struct statvfs mount {};
  return statvfs(file.c_str(), &mount) == 0 && (mount.f_flag & ST_NOEXEC) != 0;
}

os::Descriptor other_side_of(const os::Descriptor& terminal) {
  return os::Descriptor(ioctl(terminal.get(), TIOCGPTPEER, O_RDWR | O_NOCTTY | O_CLOEXEC));
}

}  // namespace clove::run
