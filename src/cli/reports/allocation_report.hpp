#pragma once

#include "allocation/allocation.hpp"

namespace clove::cli {

void print_as_json(const allocation::Allocation& result);

}  // namespace clove::cli
