// What Clove and a supervisor process say to each other, one packet at a time.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "os/files.hpp"
#include "run/process/confinement.hpp"

namespace clove::run {

// The descriptor on which a supervisor or a server listens.
inline constexpr int control_descriptor = 3;

struct Launch {
  std::vector<std::string> command;  // the first word is a path
  std::vector<std::string>
      environment;  // NAME=value, on top of those it inherits; the first counts
  std::string directory;
  std::uint64_t stack_bytes = 0;
  std::uint64_t file_bytes = 0;
  std::uint64_t cpu_seconds = 0;
  Confinement confinement = {};
};

// Servers send this too, as seven 64-bit integers. One that resets gives its time and memory so
// far.
struct ExitReport {
  std::int64_t status = 0;  // as from wait()
  std::int64_t microseconds = 0;
  std::int64_t memory_kib = 0;
  std::int64_t left_children = 0;
  std::int64_t launch_error = 0;     // an errno
  std::int64_t ended_at = 0;         // on the steady clock
  std::int64_t opened_no_files = 0;  // so the working folder is as it was
  std::array<char, 256> refused{};   // as Result::refused; only a supervisor sends it
};

// Asks to end the program in hand. It means nothing if that has just ended by itself.
inline constexpr std::string_view stop_request = "stop";

std::string encode(const Launch& launch);
Launch decode_launch(std::string_view bytes);

struct Packet {
  std::string bytes;
  std::vector<os::Descriptor> descriptors;
};

std::pair<os::Descriptor, os::Descriptor> make_socket_pair();

// False, or nothing, if the other side has gone.
bool send_packet(int socket, std::string_view bytes, std::span<const int> descriptors = {});
std::optional<Packet> receive_packet(int socket);
std::optional<ExitReport> receive_report(int socket);

}  // namespace clove::run
