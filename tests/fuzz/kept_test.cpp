#include "fuzz/targets.hpp"
#include "support/shell.hpp"

namespace clove::test {
namespace {

TEST(Fuzz, KeptInputsPass) {
  for (const auto& [name, target] : FuzzTarget::all()) {
    int inputs = 0;
    for (const Path& file : std::filesystem::directory_iterator(source_path("tests/fuzz") / name)) {
      EXPECT_NO_THROW(target(os::read_file(file))) << file;
      ++inputs;
    }
    EXPECT_GT(inputs, 0) << name;
  }
}

}  // namespace
}  // namespace clove::test
