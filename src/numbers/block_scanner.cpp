#include "numbers/block_scanner.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "text/strings.hpp"

#ifdef CLOVE_AVX2
#include "numbers/intrinsics.hpp"
#endif

namespace clove::numbers {
namespace {

Scan scan_portably(std::string_view block, std::int64_t* numbers) {
  Scan scan;
  for (const char* at = block.data(); at != block.data() + block.size(); ++at) {
    const char* const start = at;
    std::uint64_t value = 0;
    for (; text::is_digit(*at); ++at) value = value * 10 + static_cast<std::uint64_t>(*at - '0');
    if (!text::is_space(*at) || at - start > 19 || value > INT64_MAX) return {};
    scan.line_ends += *at == '\r' || (*at == '\n' && at[-1] != '\r');
    if (at == start) continue;
    const std::int64_t number = numbers[scan.count++] = static_cast<std::int64_t>(value);
    scan.least = std::min(scan.least, number);
    scan.most = std::max(scan.most, number);
  }
  scan.plain = true;
  return scan;
}

#ifdef CLOVE_AVX2

// The block is taken in stretches, so that the ends of the numbers stay in the fastest cache.
constexpr std::size_t stretch = 4096;

CLOVE_AVX2 __m256i load(const void* at) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(at));
}

CLOVE_AVX2 __m256i within(__m256i bytes, char low, char high) {
  const __m256i shifted = _mm256_add_epi8(bytes, _mm256_set1_epi8(static_cast<char>(127 - high)));
  return _mm256_cmpgt_epi8(shifted, _mm256_set1_epi8(static_cast<char>(126 - high + low)));
}

CLOVE_AVX2 std::uint64_t bits_of(__m256i first, __m256i second) {
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(first)) |
         std::uint64_t{static_cast<std::uint32_t>(_mm256_movemask_epi8(second))} << 32;
}

// The 16 bytes before each of two places, last byte first. Digits become 0..9, spaces negative.
CLOVE_AVX2 __m256i digits_before(const char* first, const char* second) {
  const __m256i bytes = _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(second - 16),
                                            reinterpret_cast<const __m128i*>(first - 16));
  const __m256i reverse = _mm256_broadcastsi128_si256(
      _mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
  return _mm256_sub_epi8(_mm256_shuffle_epi8(bytes, reverse), _mm256_set1_epi8('0'));
}

// Each lane holds 8 bytes of one number, lowest digit first. Gives the value of those before the
// first space, in the lanes that are `open`, and closes the lanes that had a space.
CLOVE_AVX2 __m256i take_eight_digits(__m256i digits, __m256i& open) {
  const __m256i zero = _mm256_setzero_si256();
  const __m256i spaces = _mm256_cmpgt_epi8(zero, digits);
  const __m256i before_space = _mm256_andnot_si256(spaces, _mm256_add_epi64(spaces, open));
  digits = _mm256_and_si256(_mm256_and_si256(digits, open), before_space);
  open = _mm256_and_si256(open, _mm256_cmpeq_epi64(spaces, zero));
  const __m256i pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
  const __m256i fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1));
  const __m256i upper = _mm256_mul_epu32(_mm256_srli_epi64(fours, 32), _mm256_set1_epi64x(10'000));
  return _mm256_add_epi64(_mm256_blend_epi32(fours, zero, 0xAA), upper);
}

class VectorScanner {
 public:
  CLOVE_AVX2 VectorScanner()
      : expected_(_mm256_set1_epi8(-1)),
        least_(_mm256_set1_epi64x(INT64_MAX)),
        most_(_mm256_setzero_si256()) {}

  CLOVE_AVX2 Scan scan(std::string_view block, std::int64_t* numbers, bool with_avx512) {
    std::array<std::uint16_t, stretch / 2 + scan_margin> ends;  // NOLINT(*-member-init): too slow
    Scan scan;
    for (std::size_t start = 0; start < block.size(); start += stretch) {
      const char* const text = block.data() + start;
      const std::size_t size = std::min(stretch, block.size() - start);
      const std::size_t count =
          with_avx512 ? compress_ends(text, size, ends.data()) : find_ends(text, size, ends.data());
      if (count == 0) continue;
      std::fill_n(&ends[count], 3, ends[count - 1]);
      for (std::size_t i = 0; i < count; i += 4)
        convert_four(text, &ends[i], numbers + scan.count + i);
      scan.count += count;
    }
    if (_mm256_movemask_epi8(expected_) != -1) return {};
    for (int lane = 0; lane < 4; ++lane) {
      scan.least = std::min<std::int64_t>(scan.least, least_[lane]);
      scan.most = std::max<std::int64_t>(scan.most, most_[lane]);
    }
    scan.line_ends = line_ends_;
    scan.plain = true;
    return scan;
  }

 private:
  // Notes where each number ends, 64 bytes at a time.
  CLOVE_AVX2 std::size_t find_ends(const char* text, std::size_t size, std::uint16_t* ends) {
    const std::uint16_t* const first = ends;
    for (std::size_t at = 0; at < size; at += 64) {
      const __m256i left = load(text + at);
      const __m256i right = load(text + at + 32);
      const std::uint64_t digits = bits_of(digits_in(left), digits_in(right));
      const __m256i lowest = _mm256_min_epu8(left, right);
      if (_mm256_movemask_epi8(_mm256_cmpgt_epi8(_mm256_set1_epi8(' '), lowest)) != 0) {
        count_line_ends(text + at);
      }
      std::uint64_t after_digit = ~digits & (digits << 1 | ended_in_digit_);
      ended_in_digit_ = digits >> 63;
      volatile std::uint16_t* out = ends;  // or GCC packs the stores into a slower vector
      ends += std::popcount(after_digit);
      do {  // eight at a time: a few wasted stores cost less than a mispredicted branch
#pragma GCC unroll 8
        for (int i = 0; i < 8; ++i, after_digit &= after_digit - 1) {
          *out++ = static_cast<std::uint16_t>(at + _tzcnt_u64(after_digit));
        }
      } while (after_digit != 0);
    }
    return static_cast<std::size_t>(ends - first);
  }

  // The same, where one instruction turns a mask into a list of places.
  CLOVE_AVX512 std::size_t compress_ends(const char* text, std::size_t size, std::uint16_t* ends) {
    static constexpr std::array<char, 64> places = [] {
      std::array<char, 64> all{};
      std::iota(all.begin(), all.end(), 0);
      return all;
    }();
    std::size_t count = 0;
    std::uint64_t carry = ended_in_digit_;
    for (std::size_t at = 0; at < size; at += 64) {
      const __m512i bytes = _mm512_loadu_si512(text + at);
      const std::uint64_t digits = _mm512_cmplt_epu8_mask(
          _mm512_sub_epi8(bytes, _mm512_set1_epi8('0')), _mm512_set1_epi8(10));
      if (~(digits | _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8(' '))) != 0) {
        digits_in(load(text + at));
        digits_in(load(text + at + 32));
        count_line_ends(text + at);
      }
      const std::uint64_t after_digit = ~digits & (digits << 1 | carry);
      carry = digits >> 63;
      const __m512i found =
          _mm512_maskz_compress_epi8(after_digit, _mm512_loadu_si512(places.data()));
      const __m512i widened =
          _mm512_maskz_cvtepu8_epi16(~0U, _mm512_maskz_extracti64x4_epi64(15, found, 0));
      _mm512_storeu_si512(ends + count,
                          _mm512_add_epi16(widened, _mm512_set1_epi16(static_cast<short>(at))));
      count += static_cast<std::size_t>(std::popcount(after_digit));
    }
    ended_in_digit_ = carry;
    return count;
  }

  CLOVE_AVX2 void count_line_ends(const char* text) {
    line_ends_ += std::popcount(bits_of(line_ends_at(text), line_ends_at(text + 32)));
  }

  // Also notes any byte that is neither a digit nor a space.
  CLOVE_AVX2 __m256i digits_in(__m256i bytes) {
    // The six kinds of space differ in their low four bits, so one table look-up finds them all.
    const __m256i spaces = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', '\n', '\v', '\f', '\r', 0, 0));
    const __m256i is_space = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(spaces, bytes), bytes);
    const __m256i is_digit = within(bytes, '0', '9');
    expected_ = _mm256_and_si256(expected_, _mm256_or_si256(is_space, is_digit));
    return is_digit;
  }

  CLOVE_AVX2 static __m256i line_ends_at(const char* text) {
    const __m256i carriage_return = _mm256_set1_epi8('\r');
    const __m256i lone_feeds =
        _mm256_andnot_si256(_mm256_cmpeq_epi8(load(text - 1), carriage_return),
                            _mm256_cmpeq_epi8(load(text), _mm256_set1_epi8('\n')));
    return _mm256_or_si256(lone_feeds, _mm256_cmpeq_epi8(load(text), carriage_return));
  }

  CLOVE_AVX2 void convert_four(const char* text, const std::uint16_t* ends, std::int64_t* numbers) {
    const __m256i hundred_million = _mm256_set1_epi64x(100'000'000);
    __m256i open = _mm256_set1_epi8(-1);
    const __m256i even = digits_before(text + ends[0], text + ends[2]);
    const __m256i odd = digits_before(text + ends[1], text + ends[3]);
    const __m256i low = take_eight_digits(_mm256_unpacklo_epi64(even, odd), open);
    const __m256i middle = take_eight_digits(_mm256_unpackhi_epi64(even, odd), open);
    __m256i values = _mm256_add_epi64(low, _mm256_mul_epu32(middle, hundred_million));
    if (_mm256_testz_si256(open, open) == 0) values = add_top_digits(text - 16, ends, open, values);
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(numbers), values);
    least_ = _mm256_blendv_epi8(least_, values, _mm256_cmpgt_epi64(least_, values));
    most_ = _mm256_blendv_epi8(most_, values, _mm256_cmpgt_epi64(values, most_));
  }

  // Digits 17 to 19.
  CLOVE_AVX2 __m256i add_top_digits(const char* text, const std::uint16_t* ends, __m256i open,
                                    __m256i values) {
    const __m256i digits = _mm256_unpacklo_epi64(digits_before(text + ends[0], text + ends[2]),
                                                 digits_before(text + ends[1], text + ends[3]));
    const __m256i zero = _mm256_setzero_si256();
    const __m256i four_spaces = _mm256_and_si256(digits, _mm256_set1_epi64x(0x80808080));
    const __m256i too_long = _mm256_and_si256(open, _mm256_cmpeq_epi64(four_spaces, zero));
    // 10^16 = 5^13 * 5^3 * 2^16, in factors that fit a 32-bit multiplication.
    const __m256i top = _mm256_mul_epu32(take_eight_digits(digits, open), _mm256_set1_epi64x(125));
    const __m256i scaled = _mm256_mul_epu32(top, _mm256_set1_epi64x(1'220'703'125));
    values = _mm256_add_epi64(values, _mm256_slli_epi64(scaled, 16));
    const __m256i refused = _mm256_or_si256(too_long, _mm256_cmpgt_epi64(zero, values));
    expected_ = _mm256_andnot_si256(refused, expected_);
    return values;
  }

  __m256i expected_;  // all ones while the block is plain
  __m256i least_;
  __m256i most_;
  std::int64_t line_ends_ = 0;
  std::uint64_t ended_in_digit_ = 0;
};

CLOVE_AVX2 __attribute__((flatten)) Scan scan_with_avx2(std::string_view block,
                                                        std::int64_t* numbers) {
  return VectorScanner().scan(block, numbers, false);
}

CLOVE_AVX512 __attribute__((flatten)) Scan scan_with_avx512(std::string_view block,
                                                            std::int64_t* numbers) {
  return VectorScanner().scan(block, numbers, true);
}

#endif

}  // namespace

Scan scan_block(std::string_view block, std::int64_t* numbers,
                [[maybe_unused]] os::Instructions instructions) {
#ifdef CLOVE_AVX2
  if (instructions == os::Instructions::avx512) return scan_with_avx512(block, numbers);
  if (instructions == os::Instructions::avx2) return scan_with_avx2(block, numbers);
#endif
  return scan_portably(block, numbers);
}

}  // namespace clove::numbers
