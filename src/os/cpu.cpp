#include "os/cpu.hpp"

#include <cstdlib>

namespace clove::os {

Instructions best_instructions() {
  static const Instructions best = [] {
#ifdef CLOVE_AVX2
    if (std::getenv("CLOVE_PORTABLE") == nullptr && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("bmi2")) {
      // Every processor with VBMI2 has the other parts of AVX-512 that we use.
      return __builtin_cpu_supports("avx512vbmi2") ? Instructions::avx512 : Instructions::avx2;
    }
#endif
    return Instructions::portable;
  }();
  return best;
}

}  // namespace clove::os
