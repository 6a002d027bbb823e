// What the fuzzers feed, one function for each parser. A target throws std::logic_error if a
// property fails. Inputs that once found a fault are kept in the folder of the target's name.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace clove::test {

using FuzzTarget = void (*)(std::string_view bytes);

const std::map<std::string, FuzzTarget>& fuzz_targets();

}  // namespace clove::test
