// One HTTP request, taken in as its bytes arrive.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct http_parser;

namespace clove::receive {

inline constexpr std::size_t max_post_size = 16 << 20;

struct Reply {
  int status = 200;
  std::string text = {};  // why a request is refused

  [[nodiscard]] std::string bytes() const;
};

class Request {
 public:
  Request();
  Request(const Request&) = delete;
  Request& operator=(const Request&) = delete;
  ~Request();

  // Bytes after a refusal, or after the end of the request, are ignored.
  void feed(std::string_view bytes);

  // The client has hung up.
  void end();

  // Anything but a post is refused, and so is a post that is too large or that a web page sent.
  // That shows as soon as the headers have come.
  [[nodiscard]] const std::optional<Reply>& refusal() const { return refusal_; }
  [[nodiscard]] bool is_complete() const { return is_complete_; }
  [[nodiscard]] const std::string& body() const { return body_; }

 private:
  struct Callbacks;

  std::unique_ptr<http_parser> parser_;
  std::string header_name_;
  bool is_in_value_ = false;
  std::optional<std::string> origin_;
  std::string body_;
  bool has_begun_ = false;
  bool is_complete_ = false;
  std::optional<Reply> refusal_;
};

}  // namespace clove::receive
