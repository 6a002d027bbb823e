#include <bit>

#include "numbers/number_writer.hpp"

#ifdef CLOVE_AVX512
#include "numbers/intrinsics.hpp"

// A number is multiplied by 10 and spread into 4, 8 or 16 digits, one a byte, highest first. The
// last, which is 0, becomes the space. One instruction then squeezes the leading zeros out of
// several numbers at once. Each factor is a reciprocal that is exact for values of that size.
namespace clove::numbers {
namespace {

// The digits of each value below 10^4, in lanes of 32 bits.
CLOVE_AVX512 __m512i spread_four(__m512i fours) {
  const __m512i hundreds = _mm512_srli_epi16(_mm512_mulhi_epu16(fours, _mm512_set1_epi16(5243)), 3);
  const __m512i rest =
      _mm512_sub_epi16(fours, _mm512_mullo_epi16(hundreds, _mm512_set1_epi16(100)));
  const __m512i pairs = _mm512_or_si512(hundreds, _mm512_slli_epi32(rest, 16));
  const __m512i tens = _mm512_mulhi_epu16(pairs, _mm512_set1_epi16(6554));
  const __m512i ones = _mm512_sub_epi16(pairs, _mm512_mullo_epi16(tens, _mm512_set1_epi16(10)));
  return _mm512_or_si512(tens, _mm512_slli_epi16(ones, 8));
}

// The digits of each value below 10^8, in lanes of 64 bits.
CLOVE_AVX512 __m512i spread_eight(__m512i values) {
  const __m512i upper =
      _mm512_srli_epi64(_mm512_mul_epu32(values, _mm512_set1_epi64(109'951'163)), 40);
  const __m512i lower =
      _mm512_sub_epi64(values, _mm512_mul_epu32(upper, _mm512_set1_epi64(10'000)));
  return spread_four(_mm512_or_si512(upper, _mm512_slli_epi64(lower, 32)));
}

// In each lane of 64 bits, only the bytes of the leading zeros stay 0.
CLOVE_AVX512 __m512i from_first_digit(__m512i digits) {
  return _mm512_or_si512(digits, _mm512_sub_epi64(_mm512_setzero_si512(), digits));
}

struct Digits {
  __m512i text;
  __m512i kept;  // not 0 in the bytes that are to be written
};

// For sixteen values below 1000. The last digit is always kept, so that 0 is written too.
CLOVE_AVX512 Digits three_digits_and_space(__m512i first, __m512i second) {
  const __m512i lower_halves =
      _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
  const __m512i values = _mm512_permutex2var_epi32(first, lower_halves, second);
  const __m512i digits = spread_four(_mm512_mullo_epi16(values, _mm512_set1_epi32(10)));
  const __m512i needed = _mm512_or_si512(digits, _mm512_set1_epi32(1 << 16));
  return {_mm512_or_si512(digits, _mm512_set1_epi32(0x20303030)),
          _mm512_or_si512(needed, _mm512_sub_epi32(_mm512_setzero_si512(), needed))};
}

// The same, for eight values below 10^7.
CLOVE_AVX512 Digits seven_digits_and_space(__m512i values) {
  const __m512i digits = spread_eight(_mm512_mul_epu32(values, _mm512_set1_epi64(10)));
  return {_mm512_or_si512(digits, _mm512_set1_epi64(0x20303030'30303030)),
          from_first_digit(_mm512_or_si512(digits, _mm512_set1_epi64(std::int64_t{1} << 48)))};
}

CLOVE_AVX512 char* put_kept(char* out, Digits digits) {
  const std::uint64_t kept = _mm512_test_epi8_mask(digits.kept, digits.kept);
  _mm512_storeu_si512(out, _mm512_maskz_compress_epi8(kept, digits.text));
  return out + std::popcount(kept);
}

// For values below 10^15, which a double holds exactly. Half a unit keeps the quotient of each
// further from a whole number than rounding can move it.
CLOVE_AVX512 char* put_fifteen_digits(char* out, __m512i values) {
  const __m512d centred = _mm512_add_pd(_mm512_cvtepu64_pd(values), _mm512_set1_pd(0.5));
  const __m512i upper = _mm512_cvttpd_epu64(_mm512_mul_pd(centred, _mm512_set1_pd(1e-7)));
  Digits low = seven_digits_and_space(
      _mm512_sub_epi64(values, _mm512_mul_epu32(upper, _mm512_set1_epi64(10'000'000))));
  low.kept = _mm512_mask_set1_epi64(low.kept, _mm512_test_epi64_mask(upper, upper), -1);
  const __m512i digits = spread_eight(upper);
  const Digits high{_mm512_or_si512(digits, _mm512_set1_epi8('0')), from_first_digit(digits)};
  const __m512i first = _mm512_setr_epi64(0, 8, 1, 9, 2, 10, 3, 11);
  const __m512i second = _mm512_setr_epi64(4, 12, 5, 13, 6, 14, 7, 15);
  out = put_kept(out, {_mm512_permutex2var_epi64(high.text, first, low.text),
                       _mm512_permutex2var_epi64(high.kept, first, low.kept)});
  return put_kept(out, {_mm512_permutex2var_epi64(high.text, second, low.text),
                        _mm512_permutex2var_epi64(high.kept, second, low.kept)});
}

CLOVE_AVX512 bool all_below(__m512i values, std::int64_t bound) {
  return _mm512_cmpge_epu64_mask(values, _mm512_set1_epi64(bound)) == 0;
}

CLOVE_AVX512 __attribute__((flatten)) char* put_vectors(char* out,
                                                        std::span<const std::uint64_t>& rest) {
  std::span<const std::uint64_t> numbers = rest;
  for (; numbers.size() >= 16; numbers = numbers.subspan(16)) {
    const __m512i first = _mm512_loadu_si512(numbers.data());
    const __m512i second = _mm512_loadu_si512(numbers.data() + 8);
    const __m512i larger = _mm512_max_epu64(first, second);
    if (all_below(larger, 1000)) {
      out = put_kept(out, three_digits_and_space(first, second));
    } else if (all_below(larger, 10'000'000)) {
      out = put_kept(put_kept(out, seven_digits_and_space(first)), seven_digits_and_space(second));
    } else if (all_below(larger, 1'000'000'000'000'000)) {
      out = put_fifteen_digits(put_fifteen_digits(out, first), second);
    } else {
      break;
    }
  }
  rest = numbers;
  return out;
}

}  // namespace

char* format_with_avx512(char* out, std::span<const std::uint64_t>& numbers) {
  return put_vectors(out, numbers);
}

}  // namespace clove::numbers

#endif
