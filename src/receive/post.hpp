// A problem as the Competitive Companion browser extension posts it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clove::receive {

inline constexpr std::size_t max_samples = 1000;

struct Post {
  struct Sample {
    std::string input;
    std::string answer;
  };
  // Where a solution reads or writes.
  struct Channel {
    std::string type;  // "stdin", "stdout", "file" or "regex"
    std::string file_name;
  };

  std::string name;
  std::string url;
  bool is_interactive = false;
  std::optional<double> milliseconds;
  std::optional<double> megabytes;
  Channel input;
  Channel output;
  std::vector<Sample> samples;

  // The problems of a contest come in a post each.
  std::string batch;
  double batch_size = 1;
};

// Only `name` and `tests` are needed. Throws text::Error.
Post parse_post(std::string_view json);

}  // namespace clove::receive
