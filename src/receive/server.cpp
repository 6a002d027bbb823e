#include "receive/server.hpp"

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <span>
#include <vector>

namespace clove::receive {
namespace {

constexpr int most_connections = 64;
constexpr int wait_in_milliseconds = 200;  // so that a signal just before the wait is not missed

}  // namespace

Server::Server(std::uint16_t port)
    : listener_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  address.sin_port = htons(port);
  socklen_t size = sizeof address;
  auto* const generic = reinterpret_cast<sockaddr*>(&address);
  // Otherwise the port would stay busy for a minute after the last receiver ended.
  const int reuse = 1;
  if (!listener_ ||
      setsockopt(listener_.get(), SOL_SOCKET, SO_REUSEADDR, &reuse, sizeof reuse) != 0 ||
      bind(listener_.get(), generic, size) != 0 || listen(listener_.get(), most_connections) != 0 ||
      getsockname(listener_.get(), generic, &size) != 0) {
    if (errno != EADDRINUSE) os::fail_system("listen on port", std::to_string(port));
    throw text::Error(
        fmt::format("port {} is busy: end the program that listens on it, or give another with "
                    "--port and add that to the custom ports in Competitive Companion's options",
                    port));
  }
  port_ = ntohs(address.sin_port);
}

void Server::serve(const Handler& handle) {
  std::vector<pollfd> watched{{listener_.get(), POLLIN, 0}};
  for (const Connection& connection : connections_)
    watched.push_back({connection.socket.get(), POLLIN, 0});
  if (poll(watched.data(), watched.size(), wait_in_milliseconds) <= 0) return;

  auto connection = connections_.begin();
  for (const pollfd& event : std::span(watched).subspan(1)) {
    if (event.revents != 0) {
      // It goes to the back, so that each gets its turn.
      connections_.splice(connections_.end(), connections_, connection);
      if (!connection->take_bytes(handle)) connections_.pop_back();
      return;
    }
    ++connection;
  }
  accept_connection();
}

bool Server::Connection::take_bytes(const Handler& handle) {
  std::array<char, 1 << 16> buffer{};
  const ssize_t size = recv(socket.get(), buffer.data(), buffer.size(), 0);
  if (size > 0) {
    request.feed({buffer.data(), static_cast<std::size_t>(size)});
  } else {
    request.end();
  }
  if (!is_answered && (request.is_complete() || request.refusal())) {
    // The extension hangs up after half a second, so a reply that cannot be sent is no fault. The
    // socket stays open, because closing it with bytes unread would throw the reply away.
    const std::string reply = handle(request).bytes();
    send(socket.get(), reply.data(), reply.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    shutdown(socket.get(), SHUT_WR);
    is_answered = true;
  }
  return size > 0;
}

void Server::accept_connection() {
  os::Descriptor socket(accept4(listener_.get(), nullptr, nullptr, SOCK_CLOEXEC));
  if (!socket) return;  // the client has gone already
  // Browsers open connections that they never use.
  if (connections_.size() == most_connections) connections_.pop_front();
  connections_.emplace_back().socket = std::move(socket);
}

}  // namespace clove::receive
