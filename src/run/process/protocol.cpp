#include "run/process/protocol.hpp"

#include <sys/socket.h>

#include <array>
#include <cstddef>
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

// Both ends are the same program, so a number travels as its bytes.
struct Encoder {
  std::string bytes;

  template <class Number>
  void operator()(const Number& number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
  }
  void operator()(const std::string& word) {
    (*this)(word.size());
    bytes += word;
  }
  void operator()(const std::vector<std::string>& words) {
    (*this)(words.size());
    for (const std::string& word : words) (*this)(word);
  }
};

struct Decoder {
  std::string_view bytes;

  template <class Number>
  void operator()(Number& number) {
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(&number), sizeof number));
  }
  void operator()(std::string& word) {
    word.resize(size());
    bytes.remove_prefix(bytes.copy(word.data(), word.size()));
  }
  void operator()(std::vector<std::string>& words) {
    words.resize(size());
    for (std::string& word : words) (*this)(word);
  }
  std::size_t size() {
    std::size_t number = 0;
    (*this)(number);
    return number;
  }
};

void for_each_field(auto& launch, auto& coder) {
  const auto code = [&coder](auto&... fields) { (coder(fields), ...); };
  code(launch.command, launch.environment, launch.directory, launch.stack_bytes, launch.file_bytes,
       launch.cpu_seconds);
  auto& confinement = launch.confinement;
  code(confinement.landlock_version, confinement.trust, confinement.readable, confinement.writable,
       confinement.probes_sockets, confinement.filter);
}

}  // namespace

std::string encode(const Launch& launch) {
  Encoder encoder;
  for_each_field(launch, encoder);
  return std::move(encoder.bytes);
}

Launch decode_launch(std::string_view bytes) {
  Launch launch;
  Decoder decoder{bytes};
  for_each_field(launch, decoder);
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
  if (size != sizeof report && size != offsetof(ExitReport, refused)) return std::nullopt;
  report.refused.back() = '\0';
  return report;
}

}  // namespace clove::run
