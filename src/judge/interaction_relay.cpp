#include "judge/interaction_relay.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>

namespace clove::judge {
namespace {

constexpr std::size_t most_waiting = 1 << 20;

// The end to read from, then the end to write to.
std::pair<os::Descriptor, os::Descriptor> make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) os::fail_system("create", "a pipe");
  fcntl(ends[0], F_SETPIPE_SZ, 1 << 20);
  return {os::Descriptor(ends[0]), os::Descriptor(ends[1])};
}

}  // namespace

InteractionRelay::InteractionRelay() {
  for (const Side side : {solution, interactor}) {
    Channel& channel = channels_[side];
    std::tie(channel.from, ends_[side].output) = make_pipe();
    std::tie(ends_[1 - side].input, channel.to) = make_pipe();
    fcntl(channel.to.get(), F_SETFL, O_NONBLOCK);
  }
}

void InteractionRelay::carry() {
  const auto is_open = [](const Channel& channel) { return channel.from || channel.to; };
  while (std::ranges::any_of(channels_, is_open)) {
    std::array<pollfd, 4> events{};
    bool closing = false;
    for (const Side side : {solution, interactor}) {
      const Channel& channel = channels_[side];
      events[side] = {channel.waiting.size() < most_waiting ? channel.from.get() : -1, POLLIN, 0};
      events[side + 2] = {channel.waiting.empty() ? -1 : channel.to.get(), POLLOUT, 0};
      closing |= !channel.from && channel.to;
    }
    poll(events.data(), events.size(), closing ? 1 : -1);
    for (const Side side : {solution, interactor}) {
      if (events[side].revents != 0) listen(side);
      pass_on(channels_[side]);
    }
  }
}

void InteractionRelay::listen(Side side) {
  Channel& channel = channels_[side];
  std::array<char, 1 << 16> bytes;  // NOLINT(*-member-init): too slow for each line
  const ssize_t size = read(channel.from.get(), bytes.data(), bytes.size());
  if (size > 0) {
    const std::string_view words(bytes.data(), static_cast<std::size_t>(size));
    using Speaker = Dialogue::Speaker;
    if (dialogue_.add(side == solution ? Speaker::solution : Speaker::interactor, words))
      ++exchanges_;
    channel.waiting += words;
  } else if (size == 0 || errno != EINTR) {
    channel.from = os::Descriptor();
    channel.since_closed.emplace();
  }
}

void InteractionRelay::pass_on(Channel& channel) {
  if (!channel.waiting.empty()) {
    const ssize_t size = write(channel.to.get(), channel.waiting.data(), channel.waiting.size());
    if (size >= 0) channel.waiting.erase(0, static_cast<std::size_t>(size));
    if (size < 0 && errno != EAGAIN && errno != EINTR) channel.waiting.clear();
  }
  // The verdict depends on who ended first. So the reader sees the end of its input only after the
  // writer's own end is timed, unless the writer closed its output and lives on.
  if (channel.since_closed && channel.waiting.empty() &&
      (channel.writer_ended || channel.since_closed->seconds() > 0.25)) {
    channel.to = os::Descriptor();
  }
}

}  // namespace clove::judge
