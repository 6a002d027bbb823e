// Carries what a solution and an interactor say to each other, and remembers the end of it.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>

#include "judge/dialogue.hpp"
#include "os/files.hpp"
#include "os/stopwatch.hpp"

namespace clove::judge {

class InteractionRelay {
 public:
  enum Side : std::size_t { solution, interactor };

  // What one side reads from and writes to. Each is given out once.
  struct Ends {
    os::Descriptor input;
    os::Descriptor output;
  };

  InteractionRelay();

  Ends take_ends(Side side) { return std::move(ends_[side]); }

  // Returns when both sides have closed their outputs. What nobody is left to read is dropped, so
  // neither side is ever killed for writing.
  void carry();

  // For another thread to call when a side's end has been timed.
  void note_end(Side side) { channels_[side].writer_ended = true; }

  // How often the speaker has changed.
  [[nodiscard]] const std::atomic<std::uint64_t>& exchanges() const { return exchanges_; }

  [[nodiscard]] const Dialogue& dialogue() const { return dialogue_; }

 private:
  // What one side says.
  struct Channel {
    os::Descriptor from;
    os::Descriptor to;
    std::string waiting;
    std::atomic<bool> writer_ended = false;
    std::optional<os::Stopwatch> since_closed;
  };

  void listen(Side side);
  static void pass_on(Channel& channel);

  std::array<Ends, 2> ends_;
  std::array<Channel, 2> channels_;
  Dialogue dialogue_;
  std::atomic<std::uint64_t> exchanges_ = 0;
};

}  // namespace clove::judge
