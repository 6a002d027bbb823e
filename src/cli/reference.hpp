// Shell completion and the manual page, made from the command definitions.
#pragma once

#include <string>

namespace clove::cli {

std::string bash_completion();
std::string zsh_completion();
std::string manual_page();

}  // namespace clove::cli
