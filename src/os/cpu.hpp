// Choosing instructions at run time, so that one program suits every processor.
#pragma once

#ifdef __x86_64__
#define CLOVE_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#define CLOVE_AVX512                                                                   \
  __attribute__((                                                                      \
      target("avx2,bmi,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512cd,avx512dq,avx512vl," \
             "avx512vbmi,avx512vbmi2")))
#endif

namespace clove::os {

enum class Instructions { portable, avx2, avx512 };

// Setting CLOVE_PORTABLE in the environment turns the vector code off.
Instructions best_instructions();

#ifdef CLOVE_AVX2
template <class Work>
CLOVE_AVX2 __attribute__((flatten)) void run_with_avx2(const Work& work) {
  work();
}

template <class Work>
CLOVE_AVX512 __attribute__((flatten)) void run_with_avx512(const Work& work) {
  work();
}
#endif

// Runs portable code, and all that it calls, as compiled for the best instructions at hand.
template <class Work>
void run_tuned(const Work& work, [[maybe_unused]] Instructions instructions = best_instructions()) {
#ifdef CLOVE_AVX2
  if (instructions == Instructions::avx512) return run_with_avx512(work);
  if (instructions == Instructions::avx2) return run_with_avx2(work);
#endif
  work();
}

}  // namespace clove::os
