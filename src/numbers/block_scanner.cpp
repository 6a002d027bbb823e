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

// The numbers of one stretch. Only spaces lie between a number and the end of the one before, so
// its *reach*, the distance to that end, says which bytes belong to it.
struct Places {  // NOLINT(*-member-init): too slow
  static constexpr std::int16_t most_reach = 32;
  std::array<std::int16_t, stretch / 2 + scan_margin> ends;  // from index 1; at 0, the one before
  std::array<std::uint16_t, stretch / 2 + scan_margin> reaches;  // from index 1 too

  // Gives the longest. The last number is repeated, to fill a group of four.
  int find_reaches(std::size_t count) {
    std::int16_t longest = 0;
    for (std::size_t i = 1; i <= count; ++i) {
      const auto reach = std::min(static_cast<std::int16_t>(ends[i] - ends[i - 1]), most_reach);
      reaches[i] = static_cast<std::uint16_t>(reach);
      longest = std::max(longest, reach);
    }
    std::fill_n(&ends[count + 1], 3, ends[count]);
    std::fill_n(&reaches[count + 1], 3, reaches[count]);
    return longest;
  }
};

CLOVE_AVX2 __m256i load_two(const char* first, const char* second) {
  return _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(second),
                             reinterpret_cast<const __m128i*>(first));
}

// Taken from text with saturation, 0xFF clears a byte, and '0' leaves a digit's value or clears a
// space.
constexpr std::array<char, 64> clear_then_keep = [] {
  std::array<char, 64> all{};
  std::fill(std::fill_n(all.begin(), 32, '\xFF'), all.end(), '0');
  return all;
}();

// The value of 16 digits of four numbers: the last ones, or those before them if Skipped is 16.
template <int Skipped>
CLOVE_AVX2 __m256i sixteen_digits(const char* text, const Places& places, std::size_t first) {
  const auto groups_of_four = [text, &places](std::size_t i) CLOVE_AVX2 {
    const char* const bytes = text - 16 - Skipped;
    const char* const masks = clear_then_keep.data() + 16 - Skipped;
    const __m256i digits =
        _mm256_subs_epu8(load_two(bytes + places.ends[i], bytes + places.ends[i + 2]),
                         load_two(masks + places.reaches[i], masks + places.reaches[i + 2]));
    return _mm256_madd_epi16(_mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10)),
                             _mm256_set1_epi32(1 << 16 | 100));
  };
  const __m256i fours = _mm256_packus_epi32(groups_of_four(first), groups_of_four(first + 1));
  const __m256i eights = _mm256_madd_epi16(fours, _mm256_set1_epi32(1 << 16 | 10'000));
  return _mm256_add_epi64(_mm256_mul_epu32(eights, _mm256_set1_epi64x(100'000'000)),
                          _mm256_srli_epi64(eights, 32));
}

class VectorScanner {
 public:
  CLOVE_AVX2 VectorScanner()
      : expected_(_mm256_set1_epi8(-1)),
        least_(_mm256_set1_epi64x(INT64_MAX)),
        most_(_mm256_setzero_si256()) {}

  CLOVE_AVX2 Scan scan(std::string_view block, std::int64_t* numbers, bool with_avx512) {
    Places places;  // NOLINT(*-member-init)
    places.ends[0] = -Places::most_reach;
    Scan scan;
    for (std::size_t start = 0; start < block.size(); start += stretch) {
      const char* const text = block.data() + start;
      const std::size_t size = std::min(stretch, block.size() - start);
      std::int16_t* const ends = &places.ends[1];
      const std::size_t count =
          with_avx512 ? compress_ends(text, size, ends) : find_ends(text, size, ends);
      if (count > 0 && places.find_reaches(count) > 17) {
        convert<true>(text, places, count, numbers + scan.count);
      } else {
        convert<false>(text, places, count, numbers + scan.count);
      }
      scan.count += count;
      places.ends[0] = static_cast<std::int16_t>(
          std::max<int>(places.ends[count] - int{stretch}, -Places::most_reach));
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
  CLOVE_AVX2 std::size_t find_ends(const char* text, std::size_t size, std::int16_t* ends) {
    const std::int16_t* const first = ends;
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
      volatile std::int16_t* out = ends;  // or GCC packs the stores into a slower vector
      ends += std::popcount(after_digit);
      do {  // eight at a time: a few wasted stores cost less than a mispredicted branch
#pragma GCC unroll 8
        for (int i = 0; i < 8; ++i, after_digit &= after_digit - 1) {
          *out++ = static_cast<std::int16_t>(at + _tzcnt_u64(after_digit));
        }
      } while (after_digit != 0);
    }
    return static_cast<std::size_t>(ends - first);
  }

  // The same, where one instruction turns a mask into a list of places.
  CLOVE_AVX512 std::size_t compress_ends(const char* text, std::size_t size, std::int16_t* ends) {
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

  template <bool MayBeLong>
  CLOVE_AVX2 void convert(const char* text, const Places& places, std::size_t count,
                          std::int64_t* numbers) {
    __m256i least = least_;  // Copies stay in registers.
    __m256i most = most_;
    for (std::size_t i = 0; i < count; i += 4) {
      __m256i values = sixteen_digits<0>(text, places, i + 1);
      if (MayBeLong) values = add_top_digits(text, places, i + 1, values);
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(numbers + i), values);
      least = _mm256_blendv_epi8(least, values, _mm256_cmpgt_epi64(least, values));
      most = _mm256_blendv_epi8(most, values, _mm256_cmpgt_epi64(values, most));
    }
    least_ = least;
    most_ = most;
  }

  // Digits 17 to 19.
  CLOVE_AVX2 __m256i add_top_digits(const char* text, const Places& places, std::size_t first,
                                    __m256i values) {
    for (std::size_t i = first; i < first + 4; ++i) {
      if (places.reaches[i] > 20 && text::is_digit(text[places.ends[i] - 20]))
        expected_ = _mm256_setzero_si256();
    }
    // 10^16 = 5^13 * 5^3 * 2^16, in factors that fit a 32-bit multiplication.
    const __m256i top =
        _mm256_mul_epu32(sixteen_digits<16>(text, places, first), _mm256_set1_epi64x(125));
    const __m256i scaled = _mm256_mul_epu32(top, _mm256_set1_epi64x(1'220'703'125));
    values = _mm256_add_epi64(values, _mm256_slli_epi64(scaled, 16));
    expected_ = _mm256_andnot_si256(_mm256_cmpgt_epi64(_mm256_setzero_si256(), values), expected_);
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
