// Building the programs that serve a problem: its checker, interactor, validator and the like.
#pragma once

#include "judge/problem.hpp"
#include "load/settings.hpp"

namespace clove::load {

// What it is given must outlive it.
class HelperBuilder {
 public:
  HelperBuilder(const Settings& settings, judge::Origin& origin, const text::Observer& observer)
      : settings_(settings), origin_(origin), observer_(observer) {}

  // Nothing if no file is named. That a helper does not compile is no verdict on the solution, so
  // this throws a plain text::Error.
  [[nodiscard]] std::optional<run::Program> build(const Path& file, std::string_view role) const;

 private:
  const Settings& settings_;
  judge::Origin& origin_;
  const text::Observer& observer_;
};

}  // namespace clove::load
