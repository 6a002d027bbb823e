#include "numbers/number_writer.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <memory>

#include "os/threads.hpp"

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

// Writes numbers, each with a space after it.
class Formatter {
 public:
  Formatter(std::uint64_t common, os::Instructions instructions)
      : first_(common < 1'000'000'000'000 ? common : 0), instructions_(instructions) {
    std::array<char, 32> text{};
    for (std::size_t i = 0; i < ready_.size(); ++i) {
      const char* const end = format_number(text.data(), first_ + i);
      std::memcpy(ready_[i].data(), text.data(), ready_[i].size());
      ready_[i].back() = static_cast<char>(end - text.data());
    }
  }

  char* operator()(char* out, std::span<const std::uint64_t> numbers) const {
#ifdef CLOVE_AVX512
    if (instructions_ == os::Instructions::avx512) out = format_with_avx512(out, numbers);
    if (instructions_ == os::Instructions::avx2) {
      out = format_small_with_avx2(out, numbers);
      // Copying ready text is quicker, and a list that starts with some tends to go on so.
      if (!numbers.empty() && numbers.front() - first_ >= ready_.size())
        out = format_with_avx2(out, numbers);
    }
#endif
    const std::uint64_t first = first_;  // The compiler knows that no text can land on a copy.
#pragma GCC unroll 4
    for (const std::uint64_t value : numbers) {
      if (value - first < ready_.size()) [[likely]] {
        const auto& ready = ready_[value - first];
        std::memcpy(std::exchange(out, out + ready.back()), ready.data(), ready.size());
      } else {
        out = format_number(out, value);
      }
    }
    return out;
  }

 private:
  std::uint64_t first_;
  // The text of the numbers from first_ on. The last byte of each entry is its length.
  std::array<std::array<char, 16>, 128> ready_{};
  [[maybe_unused]] os::Instructions instructions_;
};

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

void write_line(const ByteSink& sink, std::size_t count, std::uint64_t common,
                const Producer& produce, os::Instructions instructions) {
  struct Part {
    std::size_t from = 0;
    std::unique_ptr<char[]> text;
    char* end = nullptr;
  };
  const Formatter format(common, instructions);
  const int threads = os::threads_for_list(count);
  const std::size_t part_size = threads == 1 ? 4 << 10 : 32 << 10;
  std::size_t next = 0;
  const auto start = [&](Part& part) {
    part.from = std::exchange(next, next + part_size);
    return part.from < count;
  };
  const auto work = [&](Part& part) {
    // Neither is initialised: most of the text is never used, and the batch is filled at once.
    if (!part.text) part.text.reset(new char[part_size * 21 + 64]);  // NOLINT(*-make-unique)
    alignas(64) std::array<std::uint64_t, 512> room;                 // NOLINT(*-member-init)
    char* out = part.text.get();
    const std::size_t to = std::min(part.from + part_size, count);
    for (std::size_t from = part.from; from < to; from += room.size()) {
      const std::span batch(room.data(), std::min(room.size(), to - from));
      produce(from, batch);
      out = format(out, batch);
    }
    if (to == count) out[-1] = '\n';
    part.end = out;
  };
  os::in_order<Part>(threads, start, work, [&sink](Part& part) {
    sink({part.text.get(), part.end});
  });
}

}  // namespace clove::numbers
