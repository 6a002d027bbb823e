// What `export` does, and `verify` on a problem folder, from start to finish.
#pragma once

#include <optional>
#include <string>

#include "setter/review.hpp"

namespace clove::setter {

struct Request {
  std::string problem;  // a problem folder or a built-in problem
  load::GivenOptions given = {};
  Budget budget = {};
  Version version = Version::legacy;
  std::optional<Path> destination = {};  // without one, the problem is only checked
};

struct Result {
  Materials materials;
  Review review = {};
  std::size_t files_written = 0;

  // Otherwise nothing was written.
  [[nodiscard]] bool holds() const { return review.false_claims.empty(); }
};

// Throws if the problem cannot be made into a package, whatever its solutions do.
Result export_problem(const Request& request, const text::Observer& observer);

}  // namespace clove::setter
