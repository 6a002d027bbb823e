#include "run/process/cleaner.hpp"

#include <set>

#include "run/folders.hpp"
#include "run/process/protocol.hpp"

namespace clove::run {

std::shared_ptr<const Cleaner> Cleaner::shared() {
  static const auto cleaner = std::make_shared<const Cleaner>();
  return cleaner;
}

void Cleaner::guard(const Path& folder) const { send_packet(socket(), '+' + folder.string()); }
void Cleaner::forget(const Path& folder) const { send_packet(socket(), '-' + folder.string()); }

void clean_up_after_clove() {
  std::set<std::string> folders;
  while (const std::optional<Packet> request = receive_packet(control_descriptor)) {
    if (request->bytes.starts_with('+')) {
      folders.insert(request->bytes.substr(1));
    } else {
      folders.erase(request->bytes.substr(1));
    }
  }
  for (const std::string& folder : folders) remove_folder(folder);
}

}  // namespace clove::run
