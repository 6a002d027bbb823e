#include "receive/receive.hpp"

#include <unistd.h>

#include <map>
#include <system_error>

#include "os/interrupt.hpp"
#include "receive/folder.hpp"
#include "receive/http/server.hpp"
#include "receive/post.hpp"

namespace clove::receive {
namespace {

// A fault shows now, and not after the user has clicked.
void prepare(const Options& options) {
  if (!options.template_file.empty()) os::open_for_reading(options.template_file);
  const Path parent = options.parent.empty() ? "." : options.parent;
  std::error_code fault;
  fs::create_directories(parent, fault);
  if (fault) os::fail_system("make", parent, fault.value());
  if (access(parent.c_str(), W_OK) != 0) os::fail_system("write in", parent);
}

class Receiver {
 public:
  Receiver(const Options& options, const text::Observer& observer)
      : options_(options), observer_(observer) {}

  [[nodiscard]] bool has_whole_batch() const { return has_whole_batch_; }

  Reply answer(std::string_view body) {
    Post post;
    try {
      post = parse_post(body);
    } catch (const text::Error& error) {
      return {400, error.what()};
    }
    keep(post.problem);
    has_whole_batch_ |= ++posts_by_batch_[post.batch] >= post.batch_size;
    return {};
  }

 private:
  void keep(const Outline& problem) const {
    Folder folder = folder_for(problem);
    add_guessed_shape(problem, folder);
    add_template(options_.template_file, folder);
    options_.on_folder(write_folder(folder, options_.parent, observer_));
  }

  const Options& options_;
  const text::Observer& observer_;
  std::map<std::string, int> posts_by_batch_;
  bool has_whole_batch_ = false;
};

Server server_for(Receiver& receiver, std::uint16_t port, const text::Observer& observer) {
  try {
    return {port,
            {.answer_post = [&receiver](std::string_view body) { return receiver.answer(body); },
             .on_refusal =
                 [&observer](std::string_view reason) {
                   observer.warn("refused a request: " + text::printable(reason));
                 }}};
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::address_in_use)
      os::fail_system("listen on port", std::to_string(port), error.code().value());
    throw text::Error(
        fmt::format("port {} is busy: end the program that listens on it, or give another with "
                    "--port and add that to the custom ports in Competitive Companion's options",
                    port));
  }
}

}  // namespace

void receive_problems(const Options& options, const text::Observer& observer) {
  os::catch_interrupts();
  Receiver receiver(options, observer);
  Server server = server_for(receiver, options.port, observer);
  prepare(options);
  observer.note(fmt::format(
      "listening on 127.0.0.1:{}; click Competitive Companion's plus on a problem or a contest",
      server.port()));
  observer.note(
      "the extension sends no statement, so each shape is a guess from the samples; for an exact "
      "one, paste the statement into statement.txt in the problem's folder");
  while (!options.once || !receiver.has_whole_batch()) {
    os::throw_if_interrupted();
    server.serve();
  }
}

}  // namespace clove::receive
