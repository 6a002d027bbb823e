#include <array>
#include <bit>
#include <numeric>

#include "numbers/number_writer.hpp"

#ifdef CLOVE_AVX2
#include "numbers/intrinsics.hpp"

// A number is spread into 15 digits, one a byte, highest first, and a space. A shuffle then moves
// its first digit to the front. Each factor is a reciprocal that is exact for values of that size.
namespace clove::numbers {
namespace {

CLOVE_AVX2 __m256i times(__m256i values, std::int64_t factor) {
  return _mm256_mul_epu32(values, _mm256_set1_epi64x(factor));
}

// Each value below 2^32 as four groups of four digits, in lanes of 16 bits.
CLOVE_AVX2 __m256i groups_of_four(__m256i values) {
  const __m256i upper = _mm256_srli_epi64(times(values, 3'518'437'209), 45);
  const __m256i top = _mm256_srli_epi64(times(upper, 3'518'437'209), 45);
  const __m256i middle = _mm256_sub_epi64(upper, times(top, 10'000));
  const __m256i bottom = _mm256_sub_epi64(values, times(upper, 10'000));
  return _mm256_or_si256(
      _mm256_slli_epi64(top, 16),
      _mm256_or_si256(_mm256_slli_epi64(middle, 32), _mm256_slli_epi64(bottom, 48)));
}

// From the pairs of digits of two numbers. The first digit is always 0, and makes way for the
// space.
CLOVE_AVX2 __m256i digits_of(__m256i pairs) {
  const __m256i tens = _mm256_mulhi_epu16(pairs, _mm256_set1_epi16(6554));
  const __m256i ones = _mm256_sub_epi16(pairs, _mm256_mullo_epi16(tens, _mm256_set1_epi16(10)));
  return _mm256_bsrli_epi128(_mm256_or_si256(tens, _mm256_slli_epi16(ones, 8)), 1);
}

// Writes the number in one half of `digits`.
template <int Half>
CLOVE_AVX2 char* put_half(char* out, __m256i digits) {
  static constexpr std::array<char, 32> places = [] {
    std::array<char, 32> all{};
    std::iota(all.begin(), all.end(), 0);
    return all;
  }();
  constexpr std::int64_t zeros = 0x30303030'30303030;
  constexpr std::int64_t zeros_and_space = 0x20303030'30303030;
  const __m256i text =
      _mm256_or_si256(digits, _mm256_setr_epi64x(zeros, zeros_and_space, zeros, zeros_and_space));
  const auto not_zero = static_cast<std::uint32_t>(
      _mm256_movemask_epi8(_mm256_cmpgt_epi8(digits, _mm256_setzero_si256())));
  // The last digit is always kept, so that 0 is written too.
  const int skipped = std::countr_zero(not_zero >> (16 * Half) | 1U << 14);
  const __m128i order = _mm_loadu_si128(reinterpret_cast<const __m128i*>(places.data() + skipped));
  _mm_storeu_si128(reinterpret_cast<__m128i*>(out),
                   _mm_shuffle_epi8(_mm256_extracti128_si256(text, Half), order));
  return out + 16 - skipped;
}

CLOVE_AVX2 __attribute__((flatten)) char* put_fours(char* out,
                                                    std::span<const std::uint64_t>& rest) {
  std::span<const std::uint64_t> numbers = rest;
  for (; numbers.size() >= 4; numbers = numbers.subspan(4)) {
    const __m256i values = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(numbers.data()));
    if (_mm256_testc_si256(_mm256_set1_epi64x(UINT32_MAX), values) == 0) break;
    const __m256i fours = groups_of_four(values);
    const __m256i hundreds =
        _mm256_srli_epi16(_mm256_mulhi_epu16(fours, _mm256_set1_epi16(5243)), 3);
    const __m256i units =
        _mm256_sub_epi16(fours, _mm256_mullo_epi16(hundreds, _mm256_set1_epi16(100)));
    const __m256i even = digits_of(_mm256_unpacklo_epi16(hundreds, units));
    const __m256i odd = digits_of(_mm256_unpackhi_epi16(hundreds, units));
    out = put_half<0>(out, even);
    out = put_half<0>(out, odd);
    out = put_half<1>(out, even);
    out = put_half<1>(out, odd);
  }
  rest = numbers;
  return out;
}

// Four numbers of three digits and a space fill 16 bytes. For each choice of those that have a
// second digit, and then of those that have a third, this is the shuffle that drops the zeros.
constexpr auto without_zeros = [] {
  std::array<std::array<char, 16>, 256> shuffles{};
  for (std::size_t longer = 0; longer < shuffles.size(); ++longer) {
    std::size_t kept = 0;
    for (std::size_t byte = 0; byte < 16; ++byte) {
      if (byte % 4 >= 2 || (longer >> (byte / 4 + (byte % 4 == 0 ? 4 : 0)) & 1) != 0)
        shuffles[longer][kept++] = static_cast<char>(byte);
    }
  }
  return shuffles;
}();

CLOVE_AVX2 char* put_without_zeros(char* out, __m128i text, std::uint8_t longer) {
  const __m128i order = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&without_zeros[longer]));
  _mm_storeu_si128(reinterpret_cast<__m128i*>(out), _mm_shuffle_epi8(text, order));
  return out + 8 + std::popcount(longer);
}

// Eight at a time, while they are below 1,000.
CLOVE_AVX2 __attribute__((flatten)) char* put_eights(char* out,
                                                     std::span<const std::uint64_t>& rest) {
  std::span<const std::uint64_t> numbers = rest;
  for (; numbers.size() >= 8; numbers = numbers.subspan(8)) {
    const auto* const both = reinterpret_cast<const __m256i*>(numbers.data());
    const __m256i first = _mm256_loadu_si256(both);
    const __m256i second = _mm256_loadu_si256(both + 1);
    const __m256i values = _mm256_permute4x64_epi64(_mm256_packus_epi32(first, second), 0xD8);
    const __m256i too_large = _mm256_or_si256(
        _mm256_andnot_si256(_mm256_set1_epi64x(1023), _mm256_or_si256(first, second)),
        _mm256_cmpgt_epi32(values, _mm256_set1_epi32(999)));
    if (_mm256_testz_si256(too_large, too_large) == 0) break;
    const __m256i hundreds = _mm256_mulhi_epu16(values, _mm256_set1_epi32(656));
    const __m256i tens = _mm256_mulhi_epu16(values, _mm256_set1_epi32(6554));
    // Each digit is moved to its byte, and ten times it is taken from the next.
    const __m256i spread = _mm256_add_epi32(
        _mm256_add_epi32(
            _mm256_madd_epi16(hundreds, _mm256_set1_epi32(1 - 10 * 256)),
            _mm256_slli_epi32(_mm256_madd_epi16(tens, _mm256_set1_epi32(1 - 10 * 256)), 8)),
        _mm256_slli_epi32(values, 16));
    const __m256i text = _mm256_or_si256(spread, _mm256_set1_epi32(0x20303030));
    const __m256i has_digit =
        _mm256_cmpgt_epi16(_mm256_packus_epi32(tens, hundreds), _mm256_setzero_si256());
    const int longer = _mm256_movemask_epi8(_mm256_packs_epi16(has_digit, has_digit));
    out = put_without_zeros(out, _mm256_castsi256_si128(text), static_cast<std::uint8_t>(longer));
    out = put_without_zeros(out, _mm256_extracti128_si256(text, 1),
                            static_cast<std::uint8_t>(longer >> 16));
  }
  rest = numbers;
  return out;
}

}  // namespace

char* format_small_with_avx2(char* out, std::span<const std::uint64_t>& numbers) {
  return put_eights(out, numbers);
}

char* format_with_avx2(char* out, std::span<const std::uint64_t>& numbers) {
  return put_fours(out, numbers);
}

}  // namespace clove::numbers

#endif
