// What a C or C++ compiler is and can do, learnt before it gets a program.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "building/compiler.hpp"

namespace clove::building {

// What the compiler says of itself under these flags. It is asked for each build, since a wrapper
// may start another compiler each time.
struct CDescription {
  std::string text;                  // empty if it says nothing that Clove understands
  std::vector<Path> header_folders;  // also those that do not exist yet

  CDescription(const Build& build, Compiler& compiler, Words flags);
};

// How it can link, from trials with an empty program. The cache keeps the answer.
struct CLinking {
  std::optional<Path> server;  // the object file that gives quick starts
  bool can_be_static = false;  // such programs start several times faster

  // Throws MissingTool if a sanitizer is wanted and cannot be linked.
  CLinking(const Build& build, Compiler& compiler);
};

// Changes whenever the server's code does.
Key c_server_key();

}  // namespace clove::building
