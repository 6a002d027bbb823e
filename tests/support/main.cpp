#include <gtest/gtest.h>

#include "run/supervisor.hpp"

int main(int argc, char** argv) {
  clove::run::serve_if_supervisor(argc, argv);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
