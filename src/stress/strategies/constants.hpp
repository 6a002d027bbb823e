// The numbers, characters and strings that stand in the sources of the programs.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "building/source_code.hpp"
#include "run/program.hpp"

namespace clove::stress {

// Both lists are sorted, without repeats.
struct Constants {
  std::vector<std::int64_t> numbers;
  std::vector<std::string> words;

  void add_from_source(std::string_view source, building::Syntax syntax);
  // Adds nothing if the program came without its source.
  void add_from(const run::Program& program);
};

}  // namespace clove::stress
