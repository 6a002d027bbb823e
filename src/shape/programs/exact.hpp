// Integers that do not overflow, for what passes 64 bits on the way.
#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <utility>
#include <vector>

#include "shape/programs/wide.hpp"

namespace clove::shape {

// Division rounds towards zero, as in C++. What has no value throws std::domain_error.
class Exact {
 public:
  Exact(Wide value = 0) : small_(value) {
    if (value > small_limit || value < -small_limit) {
      digits_ = magnitude();
      small_ = value < 0 ? -1 : 1;
    }
  }

  [[nodiscard]] int sign() const { return small_ < 0 ? -1 : small_ > 0 ? 1 : 0; }
  // The value, or 2^125 with its sign if it is larger than that.
  [[nodiscard]] Wide saturated() const { return is_small() ? small_ : sign() * small_limit; }
  [[nodiscard]] bool fits_64_bits() const {
    return is_small() && small_ >= INT64_MIN && small_ <= INT64_MAX;
  }

  Exact& operator+=(const Exact& other) { return *this = *this + other; }
  Exact& operator++() { return *this += 1; }
  Exact operator-() const {
    Exact result = *this;
    result.small_ = -small_;
    return result;
  }
  friend Exact operator+(const Exact& a, const Exact& b) {
    if (a.is_small() && b.is_small()) return a.small_ + b.small_;
    const bool a_leads = !is_less(a.magnitude(), b.magnitude());
    const Exact& larger = a_leads ? a : b;
    const Exact& smaller = a_leads ? b : a;
    return {larger.sign(), added(larger.magnitude(), smaller.magnitude(), a.sign() * b.sign())};
  }
  friend Exact operator-(const Exact& a, const Exact& b) { return a + -b; }
  friend Exact operator*(const Exact& a, const Exact& b) {
    if (a.fits_64_bits() && b.fits_64_bits()) return a.small_ * b.small_;
    const Digits left = a.magnitude();
    const Digits right = b.magnitude();
    Digits product;
    for (auto digit = right.rbegin(); digit != right.rend(); ++digit) {
      product.insert(product.begin(), 0);
      product = added(product, left, *digit);
    }
    return {a.sign() * b.sign(), product};
  }
  friend Exact operator/(const Exact& a, const Exact& b) {
    if (b.sign() == 0) throw std::domain_error("division by zero");
    if (a.is_small() && b.is_small()) return a.small_ / b.small_;
    return {a.sign() * b.sign(), divided(a.magnitude(), b.magnitude())};
  }
  friend Exact operator%(const Exact& a, const Exact& b) { return a - a / b * b; }

  friend bool operator==(const Exact& a, const Exact& b) { return (a - b).sign() == 0; }
  friend bool operator!=(const Exact& a, const Exact& b) { return (a - b).sign() != 0; }
  friend bool operator<(const Exact& a, const Exact& b) { return (a - b).sign() < 0; }
  friend bool operator<=(const Exact& a, const Exact& b) { return (a - b).sign() <= 0; }
  friend bool operator>(const Exact& a, const Exact& b) { return (a - b).sign() > 0; }
  friend bool operator>=(const Exact& a, const Exact& b) { return (a - b).sign() >= 0; }

 private:
  using Digits = std::vector<std::int64_t>;  // the lowest first, and no zero last
  static constexpr std::int64_t base = 1'000'000'000;
  static constexpr Wide small_limit = Wide{1} << 125;  // so that a sum of two fits in a Wide

  Exact(int sign, Digits digits) : small_(sign), digits_(std::move(digits)) {
    if (digits_.size() > 111) throw std::domain_error("this number has 1000 digits or more");
    Wide value = 0;
    for (auto digit = digits_.rbegin(); digit != digits_.rend(); ++digit) {
      if (value > (small_limit - *digit) / base) return;
      value = value * base + *digit;
    }
    small_ = sign * value;
    digits_.clear();
  }

  [[nodiscard]] bool is_small() const { return digits_.empty(); }

  [[nodiscard]] Digits magnitude() const {
    Digits digits = digits_;
    for (Wide rest = is_small() ? small_ : 0; rest != 0; rest /= base)
      digits.push_back(static_cast<std::int64_t>(rest % base) * sign());
    return digits;
  }

  static bool is_less(const Digits& a, const Digits& b) {
    if (a.size() != b.size()) return a.size() < b.size();
    return std::lexicographical_compare(a.rbegin(), a.rend(), b.rbegin(), b.rend());
  }

  // a + b * factor, which must not be negative. The factor is smaller than the base.
  static Digits added(Digits a, const Digits& b, std::int64_t factor) {
    a.resize(std::max(a.size(), b.size()) + 1);
    std::int64_t carry = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
      const std::int64_t total = a[i] + carry + (i < b.size() ? b[i] * factor : 0);
      a[i] = (total % base + base) % base;
      carry = (total - a[i]) / base;
    }
    while (!a.empty() && a.back() == 0) a.pop_back();
    return a;
  }

  // Long division, which finds each digit bit by bit.
  static Digits divided(const Digits& dividend, const Digits& divisor) {
    Digits quotient(dividend.size());
    Digits rest;
    for (std::size_t i = dividend.size(); i-- > 0;) {
      if (!rest.empty() || dividend[i] != 0) rest.insert(rest.begin(), dividend[i]);
      for (std::int64_t bit = 1 << 29; bit > 0; bit /= 2) {
        if (is_less(rest, added({}, divisor, bit))) continue;
        rest = added(rest, divisor, -bit);
        quotient[i] += bit;
      }
    }
    return added(quotient, {}, 0);
  }

  Wide small_;  // the value; or only its sign, if it has digits
  Digits digits_;
};

}  // namespace clove::shape
