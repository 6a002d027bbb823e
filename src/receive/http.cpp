#include "receive/http.hpp"

#include <http_parser.h>

#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::receive {
namespace {

// Any web page can make the browser post to this machine, but cannot choose the Origin it sends.
bool is_extension(std::string_view origin) {
  return origin.starts_with("chrome-extension://") || origin.starts_with("moz-extension://") ||
         origin.starts_with("safari-web-extension://");
}

Reply too_large() {
  return {HTTP_STATUS_PAYLOAD_TOO_LARGE,
          fmt::format("it is larger than the limit of {} MiB", max_post_size >> 20)};
}

}  // namespace

std::string Reply::bytes() const {
  return fmt::format(
      "HTTP/1.1 {} {}\r\nContent-Type: text/plain; charset=utf-8\r\nContent-Length: {}\r\n"
      "Connection: close\r\n\r\n{}\n",
      status, http_status_str(static_cast<http_status>(status)), text.size() + 1, text);
}

// Each gets its text in as many pieces as it arrived in. A negative result stops the parser.
struct Request::Callbacks {
  static Request& of(http_parser* parser) { return *static_cast<Request*>(parser->data); }

  static int refuse(http_parser* parser, Reply reply) {
    of(parser).refusal_ = std::move(reply);
    return -1;
  }

  static int header_name(http_parser* parser, const char* piece, std::size_t size) {
    Request& request = of(parser);
    if (std::exchange(request.is_in_value_, false)) request.header_name_.clear();
    request.header_name_ += text::lower_case({piece, size});
    return 0;
  }

  static int header_value(http_parser* parser, const char* piece, std::size_t size) {
    Request& request = of(parser);
    request.is_in_value_ = true;
    if (request.header_name_ == "origin")
      request.origin_ = request.origin_.value_or("").append(piece, size);
    return 0;
  }

  static int headers_end(http_parser* parser) {
    if (const std::optional<std::string>& origin = of(parser).origin_;
        origin && !is_extension(*origin)) {
      return refuse(parser, {HTTP_STATUS_FORBIDDEN, fmt::format("it comes from a web page, {}",
                                                                text::in_quotes(*origin))});
    }
    if (parser->method != HTTP_POST)
      return refuse(parser, {HTTP_STATUS_METHOD_NOT_ALLOWED, "it is not a POST"});
    const bool has_length = (parser->flags & F_CONTENTLENGTH) != 0;
    return has_length && parser->content_length > max_post_size ? refuse(parser, too_large()) : 0;
  }

  static int body(http_parser* parser, const char* piece, std::size_t size) {
    std::string& body = of(parser).body_;
    if (body.size() + size > max_post_size) return refuse(parser, too_large());
    body.append(piece, size);
    return 0;
  }

  static int end(http_parser* parser) {
    of(parser).is_complete_ = true;
    return -1;
  }
};

Request::Request() : parser_(std::make_unique<http_parser>()) {
  http_parser_init(parser_.get(), HTTP_REQUEST);
  parser_->data = this;
}

Request::~Request() = default;

void Request::feed(std::string_view bytes) {
  if (is_complete_ || refusal_ || bytes.empty()) return;
  has_begun_ = true;
  http_parser_settings settings{};
  settings.on_header_field = Callbacks::header_name;
  settings.on_header_value = Callbacks::header_value;
  settings.on_headers_complete = Callbacks::headers_end;
  settings.on_body = Callbacks::body;
  settings.on_message_complete = Callbacks::end;
  http_parser_execute(parser_.get(), &settings, bytes.data(), bytes.size());
  const http_errno fault = HTTP_PARSER_ERRNO(parser_);
  if (fault != HPE_OK && !is_complete_ && !refusal_) {
    refusal_ = {HTTP_STATUS_BAD_REQUEST,
                fmt::format("it is not HTTP: {}", http_errno_description(fault))};
  }
}

void Request::end() {
  if (has_begun_ && !is_complete_ && !refusal_)
    refusal_ = {HTTP_STATUS_BAD_REQUEST, "it ends too early"};
}

}  // namespace clove::receive
