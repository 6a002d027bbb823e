#pragma once

#include <initializer_list>
#include <string>
#include <utility>

#include "shape/programs/reader.hpp"

namespace clove::shape {

inline Number among(const Reader& in, const std::string& name, const Number& value,
                    std::initializer_list<std::pair<Number, Number>> ranges) {
  for (const auto& [low, high] : ranges) {
    if (low <= value && value <= high) return value;
  }
  in.fail(name + " is in none of its ranges");
}

}  // namespace clove::shape
