// The errors that are shown to the user as they are.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "text/strings.hpp"

namespace clove::text {

// Clove cannot do the job.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Position {
  std::int64_t line = 1;
  std::int64_t column = 1;  // in characters
};

// A text could be read, but is not what it should be. Some commands take this for a verdict.
class FormatError : public Error {
 public:
  FormatError(std::string_view file, Position at, std::string_view message)
      : Error(fmt::format("{}:{}:{}: {}", printable(file), at.line, at.column, message)),
        position(at) {}

  Position position;
};

}  // namespace clove::text
