#include <gtest/gtest.h>

#include <cstdlib>

#include "run/supervisor.hpp"

int main(int argc, char** argv) {
  clove::run::serve_if_supervisor(argc, argv);
  setenv("XDG_CACHE_HOME", CLOVE_BINARY_DIR "/tests/cache", 1);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
