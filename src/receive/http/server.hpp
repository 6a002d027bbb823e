// An HTTP server for the posts of a browser extension. It has a folder to itself, and includes
// nothing else of Clove, because Boost.Beast is slow to compile and each folder is one unit.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace clove::receive {

inline constexpr std::size_t max_post_size = 16 << 20;

struct Reply {
  unsigned status = 200;
  std::string text = {};  // why a request is refused
};

struct Handlers {
  std::function<Reply(std::string_view body)> answer_post;
  // Hears of each reply but 200. Anything but a post is refused, and so is a post that is too large
  // or that a web page sent. The reason may quote the request.
  std::function<void(std::string_view reason)> on_refusal;
};

class Server {
 public:
  // Listens on 127.0.0.1, or throws std::system_error. With port 0, the system picks a free one.
  Server(std::uint16_t port, Handlers handlers);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  [[nodiscard]] std::uint16_t port() const;

  // Waits a moment for bytes, and answers at most one request. A silent client holds up no other.
  void serve();

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace clove::receive
