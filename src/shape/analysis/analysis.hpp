// A shape's tree, and the result of each pass over it. A pass reads the tree and earlier results.
#pragma once

#include "shape/analysis/extremes.hpp"
#include "shape/analysis/guards.hpp"
#include "shape/analysis/layout.hpp"
#include "shape/analysis/pacing.hpp"
#include "shape/analysis/roles.hpp"
#include "shape/analysis/sizes.hpp"

namespace clove::shape {

// The vectors are by variable. Results point into the tree, so an Analysis stays where it was made.
struct Analysis {
  // Throws ShapeError.
  explicit Analysis(Syntax parsed) : syntax(std::move(parsed)) {}
  Analysis(const Analysis&) = delete;
  Analysis& operator=(const Analysis&) = delete;

  const Syntax syntax;
  const std::vector<Uses> uses = find_uses(syntax);
  const std::vector<SizeRole> sizes = find_sizes(syntax);
  const Roles roles = find_roles(syntax, sizes);
  const Extremes extremes = find_extremes(syntax, uses);
  const Layout layout = find_layout(syntax, uses, extremes);
  const std::vector<Constraints> constraints = place_guards(syntax, uses, sizes, extremes);
  const std::vector<Pacing> pacing = find_pacing(syntax, uses);
};

}  // namespace clove::shape
