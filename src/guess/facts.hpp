// What the values of each column have in common.
//
// A fact that is missed lets invalid inputs in, which raise false alarms. A fact that is only
// chance keeps valid ones out, which may hide a bug. So a fact is kept if it holds in every sample
// and there are enough bits of evidence for it: each bit halves the odds that it is chance.
#pragma once

#include "guess/outline.hpp"

namespace clove::guess {

// Each column's type, and the lengths and letters of words.
void find_word_facts(Outline& outline);
// Repeats that list the edges of a tree or a graph.
void find_graphs(Outline& outline);
// Round limits for numbers.
void find_ranges(Outline& outline);
// Bounds by earlier values, as in k <= n and l <= r.
void find_relations(Outline& outline);
// Limits on sizes that were each large in a different test, and must not all be large in one.
void find_totals(Outline& outline);
// Values that are sorted or distinct.
void find_order(Outline& outline);

inline constexpr std::size_t many_samples = 10;

// The nearest limit that a statement might give, at or above `seen`. A few samples are far smaller
// than the real limits. Many are the real tests, and reach them.
std::int64_t round_limit(std::int64_t seen, std::size_t samples);

// The most that the ranges allow an extent to be.
std::int64_t most_of(const Extent& extent, std::size_t samples);

}  // namespace clove::guess
