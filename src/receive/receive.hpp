// Problems from the Competitive Companion browser extension, a folder each.
#pragma once

#include <cstdint>
#include <functional>

#include "os/files.hpp"
#include "text/observer.hpp"

namespace clove::receive {

// One of those that the extension posts to without being told.
inline constexpr std::uint16_t default_port = 10043;

struct Options {
  Path parent;  // of the folders; made if it is missing, and empty for the working folder
  std::uint16_t port = default_port;
  bool once = false;        // end after all the problems of one click
  Path template_file = {};  // copied into each folder; empty for none
  std::function<void(const Path&)> on_folder;
};

// A bad request gets a warning, and ends nothing. Throws os::Interrupted, between folders only.
void receive_problems(const Options& options, const text::Observer& observer);

}  // namespace clove::receive
