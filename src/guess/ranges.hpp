// The range of each number in one shape, such that none can be empty and no input is huge.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "guess/outline.hpp"

namespace clove::guess {

// How far ranges go at least, where no rule holds them back.
struct Reach {
  std::int64_t sizes = 0;
  std::int64_t values = 0;
  bool limits_totals = true;  // as a shape must that is to generate
};

inline constexpr Reach widest_reach{
    .sizes = 1'000'000, .values = 1'000'000'000'000'000'000, .limits_totals = false};

struct Range {
  std::int64_t least = 0;
  std::int64_t most = 0;
  // Bounds by other values. Each number is written beside them only where it says more.
  std::vector<const Rule*> lows = {};
  std::vector<const Rule*> highs = {};
  bool writes_least = true;
  bool writes_most = true;
  bool is_distinct = false;
};

struct Ranges {
  std::map<const Column*, Range> of;
  // Statements for what a range cannot say.
  std::map<const Part*, std::vector<std::string>> before;
  std::map<const Part*, std::vector<std::string>> after;
};

Ranges ranges_for(const Outline& outline, const RuleSet& rules, Reach reach);

inline constexpr std::size_t many_samples = 10;

// The nearest limit that a statement might give, at or above `seen`. A few samples are far smaller
// than the real limits. Many are the real tests, and reach them.
std::int64_t round_limit(std::int64_t seen, std::size_t samples);

}  // namespace clove::guess
