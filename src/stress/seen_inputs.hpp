// The inputs that have been run, so that none is run twice.
#pragma once

#include <cstdint>
#include <vector>

namespace clove::stress {

// Holds hashes, in 16 MiB at most. Past about 1.5 million it forgets some, which may be run again.
class SeenInputs {
 public:
  [[nodiscard]] bool contains(std::uint64_t hash) const;
  void add(std::uint64_t hash);

 private:
  [[nodiscard]] std::size_t place_of(std::uint64_t hash) const;

  std::vector<std::uint64_t> table_ = std::vector<std::uint64_t>(1 << 15);  // 0 marks a free place
  std::size_t added_ = 0;
};

}  // namespace clove::stress
