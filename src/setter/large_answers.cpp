#include "setter/large_answers.hpp"

#include "choice/families.hpp"
#include "text/split.hpp"

namespace clove::setter {

LargeAnswers::LargeAnswers(const std::shared_ptr<const choice::InputSource>& source) {
  if (source) families_ = source->hard_families();
}

void LargeAnswers::note_test(const choice::DrawSettings& draw, std::string_view answer) {
  if (draw.scale.length != choice::Scale::unlimited) return;
  const stress::Answer hashes = stress::answer_of(answer);
  fruitful_.note(draw, hashes);
  ++tests_;
  if (++counts_[hashes.exact] <= most_) return;
  ++most_;
  commonest_ = text::shortened(text::trimmed(answer), 40);
}

bool LargeAnswers::wants(const choice::DrawSettings& draw, std::string_view answer) {
  const stress::Answer hashes = stress::answer_of(answer);
  const bool is_usual = counts_[hashes.exact] == most_;
  is_usual ? fruitful_.note(draw, hashes) : note_test(draw, answer);
  return !is_usual;
}

choice::DrawSettings LargeAnswers::next_draw() {
  const choice::Scale scale = choice::any_scale(choice::Scale::unlimited, families_, random_);
  return fruitful_.steered({random_.next(), scale}, random_);
}

bool LargeAnswers::are_one_sided() const { return tests_ >= 6 && 3 * most_ > 2 * tests_; }

std::string LargeAnswers::complaint() const {
  return fmt::format(
      "{} of the {} full-size tests have the answer {}, and so may test little; add a generator "
      "for the others to clove.yaml",
      most_, tests_, text::in_quotes(commonest_));
}

}  // namespace clove::setter
