// Inputs as the source suggests them, in three sizes. Most bugs fall to a small one. Overflows,
// short arrays and slow solutions need the full size, and a brute force can check only what lies
// between.
#include <algorithm>
#include <bit>

#include "choice/families.hpp"
#include "stress/strategies/fruitful_draws.hpp"
#include "stress/strategies/strategies.hpp"

namespace clove::stress {
namespace {

// Those that suit the source in particular.
using OwnFamilies = std::span<const choice::FullSize>;
using ScaleOfDraw = choice::Scale (*)(std::int64_t number, OwnFamilies, choice::Random&);

class FreshDraws final : public Strategy {
 public:
  FreshDraws(const StrategyContext& given, ScaleOfDraw scale_of,
             std::optional<std::int64_t> first_steered = {})
      : source_(given.source),
        own_(source_.hard_families()),
        random_(given.seeds.next()),
        scale_of_(scale_of),
        first_steered_(first_steered),
        is_full_size_only_(given.size == Size::max) {}

  std::optional<Candidate> propose() override {
    const choice::Scale scale = scale_of_(next_++, own_, random_);
    DrawSettings draw{random_.next(), scale};
    if (!first_steered_) return drawn(source_, draw.seed, draw.scale);
    if (next_ > *first_steered_) draw = fruitful_.steered(draw, random_);
    Candidate candidate = drawn(source_, draw.seed, draw.scale);
    // The limit that a family sets to its least may be the length.
    longest_ = std::max(longest_, candidate.input.size());
    if (is_full_size_only_ && draw.scale.family == choice::Family::one_lowest &&
        candidate.input.size() < longest_ / 16)
      return std::nullopt;
    candidate.awaits_answer = true;
    candidate.note = next_;
    waiting_.emplace(next_, draw);
    return candidate;
  }

  void learn(const Candidate& own, std::optional<Answer> answer) override {
    const auto draw = waiting_.extract(own.note);
    if (!draw) return;
    if (answer) {
      fruitful_.note(draw.mapped(), *answer);
    } else {
      fruitful_.note_unanswered(draw.mapped());
    }
  }

 private:
  const choice::InputSource& source_;
  std::vector<choice::FullSize> own_;
  choice::Random random_;
  ScaleOfDraw scale_of_;
  std::optional<std::int64_t> first_steered_;  // the draws before it go through fixed scales
  bool is_full_size_only_;
  std::size_t longest_ = 0;
  std::int64_t next_ = 0;
  FruitfulDraws fruitful_;
  std::map<std::int64_t, DrawSettings> waiting_;  // for an answer, by the candidate's note
};

choice::Scale small_scale(std::int64_t number, OwnFamilies /*own*/, choice::Random& random) {
  // The first values are small too, so that the reference shows its best pace.
  if (number < 24)
    return {.length = 1 + number / 3, .value_bits = number < 4 ? 3 : number < 8 ? 8 : 64};
  return {random.uniform({2, 10})};
}

choice::Scale medium_scale(std::int64_t number, OwnFamilies own, choice::Random& random) {
  if (number % 3 == 1) {
    return {.length = random.uniform({2, 8}),
            .family = random.one_in(4) ? choice::Family::traps : choice::Family::any,
            .tests = choice::Tests::many_tiny};
  }
  if (number < 9) return {std::int64_t{16} << number};
  // Past a few hundred values, each doubling of the length comes half as often.
  std::int64_t doublings = random.uniform({0, 5});
  if (doublings == 5) doublings += std::min(std::countr_zero(random.next()), 8);
  return choice::any_scale(std::int64_t{16} << doublings, own, random);
}

choice::Scale full_scale(std::int64_t number, OwnFamilies own, choice::Random& random) {
  const auto inputs = choice::full_size_inputs_with(own);
  if (number < std::ssize(inputs)) return inputs[static_cast<std::size_t>(number)].scale();
  return choice::any_scale(choice::Scale::unlimited, own, random);
}

}  // namespace

std::unique_ptr<Strategy> small_draws(const StrategyContext& given) {
  return std::make_unique<FreshDraws>(given, small_scale);
}

std::unique_ptr<Strategy> medium_draws(const StrategyContext& given) {
  return std::make_unique<FreshDraws>(given, medium_scale, 9);
}

std::unique_ptr<Strategy> full_size_draws(const StrategyContext& given) {
  return std::make_unique<FreshDraws>(
      given, full_scale, std::ssize(choice::full_size_inputs_with(given.source.hard_families())));
}

}  // namespace clove::stress
