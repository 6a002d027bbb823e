// Inputs as the source suggests them, in three sizes. Most bugs fall to a small one. Overflows,
// short arrays and slow solutions need the full size, and a brute force can check only what lies
// between.
#include <algorithm>
#include <bit>

#include "choice/families.hpp"
#include "stress/strategies/strategies.hpp"

namespace clove::stress {
namespace {

// Those that suit the source in particular.
using OwnFamilies = std::span<const choice::FullSize>;
using ScaleOfDraw = choice::Scale (*)(std::int64_t number, OwnFamilies, choice::Random&);

class FreshDraws final : public Strategy {
 public:
  FreshDraws(const choice::InputSource& source, std::uint64_t seed, ScaleOfDraw scale_of)
      : source_(source), own_(source.hard_families()), random_(seed), scale_of_(scale_of) {}

  std::optional<Candidate> propose() override {
    const choice::Scale scale = scale_of_(next_++, own_, random_);
    return drawn(source_, random_.next(), scale);
  }

 private:
  const choice::InputSource& source_;
  std::vector<choice::FullSize> own_;
  choice::Random random_;
  ScaleOfDraw scale_of_;
  std::int64_t next_ = 0;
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
  return std::make_unique<FreshDraws>(given.source, given.seeds.next(), small_scale);
}

std::unique_ptr<Strategy> medium_draws(const StrategyContext& given) {
  return std::make_unique<FreshDraws>(given.source, given.seeds.next(), medium_scale);
}

std::unique_ptr<Strategy> full_size_draws(const StrategyContext& given) {
  return std::make_unique<FreshDraws>(given.source, given.seeds.next(), full_scale);
}

}  // namespace clove::stress
