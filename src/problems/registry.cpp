// The one list of the built-in problems.
#include "problems/booths/booths.hpp"
#include "problems/gratitude/gratitude.hpp"
#include "problems/mountain/mountain.hpp"

namespace clove::problems {
namespace {

template <class... Problems>
std::vector<const Problem*> one_of_each() {
  static const std::tuple<Problems...> instances;
  return {&std::get<Problems>(instances)...};
}

}  // namespace

const std::vector<const Problem*>& all_problems() {
  static const auto problems =
      one_of_each<booths::Booths, mountain::Mountain, gratitude::Gratitude>();
  return problems;
}

}  // namespace clove::problems
