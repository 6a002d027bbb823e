// <bits/stdc++.h>, precompiled for GCC. That makes a build four times as quick, but takes several
// builds' time and over 100 MiB. So no build waits for it: it is made on another thread, and only
// for flags that have been used before. The process waits for that thread when it ends.
#pragma once

#include <optional>
#include <vector>

#include "building/compiler.hpp"

namespace clove::building {

struct PrecompiledHeader {
  Path folder;                // to be searched first
  std::vector<Path> headers;  // that went into it
};

// Nothing if it is not ready, if the program does not use it, or if it might differ from the
// headers themselves.
std::optional<PrecompiledHeader> precompiled_header(const Build& build, Compiler& compiler,
                                                    Words flags);

}  // namespace clove::building
