// The list of the families that a row can name.
#pragma once

#include <vector>

#include "building/family.hpp"

namespace clove::building {

const Family& c_family();
const Family& go_family();
const Family& java_family();
const Family& python_family();
const Family& rust_family();

inline std::vector<const Family*> families() {
  return {&plain_family(), &c_family(),      &go_family(),
          &java_family(),  &python_family(), &rust_family()};
}

}  // namespace clove::building
