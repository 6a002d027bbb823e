// The one list of the built-in problems.
#include "builtin/booths/booths.hpp"
#include "builtin/gratitude/gratitude.hpp"
#include "builtin/mountain/mountain.hpp"

namespace clove::builtin {
namespace {

template <class... Problems>
std::vector<const BuiltIn*> one_of_each() {
  static const std::tuple<Problems...> instances;
  return {&std::get<Problems>(instances)...};
}

}  // namespace

const std::vector<const BuiltIn*>& all_problems() {
  static const auto problems =
      one_of_each<booths::Booths, mountain::Mountain, gratitude::Gratitude>();
  return problems;
}

}  // namespace clove::builtin
