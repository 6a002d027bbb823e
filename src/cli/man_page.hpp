#pragma once

#include <string>

namespace clove::cli {

// Made from the command definitions.
std::string manual_page();

}  // namespace clove::cli
