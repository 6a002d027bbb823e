#include "numbers/number_writer.hpp"

#include <bit>

namespace clove::numbers {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::uint64_t hundred_million = 100'000'000;

// The eight digits of a value below 10^8, one a byte, highest first. Each step splits every group
// at once; the factors are reciprocals that are exact for groups of this size.
std::uint64_t eight_digits(std::uint64_t value) {
  const std::uint64_t fours = value / 10'000 | value % 10'000 << 32;
  const std::uint64_t hundreds = (fours * 10'486 >> 20) & 0x0000007F'0000007F;
  const std::uint64_t pairs = hundreds | (fours - hundreds * 100) << 16;
  const std::uint64_t tens = (pairs * 103 >> 10) & 0x000F000F'000F000F;
  return tens | (pairs - tens * 10) << 8;
}

char* put_digits(char* out, std::uint64_t digits, int skipped) {
  const std::uint64_t text = (digits | 0x30303030'30303030) >> (8 * skipped);
  std::memcpy(out, &text, sizeof text);
  return out + 8 - skipped;
}

char* put_leading(char* out, std::uint64_t value) {
  const std::uint64_t digits = eight_digits(value);
  return put_digits(out, digits, std::countr_zero(digits | std::uint64_t{1} << 56) / 8);
}

}  // namespace

char* format_number(char* out, std::uint64_t value) {
  const std::uint64_t upper = value / hundred_million;
  if (upper == 0) {
    out = put_leading(out, value);
  } else {
    if (upper < hundred_million) {
      out = put_leading(out, upper);
    } else {
      out = put_leading(out, upper / hundred_million);
      out = put_digits(out, eight_digits(upper % hundred_million), 0);
    }
    out = put_digits(out, eight_digits(value % hundred_million), 0);
  }
  *out = ' ';
  return out + 1;
}

NumberTable make_table(std::uint64_t first) {
  NumberTable table{};
  std::array<char, 32> text{};
  for (auto& entry : table) {
    const char* const end = format_number(text.data(), first++);
    std::memcpy(entry.data(), text.data(), entry.size());
    entry.back() = static_cast<char>(end - text.data());
  }
  return table;
}

}  // namespace clove::numbers
