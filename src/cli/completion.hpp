// Shell completion, made from the command definitions.
#pragma once

#include <string>

namespace clove::cli {

std::string bash_completion();
std::string zsh_completion();

}  // namespace clove::cli
