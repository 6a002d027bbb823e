// Connections from this machine, each of which brings one request.
#pragma once

#include <cstdint>
#include <functional>
#include <list>

#include "os/files.hpp"
#include "receive/http.hpp"

namespace clove::receive {

class Server {
 public:
  // Called with a request that is complete or refused.
  using Handler = std::function<Reply(const Request&)>;

  // Listens on 127.0.0.1. With port 0, the system picks a free one.
  explicit Server(std::uint16_t port);

  [[nodiscard]] std::uint16_t port() const { return port_; }

  // Waits a moment for bytes, and answers at most one request. A silent client holds up no other.
  void serve(const Handler& handle);

 private:
  struct Connection {
    os::Descriptor socket;
    Request request;
    bool is_answered = false;

    // False once the client has hung up.
    bool take_bytes(const Handler& handle);
  };

  void accept_connection();

  os::Descriptor listener_;
  std::uint16_t port_;
  std::list<Connection> connections_;  // the longest silent first
};

}  // namespace clove::receive
