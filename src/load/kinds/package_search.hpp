// What the two kinds of package share: being opened for more than their own tests.
#pragma once

#include <functional>
#include <optional>
#include <string>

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

// How a format gives each part for new inputs, if the package has it. Only those that are needed
// are called, since they build programs.
struct SearchParts {
  std::function<decltype(judge::Inputs::own_validator)()> validator;
  std::function<std::optional<std::string>()> statement;
  std::function<std::optional<run::Program>()> reference;
};

// The shape is the package's input.shape, if someone has put one there, and else a guess. Refuses
// to validate with neither a shape nor a validator.
void add_search_parts(const package::PackageFolder& package, const SearchParts& parts,
                      const Request& request, Loaded& loaded);

}  // namespace clove::load
