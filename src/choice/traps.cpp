#include "choice/traps.hpp"

#include <algorithm>
#include <bit>
#include <utility>

// Each kind of trap is a function that gives one at or below `most`, which is at least 1.
namespace clove::choice {
namespace {

__extension__ using DoubleWord = unsigned __int128;

// Nothing above `most` is computed: 0 stands for it.
std::int64_t power_within(std::int64_t base, std::int64_t exponent, std::int64_t most) {
  std::int64_t power = 1;
  for (; exponent > 0 && power != 0; --exponent) power = power > most / base ? 0 : power * base;
  return power;
}

std::int64_t root_below(std::int64_t most, std::int64_t exponent) {
  std::int64_t root = 1;
  for (int bit = 31; bit >= 0; --bit) {
    const std::int64_t larger = root + (std::int64_t{1} << bit);
    if (power_within(larger, exponent, most) != 0) root = larger;
  }
  return root;
}

// Fermat's test. The rare composite that passes it makes a fine trap too.
bool seems_prime(std::uint64_t number) {
  DoubleWord power = 1;
  DoubleWord base = 2;
  for (std::uint64_t exponent = number - 1; exponent != 0; exponent /= 2) {
    if (exponent % 2 == 1) power = power * base % number;
    base = base * base % number;
  }
  return power == 1;
}

std::int64_t prime_below(std::int64_t most) {
  while (most > 3 &&
         (most % 2 == 0 || most % 3 == 0 || !seems_prime(static_cast<std::uint64_t>(most))))
    --most;
  return most;
}

std::int64_t perfect_power(Random& random, std::int64_t most) {
  const std::int64_t exponent = random.pick({2, 2, 2, 3, 3, 4, 5});
  const std::int64_t root = root_below(most, exponent);
  return power_within(random.one_in(3) ? prime_below(root) : root, exponent, most);
}

std::int64_t power_of(std::int64_t base, std::int64_t most) {
  std::int64_t power = 1;
  while (power <= most / base) power *= base;
  return power;
}

std::int64_t product_of_primes(Random& random, std::int64_t most) {
  const std::int64_t first = prime_below(of_any_magnitude(random, root_below(most, 2)));
  return first * prime_below(most / first);
}

std::int64_t with_many_divisors(Random& random, std::int64_t most) {
  const bool is_factorial = random.one_in(3);
  std::int64_t product = 1;
  for (std::int64_t turn = 2;; ++turn) {
    const std::int64_t factor = is_factorial ? turn : random.pick({2, 2, 2, 3, 3, 5, 7, 11, 13});
    if (product > most / factor) return product;
    product *= factor;
  }
}

std::int64_t fibonacci_below(std::int64_t most) {
  std::int64_t number = 1;
  for (std::int64_t before = 1; before <= most - number;)
    before = std::exchange(number, number + before);
  return number;
}

std::int64_t triangular_below(std::int64_t most) {
  const std::int64_t side = root_below(std::min(most, INT64_MAX / 4) * 2, 2);
  return side * (side - 1) / 2;
}

// Such as 7777, 1001 or 4774. It has as many digits as `most`, and so may pass it.
std::int64_t of_two_digits(Random& random, std::int64_t most) {
  const std::int64_t one = random.uniform({1, 9});
  const std::int64_t other = random.pick({0, 9, one, random.uniform({0, 9})});
  std::int64_t number = one;
  for (most = std::min(most, INT64_MAX / 10); most >= 10; most /= 10)
    number = number * 10 + random.pick({one, other});
  return number;
}

std::int64_t trap_below(Random& random, std::int64_t most) {
  switch (random.below(12)) {
    case 0:
    case 1:
    case 2:
      return perfect_power(random, most);
    case 3:
      return power_of(2, most);
    case 4:
      return power_of(random.pick({3, 5, 6, 7, 10, 10, 10}), most);
    case 5:
      return most - most % power_of(10, most);
    case 6:
      return prime_below(most);
    case 7:
      return product_of_primes(random, most);
    case 8:
      return with_many_divisors(random, most);
    case 9:
      return random.one_in(2) ? fibonacci_below(most) : triangular_below(most);
    default:
      return of_two_digits(random, most);
  }
}

}  // namespace

std::int64_t of_any_magnitude(Random& random, std::int64_t most) {
  const auto bits = static_cast<std::size_t>(std::bit_width(static_cast<std::uint64_t>(most)));
  const std::int64_t least = std::int64_t{1} << random.below(bits);
  return random.uniform({least, least + std::min(least - 1, most - least)});
}

std::int64_t trap_value(Random& random, Range range) {
  for (int tries = 0; tries < 4; ++tries) {
    const bool is_negative = range.low < 0 && (range.high <= 0 || random.one_in(3));
    const std::int64_t reach =
        std::max<std::int64_t>(is_negative ? -std::max(range.low, -INT64_MAX) : range.high, 1);
    const std::int64_t most = random.one_in(8)   ? reach
                              : random.one_in(3) ? random.uniform({1, reach})
                                                 : of_any_magnitude(random, reach);
    const std::int64_t trap = trap_below(random, most);
    const std::int64_t value =
        wrapping_sum(is_negative ? -trap : trap, random.pick({0, 0, 0, 0, -1, 1}));
    if (range.holds(value)) return value;
  }
  return random.value(range);
}

}  // namespace clove::choice
