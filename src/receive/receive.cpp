#include "receive/receive.hpp"

#include <unistd.h>

#include <map>

#include "os/interrupt.hpp"
#include "receive/folder.hpp"
#include "receive/server.hpp"

namespace clove::receive {
namespace {

// A fault shows now, and not after the user has clicked.
void prepare(const Path& parent) {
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

  Reply answer(const Request& request) {
    if (const std::optional<Reply>& refusal = request.refusal()) return refused(*refusal);
    Post post;
    try {
      post = parse_post(request.body());
    } catch (const text::Error& error) {
      return refused({400, error.what()});
    }
    keep(post);
    has_whole_batch_ |= ++posts_by_batch_[post.batch] >= post.batch_size;
    return {};
  }

 private:
  [[nodiscard]] Reply refused(Reply reply) const {
    observer_.warn(fmt::format("refused a request: {}", reply.text));
    return reply;
  }

  void keep(const Post& post) const {
    const Folder folder = folder_for(post);
    const Path path = write_folder(folder, options_.parent);
    options_.on_folder(path);
    const std::string shown = text::printable(path.string());
    if (path.filename() != folder.name)
      observer_.note(
          fmt::format("{}: {} was there already, and is left as it was", shown, folder.name));
    for (const std::string& warning : folder.warnings)
      observer_.warn(fmt::format("{}: {}", shown, warning));
  }

  const Options& options_;
  const text::Observer& observer_;
  std::map<std::string, int> posts_by_batch_;
  bool has_whole_batch_ = false;
};

}  // namespace

void receive_problems(const Options& options, const text::Observer& observer) {
  os::catch_interrupts();
  Server server(options.port);
  prepare(options.parent.empty() ? "." : options.parent);
  observer.note(fmt::format(
      "listening on 127.0.0.1:{}; click Competitive Companion's plus on a problem or a contest",
      server.port()));
  Receiver receiver(options, observer);
  while (!options.once || !receiver.has_whole_batch()) {
    os::throw_if_interrupted();
    server.serve([&receiver](const Request& request) { return receiver.answer(request); });
  }
}

}  // namespace clove::receive
