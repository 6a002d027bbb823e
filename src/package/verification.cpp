#include "package/verification.hpp"

#include <fmt/format.h>

#include <utility>

namespace clove::package {

CheckResult summed_up(std::string name, const std::vector<std::string>& complaints,
                      std::string success) {
  if (complaints.empty()) return {std::move(name), Status::ok, std::move(success)};
  return {std::move(name), Status::failed,
          complaints.size() == 1
              ? complaints[0]
              : fmt::format("{} (and {} more)", complaints[0], complaints.size() - 1)};
}

std::vector<std::string> Verification::names_with(Status status) const {
  std::vector<std::string> names;
  for (const auto* results : {&validators, &submissions}) {
    for (const CheckResult& result : *results) {
      if (result.status == status) names.push_back(result.name);
    }
  }
  return names;
}

Conclusion Verification::conclusion() const {
  if (interrupted) return Conclusion::interrupted;
  const bool is_defeated = search && !search->counterexamples.empty();
  if (is_defeated || !names_with(Status::failed).empty()) return Conclusion::not_verified;
  if (names_with(Status::ok).empty()) return Conclusion::nothing_checked;
  return unchecked.empty() && names_with(Status::skipped).empty() ? Conclusion::verified
                                                                  : Conclusion::verified_in_part;
}

}  // namespace clove::package
