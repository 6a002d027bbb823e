#include "run/process/protocol.hpp"

#include <sys/socket.h>

#include <array>
#include <cstring>

namespace clove::run {
namespace {

struct alignas(cmsghdr) ControlSpace {
  std::array<char, CMSG_SPACE(4 * sizeof(int))> bytes{};
};

template <class Call>
ssize_t despite_signals(Call call) {
  ssize_t result = call();
  while (result < 0 && errno == EINTR) result = call();
  return result;
}

}  // namespace

std::string encode(const Launch& launch) {
  std::string bytes =
      fmt::format("{}{}{}{}{}{}{}{}{}{}", launch.stack_bytes, '\0', launch.file_bytes, '\0',
                  launch.cpu_seconds, '\0', launch.directory, '\0', launch.command.size(), '\0');
  for (const std::string& word : launch.command) bytes.append(word) += '\0';
  for (const std::string& setting : launch.environment) bytes.append(setting) += '\0';
  return bytes;
}

Launch decode_launch(std::string_view bytes) {
  const auto next = [&bytes] {
    std::string word(bytes.substr(0, bytes.find('\0')));
    bytes.remove_prefix(word.size() + 1);
    return word;
  };
  Launch launch;
  launch.stack_bytes = std::stoull(next());
  launch.file_bytes = std::stoull(next());
  launch.cpu_seconds = std::stoull(next());
  launch.directory = next();
  for (auto words = std::stoull(next()); words > 0; --words) launch.command.push_back(next());
  while (!bytes.empty()) launch.environment.push_back(next());
  return launch;
}

std::pair<os::Descriptor, os::Descriptor> make_socket_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    os::fail_system("create", "a socket");
  }
  return {os::Descriptor(ends[0]), os::Descriptor(ends[1])};
}

bool send_packet(int socket, std::string_view bytes, std::span<const int> descriptors) {
  iovec data{const_cast<char*>(bytes.data()), bytes.size()};
  ControlSpace control;
  msghdr message{};
  message.msg_iov = &data;
  message.msg_iovlen = 1;
  if (!descriptors.empty()) {
    message.msg_control = control.bytes.data();
    message.msg_controllen = CMSG_SPACE(descriptors.size_bytes());
    cmsghdr* const header = CMSG_FIRSTHDR(&message);
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    header->cmsg_len = CMSG_LEN(descriptors.size_bytes());
    std::memcpy(CMSG_DATA(header), descriptors.data(), descriptors.size_bytes());
  }
  return despite_signals([&] { return sendmsg(socket, &message, MSG_NOSIGNAL); }) >= 0;
}

std::optional<Packet> receive_packet(int socket) {
  const ssize_t size =
      despite_signals([&] { return recv(socket, nullptr, 0, MSG_PEEK | MSG_TRUNC); });
  if (size <= 0) return std::nullopt;
  Packet packet{std::string(static_cast<std::size_t>(size), '\0'), {}};
  iovec data{packet.bytes.data(), packet.bytes.size()};
  ControlSpace control;
  msghdr message{};
  message.msg_iov = &data;
  message.msg_iovlen = 1;
  message.msg_control = control.bytes.data();
  message.msg_controllen = control.bytes.size();
  if (recvmsg(socket, &message, MSG_CMSG_CLOEXEC) != size) return std::nullopt;
  if (const cmsghdr* const header = CMSG_FIRSTHDR(&message)) {
    std::vector<int> numbers((header->cmsg_len - CMSG_LEN(0)) / sizeof(int));
    std::memcpy(numbers.data(), CMSG_DATA(header), numbers.size() * sizeof(int));
    for (const int number : numbers) packet.descriptors.emplace_back(number);
  }
  return packet;
}

std::optional<ExitReport> receive_report(int socket) {
  ExitReport report;
  const ssize_t size = despite_signals([&] { return recv(socket, &report, sizeof report, 0); });
  return size == sizeof report ? std::optional(report) : std::nullopt;
}

}  // namespace clove::run
