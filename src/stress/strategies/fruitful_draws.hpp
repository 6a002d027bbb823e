// Long random inputs often all get one trivial answer, such as -1 for "no path", and so test
// little. This remembers how those were drawn that got another.
#pragma once

#include <map>
#include <vector>

#include "stress/strategies/strategy.hpp"

namespace clove::stress {

using choice::DrawSettings;

class FruitfulDraws {
 public:
  void note(const DrawSettings& draw, Answer answer);
  // Mostly the input has come before. A family of which that is usual has few others to make.
  void note_unanswered(const DrawSettings& draw);

  // While most answers are one and the same, this mostly turns a draw into the like of one that got
  // another answer, at its own length.
  [[nodiscard]] DrawSettings steered(DrawSettings draw, choice::Random& random) const;

 private:
  struct Answered {
    DrawSettings draw;
    std::uint64_t answer;
  };

  std::vector<Answered> draws_;                  // the first ones
  std::map<std::uint64_t, std::size_t> counts_;  // of their answers
  std::uint64_t commonest_ = 0;
  std::map<choice::Family, int> surplus_;  // of answered draws over the others
};

}  // namespace clove::stress
