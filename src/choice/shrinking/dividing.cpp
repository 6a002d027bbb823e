#include <algorithm>
#include <numeric>

#include "choice/shrinking/passes.hpp"

namespace clove::choice::shrinking {
namespace {

void set_magnitude(Choice& choice, std::uint64_t smaller) {
  simplify(choice, magnitude(choice) - smaller);
}

auto dividing_by(std::uint64_t divisor) {
  return [divisor](Choice& choice) { set_magnitude(choice, magnitude(choice) / divisor); };
}

std::uint64_t common_factor(const Best& best, const Places& group) {
  std::uint64_t factor = 0;
  for (const Place place : group) factor = std::gcd(factor, magnitude(best.at(place)));
  return factor;
}

// The number, what is left of it without small primes, and powers of those that keep a square or
// a cube.
std::vector<std::uint64_t> likely_divisors(std::uint64_t number) {
  if (number < 2) return {};
  std::vector<std::uint64_t> divisors{number};
  std::uint64_t rest = number;
  for (const std::uint64_t prime : {2U, 3U, 5U, 7U, 11U, 13U}) {
    for (std::uint64_t power = prime; rest % prime == 0; rest /= prime, power *= prime) {
      if (power <= prime * prime * prime) divisors.push_back(power);
    }
  }
  if (rest > 1) divisors.push_back(rest);
  std::ranges::sort(divisors, std::greater());
  return divisors;
}

// Each value alone, and the largest two, the largest three and so on.
std::vector<Places> leading_groups(const Best& best) {
  Places values = best.without_lengths(best.movable());
  if (values.size() > few_enough_for_pairs) return {};
  std::ranges::stable_sort(values, std::greater(),
                           [&](Place place) { return magnitude(best.at(place)); });
  std::vector<Places> groups;
  for (auto end = values.end(); end - values.begin() > 1; --end)
    groups.emplace_back(values.begin(), end);
  for (const Place place : values) groups.push_back({place});
  return groups;
}

bool divide_a_group(Best& best) {
  std::vector<Places> groups;
  for (std::size_t list = 0; list < std::min(best.lists().size(), few_enough_for_pairs); ++list)
    groups.push_back(best.contents(list, {0, best.size_of(list)}));
  for (Places& group : leading_groups(best)) groups.push_back(std::move(group));
  const Places values = best.without_lengths(best.movable());
  for (std::size_t i = 0; i < values.size() && values.size() <= very_few; ++i) {
    for (std::size_t j = 0; j < i; ++j) groups.push_back({values[j], values[i]});
  }
  for (const Places& group : groups) {
    for (const std::uint64_t divisor : likely_divisors(common_factor(best, group))) {
      if (best.attempt_on(best.record(), group, dividing_by(divisor))) return true;
    }
  }
  return false;
}

bool divide_a_group_and_lower(Best& best) {
  const Places values = best.without_lengths(best.movable());
  if (values.size() > very_few) return false;
  for (const Places& group : leading_groups(best)) {
    for (const std::uint64_t divisor : {2U, 3U, 10U}) {
      if (common_factor(best, group) % divisor != 0) continue;
      for (const Place other : values) {
        Record lowered = best.record();
        // Each value that is divided may have used up one of the other.
        for (std::size_t amount = 0;
             amount <= group.size() && std::ranges::count(group, other) == 0; ++amount) {
          simplify(choice_at(lowered, other), 1);
          if (best.attempt_on(lowered, group, dividing_by(divisor))) return true;
        }
      }
    }
  }
  return false;
}

// The number without one of its digits, or with a 0 in its place, in decimal and in binary.
std::vector<std::uint64_t> with_a_digit_less(std::uint64_t number) {
  std::vector<std::uint64_t> smaller;
  for (const std::uint64_t base : {10U, 2U}) {
    for (std::uint64_t unit = 1, above = number; above > 0; above /= base, unit *= base) {
      smaller.push_back(above / base * unit + number % unit);
      if (above % base != 0) smaller.push_back(number - above % base * unit);
    }
  }
  std::ranges::sort(smaller);
  return smaller;
}

bool drop_a_digit(Best& best, Place place) {
  for (const std::uint64_t smaller : with_a_digit_less(magnitude(best.at(place)))) {
    if (best.attempt_on(best.record(), {place},
                        [&](Choice& choice) { set_magnitude(choice, smaller); }))
      return true;
  }
  return false;
}

}  // namespace

// A tie, a ratio or a square survives exact division, though nothing on the way down does.
void divide_out_factors(Best& best) {
  while (divide_a_group(best)) {
  }
}

// Another value may count the halvings between two, as H does in: H = 5, with 1 and 16.
void divide_and_lower(Best& best) {
  while (divide_a_group_and_lower(best)) {
  }
}

void drop_digits(Best& best) {
  if (best.movable().size() > very_few) return;
  for (std::size_t i = 0; i < best.values().size(); ++i) {
    const Place place = best.values()[i];
    while (excess(best.at(place)) > 0 && !best.is_length(place) && drop_a_digit(best, place)) {
    }
  }
}

}  // namespace clove::choice::shrinking
