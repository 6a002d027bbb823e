#include "stress/strategies/fruitful_draws.hpp"

namespace clove::stress {

void FruitfulDraws::note(const DrawSettings& draw, Answer answer) {
  constexpr std::size_t most_draws = 500;
  ++surplus_[draw.scale.family];
  if (draws_.size() == most_draws) return;
  draws_.push_back({draw, answer.exact});
  if (++counts_[answer.exact] > counts_[commonest_]) commonest_ = answer.exact;
}

void FruitfulDraws::note_unanswered(const DrawSettings& draw) { --surplus_[draw.scale.family]; }

DrawSettings FruitfulDraws::steered(DrawSettings draw, choice::Random& random) const {
  if (draws_.size() < 6 || 3 * counts_.at(commonest_) < draws_.size()) return draw;
  std::vector<const DrawSettings*> fruitful;
  for (const Answered& earlier : draws_) {
    if (earlier.answer != commonest_ && surplus_.at(earlier.draw.scale.family) >= 0)
      fruitful.push_back(&earlier.draw);
  }
  if (fruitful.empty() || random.one_in(4)) return draw;
  DrawSettings like = *fruitful[random.below(fruitful.size())];
  // A source picks its style by the seed, so that is worth keeping where the input will differ.
  if (like.scale.length == draw.scale.length || random.one_in(2)) like.seed = draw.seed;
  if (like.scale.tests != choice::Tests::many_tiny) like.scale.length = draw.scale.length;
  return like;
}

}  // namespace clove::stress
