// libFuzzer's entry points. CLOVE_FUZZ_TARGET names the target.
#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.hpp"
#include "run/supervisor.hpp"

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer's signature
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  clove::run::serve_if_supervisor(*argc, *argv);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const char* const name = std::getenv("CLOVE_FUZZ_TARGET");
  static const auto target = clove::test::FuzzTarget::all().at(name != nullptr ? name : "numbers");
  target({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
