// A program once more, built so that it stops at a fault and its unset memory can be chosen.
#pragma once

#include <atomic>

#include "judge/solution.hpp"
#include "stress/causes/unset_variables.hpp"

namespace clove::stress {

// What memory holds before the program sets it.
struct Filling {
  std::uint8_t byte = 0;
  // If not 0, the byte is only for the unset variable of this number, counting from 1. All else
  // holds zeros.
  std::size_t variable = 0;
};

class SanitizedBuild {
 public:
  // Whether the program is a source in a language that has such checks: C, C++ or Rust.
  static bool suits(const run::Program& program);

  // Throws text::Error if the sanitizer is missing, or when `cancelled` becomes true.
  SanitizedBuild(const judge::SolutionBuilder& builder, const judge::Solution& ordinary,
                 const std::atomic<bool>* cancelled = nullptr);

  // Naming the lines of a stack trace takes as long as a hundred runs do.
  enum class Traces : bool { bare, with_lines };
  [[nodiscard]] judge::Solution solution(Filling filling, Traces traces = Traces::bare) const;

  [[nodiscard]] const std::vector<UnsetVariable>& variables() const { return variables_; }

 private:
  void build_with_fillings(const judge::SolutionBuilder& builder, const Path& file,
                           const building::BuildOptions& options);

  judge::Solution built_;
  std::vector<UnsetVariable> variables_;
};

// A sanitizer slows a program down, and takes memory.
run::Limits with_room_for_a_sanitizer(run::Limits limits);

}  // namespace clove::stress
