// Printing what `stress` and `shrink` have found, as text or as JSON.
#pragma once

#include "cli/command.hpp"
#include "cli/saved_input.hpp"
#include "stress/stress.hpp"

namespace clove::cli {

// What it is given must outlive it.
class StressReport {
 public:
  // `seed` is nothing for `shrink`.
  StressReport(const Arguments& arguments, const judge::Problem& problem,
               std::optional<std::uint64_t> seed)
      : arguments_(arguments), problem_(problem), seed_(seed) {}

  // The whole report, for a solution that does not compile.
  void print_build_log(const std::string& log) const;

  // The part about a failure that need not wait for its causes.
  void print_failure(const stress::StressResult& result) const;
  void print_the_rest(const stress::StressResult& result, const SavedInput& saved) const;

 private:
  [[nodiscard]] std::string caveat() const;
  [[nodiscard]] std::string headline(const stress::StressResult& result) const;
  [[nodiscard]] std::string after_a_failure(const stress::StressResult& result,
                                            const SavedInput& saved) const;
  [[nodiscard]] std::string commands(const stress::StressResult& result,
                                     const SavedInput& saved) const;
  void print_object(const stress::StressResult& result, const SavedInput& saved) const;

  const Arguments& arguments_;
  const judge::Problem& problem_;
  std::optional<std::uint64_t> seed_;
};

}  // namespace clove::cli
