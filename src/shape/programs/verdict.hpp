#pragma once

#include <algorithm>
#include <exception>
#include <iostream>
#include <sstream>
#include <string>

#include "shape/programs/reader.hpp"

namespace clove::shape {

// Gives the exit code for standard input.
inline int verdict_of(void (*read_input)(Reader&)) {
  std::ostringstream bytes;
  bytes << std::cin.rdbuf();
  const std::string text = bytes.str();
  try {
    Reader in(text);
    read_input(in);
    in.require(in.at_end(), "expected the end of the input");
    return 42;
  } catch (const Invalid& invalid) {
    const auto breaks = std::count(text.data(), text.data() + invalid.offset, '\n');
    std::cerr << "line " << breaks + 1 << ": " << invalid.reason << '\n';
    return 43;
  } catch (const std::exception& error) {
    std::cerr << "the shape has no meaning for this input: " << error.what() << '\n';
    return 1;
  }
}

}  // namespace clove::shape
