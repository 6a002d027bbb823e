// Choosing instructions at run time, so that one program suits every processor.
#pragma once

#include <cstdlib>

#ifdef __x86_64__
#define CLOVE_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#endif

namespace clove::text {

// Setting CLOVE_PORTABLE in the environment turns the vector code off.
inline bool has_avx2() {
#ifdef CLOVE_AVX2
  static const bool usable = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                             std::getenv("CLOVE_PORTABLE") == nullptr;
  return usable;
#else
  return false;
#endif
}

#ifdef CLOVE_AVX2
template <class Work>
CLOVE_AVX2 __attribute__((flatten)) void run_with_avx2(const Work& work) {
  work();
}
#endif

// Runs portable code, and all that it calls, as compiled for the best instructions at hand.
template <class Work>
void run_tuned(const Work& work) {
#ifdef CLOVE_AVX2
  if (has_avx2()) return run_with_avx2(work);
#endif
  work();
}

}  // namespace clove::text
