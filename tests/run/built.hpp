// Building and running programs inside the test's own process.
#pragma once

#include "run/builder.hpp"
#include "run/runner.hpp"
#include "support/judging.hpp"

namespace clove::test {

class Building : public Judging {
 protected:
  [[nodiscard]] run::Program built(std::string_view name,
                                   const run::BuildOptions& options = {}) const {
    setenv("XDG_CACHE_HOME", CLOVE_BINARY_DIR "/tests/cache", 1);
    return run::build(path(name), options);
  }
};

}  // namespace clove::test
