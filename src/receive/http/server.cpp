#include "receive/http/server.hpp"

#include <fmt/format.h>

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <chrono>
#include <deque>
#include <optional>
#include <system_error>
#include <utility>

namespace clove::receive {
namespace {

namespace http = boost::beast::http;
using boost::asio::ip::tcp;
using ErrorCode = boost::system::error_code;

constexpr std::size_t most_connections = 64;
constexpr std::uint32_t max_header_size = 80 << 10;     // other servers on localhost leave cookies
constexpr std::chrono::milliseconds longest_wait(200);  // so that a signal is soon noticed

// Any web page can make the browser post to this machine, but cannot choose the Origin it sends.
bool is_extension(std::string_view origin) {
  return origin.starts_with("chrome-extension://") || origin.starts_with("moz-extension://") ||
         origin.starts_with("safari-web-extension://");
}

std::optional<Reply> refusal_of(const http::request_header<>& header) {
  for (const auto& field : header) {
    const std::string_view value = field.value();
    if (field.name() == http::field::origin && !is_extension(value))
      return Reply{403, fmt::format(R"(it comes from a web page, "{}")", value.substr(0, 100))};
  }
  if (header.method() != http::verb::post) return Reply{405, "it is not a POST"};
  return std::nullopt;
}

Reply refusal_of(const ErrorCode& error) {
  if (error == http::error::body_limit)
    return {413, fmt::format("it is larger than the limit of {} MiB", max_post_size >> 20)};
  if (error == http::error::partial_message) return {400, "it ends too early"};
  return {400, "it is not HTTP: " + error.message()};
}

}  // namespace

// Brings one request. It lives for as long as it waits for bytes.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, const Handlers& handlers)
      : socket_(std::move(socket)), handlers_(handlers) {
    parser_.header_limit(max_header_size);
    parser_.body_limit(max_post_size);
  }

  void read() {
    http::async_read_some(
        socket_, buffer_, parser_,
        [self = shared_from_this()](const ErrorCode& error, std::size_t) { self->on_read(error); });
  }

  void close() {
    ErrorCode ignored;
    socket_.close(ignored);
  }

 private:
  void on_read(const ErrorCode& error) {
    if (!socket_.is_open() || !parser_.got_some()) return;  // browsers open some and never use them
    if (error) return send(refusal_of(error));
    if (parser_.is_header_done()) {
      if (const std::optional<Reply> refusal = refusal_of(parser_.get().base()))
        return send(*refusal);
    }
    if (parser_.is_done()) return send(handlers_.answer_post(parser_.get().body()));
    read();
  }

  void send(const Reply& reply) {
    if (reply.status != 200) handlers_.on_refusal(reply.text);
    http::response<http::string_body> response;
    response.result(reply.status);
    response.set(http::field::content_type, "text/plain; charset=utf-8");
    response.keep_alive(false);
    response.body() = reply.text + '\n';
    response.prepare_payload();
    // The extension hangs up after half a second, so a reply that cannot be sent is no fault.
    ErrorCode ignored;
    http::write(socket_, response, ignored);
    socket_.shutdown(tcp::socket::shutdown_send, ignored);
    drain();
  }

  // Closing a socket with bytes unread would throw the reply away.
  void drain() {
    socket_.async_read_some(boost::asio::buffer(unwanted_),
                            [self = shared_from_this()](const ErrorCode& error, std::size_t) {
                              if (!error) self->drain();
                            });
  }

  tcp::socket socket_;
  const Handlers& handlers_;
  boost::beast::flat_buffer buffer_{2 * std::size_t{max_header_size}};
  http::request_parser<http::string_body> parser_;
  std::array<char, 1 << 16> unwanted_{};
};

class Server::Listener {
 public:
  Listener(std::uint16_t port, Handlers handlers)
      : handlers_(std::move(handlers)),
        acceptor_(events_, {boost::asio::ip::address_v4::loopback(), port}) {
    accept();
  }

  [[nodiscard]] std::uint16_t port() const { return acceptor_.local_endpoint().port(); }
  void serve() { events_.run_one_for(longest_wait); }

 private:
  void accept() {
    acceptor_.async_accept([this](const ErrorCode& error, tcp::socket socket) {
      if (!error) add(std::move(socket));
      accept();
    });
  }

  // The oldest connection makes room, so that silent ones cannot use up the descriptors.
  void add(tcp::socket socket) {
    std::erase_if(connections_, [](const auto& connection) { return connection.expired(); });
    if (connections_.size() == most_connections) {
      connections_.front().lock()->close();
      connections_.pop_front();
    }
    const auto connection = std::make_shared<Connection>(std::move(socket), handlers_);
    connections_.push_back(connection);
    connection->read();
  }

  Handlers handlers_;
  boost::asio::io_context events_;
  tcp::acceptor acceptor_;
  std::deque<std::weak_ptr<Connection>> connections_;
};

Server::Server(std::uint16_t port, Handlers handlers) {
  try {
    listener_ = std::make_unique<Listener>(port, std::move(handlers));
  } catch (const boost::system::system_error& error) {
    throw std::system_error(error.code().value(), std::generic_category());
  }
}

Server::~Server() = default;

std::uint16_t Server::port() const { return listener_->port(); }

void Server::serve() { listener_->serve(); }

}  // namespace clove::receive
