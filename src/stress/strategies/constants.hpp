// The numbers, characters and strings that stand in the sources of the programs.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "run/program.hpp"

namespace clove::stress {

// Both lists are sorted, without repeats.
struct Constants {
  std::vector<std::int64_t> numbers;
  std::vector<std::string> words;

  // The language does not matter, since a few wrong finds cost only a few cases.
  void add_from_source(std::string_view source);
  // Adds nothing if the program came without its source.
  void add_from(const run::Program& program);
};

}  // namespace clove::stress
