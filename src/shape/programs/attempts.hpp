#pragma once

#include <tuple>

#include "shape/programs/reader.hpp"

namespace clove::shape {

// Whether `read` works from here. If not, the reader and all else that it changes are put back.
template <class Read, class... Changed>
bool fits(const Read& read, Changed&... changed) {
  const std::tuple<Changed...> before(changed...);
  try {
    read();
    return true;
  } catch (const Invalid&) {
    std::tie(changed...) = before;
    return false;
  }
}

// The same, but they are always put back.
template <class Read, class... Changed>
bool comes_next(const Read& read, Changed&... changed) {
  const std::tuple<Changed...> before(changed...);
  const bool found = fits(read, changed...);
  std::tie(changed...) = before;
  return found;
}

}  // namespace clove::shape
