// How long work tells the user of what happens on the way, without knowing of a terminal.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace clove::text {

struct Observer {
  using Message = std::function<void(std::string_view)>;
  // The line is made only when it will be shown.
  using Progress = std::function<void(const std::function<std::string()>& line)>;

  Message warn = [](auto) {};        // of something skipped, or probably not meant
  Message note = [](auto) {};        // of something assumed or worked out
  Progress progress = [](auto&) {};  // may be called from any thread
};

}  // namespace clove::text
