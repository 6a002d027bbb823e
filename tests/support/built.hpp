// Building and running programs inside the test's own process.
#pragma once

#include "building/builder.hpp"
#include "run/runner.hpp"
#include "support/judging.hpp"

namespace clove::test {

class Building : public Judging {
 protected:
  [[nodiscard]] run::Program built(std::string_view name,
                                   const building::BuildOptions& options = {}) const {
    return building::build(path(name), options);
  }
};

}  // namespace clove::test
