// Running `stress` and `shrink` on real programs.
#pragma once

#include "support/judging.hpp"

namespace clove::test {

class Stressing : public Judging {
 protected:
  // The values that a filter such as ".verdict, .cases" picks, as a JSON list.
  [[nodiscard]] std::string values(const std::string& command, const std::string& filter) const {
    return query(command, fmt::format("[{}] | tojson", filter));
  }
};

}  // namespace clove::test
