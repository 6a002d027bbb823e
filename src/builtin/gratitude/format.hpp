// The input of gratitude.
#pragma once

#include <clove/gratitude.hpp>

#include "numbers/token_reader.hpp"

namespace clove::builtin::gratitude {

struct Limits {
  std::int64_t people;
  std::int64_t presses;
};

inline constexpr Limits contest_limits{1000, 1000};
inline constexpr Limits library_limits{clove::gratitude::max_people, clove::gratitude::max_presses};

template <class List>
struct Input {
  std::int64_t people;
  List presses;
};

template <class Reader>
auto read_input(Reader&& reader, const Limits& limits) {
  const std::int64_t people = reader.number({"the number of people", 2, limits.people});
  const std::int64_t count = reader.number({"the number of presses", 1, limits.presses});
  reader.end_line();
  auto presses = reader.list(count, {"press", 1, people});
  reader.end_line();
  reader.end_input();
  return Input<decltype(presses)>{people, std::move(presses)};
}

}  // namespace clove::builtin::gratitude
