#include "stress/seen_inputs.hpp"

#include <utility>

namespace clove::stress {
namespace {

constexpr std::size_t full_table = 1 << 21;
constexpr std::size_t most_probes = 128;

}  // namespace

bool SeenInputs::contains(std::uint64_t hash) const {
  return hash != 0 && table_[place_of(hash)] == hash;
}

void SeenInputs::add(std::uint64_t hash) {
  // Most searches end within a few cases, and should not wait for the full table.
  if (++added_ > table_.size() / 2 && table_.size() < full_table) {
    for (const std::uint64_t old : std::exchange(table_, std::vector<std::uint64_t>(full_table))) {
      if (old != 0) table_[place_of(old)] = old;
    }
  }
  table_[place_of(hash)] = hash;
}

// Its own place, or a free one, or else one to take over.
std::size_t SeenInputs::place_of(std::uint64_t hash) const {
  const std::size_t mask = table_.size() - 1;
  for (std::size_t probe = 0; probe < most_probes; ++probe) {
    const std::size_t place = (hash + probe) & mask;
    if (table_[place] == hash || table_[place] == 0) return place;
  }
  return hash & mask;
}

}  // namespace clove::stress
