// New inputs for a package of either format.
#pragma once

#include "load/kinds/kinds.hpp"
#include "package/package_folder.hpp"

namespace clove::load {

inline constexpr const char* commands_for_packages =
    "`judge`, `grade`, `verify`, `stress`, `shrink` and `validate`";
bool package_serves(Purpose purpose);

// Whether the package's own checker is to rule, and not one that the user chose.
inline bool keeps_own_checker(const Settings& settings) {
  return settings.checker.empty() && !settings.tolerance && !settings.compare;
}

// By the package's input.shape, if someone has put one there. For a search, a shape is otherwise
// guessed from the problem's tests. Refuses to validate with neither a shape nor a validator.
judge::Inputs package_inputs(const package::PackageFolder& package, const Request& request,
                             const Loaded& loaded,
                             decltype(judge::Inputs::own_validator) own_validator);

// Says which of the package's solutions that is, since the user has not chosen it.
void use_reference(std::optional<run::Program> reference, const Request& request,
                   judge::Problem& problem);

}  // namespace clove::load
