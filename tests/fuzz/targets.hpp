// What the fuzzers feed, one function for each parser. A target throws std::logic_error if a
// property fails. Inputs that once found a fault are kept in the folder of the target's name.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "text/error.hpp"

namespace clove::test {

// Making one at namespace scope adds it to all().
struct FuzzTarget {
  using Function = void (*)(std::string_view bytes);

  FuzzTarget(const char* name, Function function) { all()[name] = function; }

  static std::map<std::string, Function>& all() {
    static std::map<std::string, Function> targets;
    return targets;
  }
};

inline void require(bool holds, std::string_view what) {
  if (!holds) throw std::logic_error(std::string(what));
}

// Bad input may be refused, in words that are safe for a terminal.
template <class Work>
bool succeeds(Work work) {
  try {
    work();
    return true;
  } catch (const text::Error& error) {
    require(text::printable(error.what(), "\n") == error.what(), "a message has control codes");
    return false;
  }
}

inline std::pair<std::string_view, std::string_view> halves_of(std::string_view bytes) {
  const std::size_t cut = std::min(bytes.find("\n---\n"), bytes.size());
  return {bytes.substr(0, cut), bytes.substr(std::min(cut + 5, bytes.size()))};
}

}  // namespace clove::test
