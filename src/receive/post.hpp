// A problem as the Competitive Companion browser extension posts it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "receive/folder.hpp"

namespace clove::receive {

inline constexpr std::size_t max_samples = 1000;

struct Post {
  Outline problem;
  // The problems of a contest come in a post each.
  std::string batch;
  double batch_size = 1;
};

// Only `name` and `tests` are needed. Throws text::Error.
Post parse_post(std::string_view json);

}  // namespace clove::receive
