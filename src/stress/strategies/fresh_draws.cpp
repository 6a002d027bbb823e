// Inputs as the source suggests them, in three sizes. Most bugs fall to a small one. Overflows,
// short arrays and slow solutions need the full size, and a brute force can check only what lies
// between.
#include <algorithm>
#include <bit>

#include "choice/families.hpp"
#include "stress/strategies/strategies.hpp"

namespace clove::stress {
namespace {

using ScaleOfDraw = choice::Scale (*)(std::int64_t number, choice::Random&);

class FreshDraws final : public Strategy {
 public:
  FreshDraws(const choice::InputSource& source, std::uint64_t seed, ScaleOfDraw scale_of)
      : source_(source), random_(seed), scale_of_(scale_of) {}

  std::optional<Candidate> propose() override {
    const choice::Scale scale = scale_of_(next_++, random_);
    return drawn(source_, random_.next(), scale);
  }

 private:
  const choice::InputSource& source_;
  choice::Random random_;
  ScaleOfDraw scale_of_;
  std::int64_t next_ = 0;
};

choice::Scale small_scale(std::int64_t number, choice::Random& random) {
  // The first values are small too, so that the reference shows its best pace.
  if (number < 24)
    return {.length = 1 + number / 3, .value_bits = number < 4 ? 3 : number < 8 ? 8 : 64};
  return {random.uniform({2, 10})};
}

choice::Scale medium_scale(std::int64_t number, choice::Random& random) {
  if (number % 3 == 1) {
    return {.length = random.uniform({2, 8}),
            .family = random.one_in(4) ? choice::Family::traps : choice::Family::any,
            .tests = choice::Tests::many_tiny};
  }
  if (number < 9) return {std::int64_t{16} << number};
  // Past a few hundred values, each doubling of the length comes half as often.
  std::int64_t doublings = random.uniform({0, 5});
  if (doublings == 5) doublings += std::min(std::countr_zero(random.next()), 8);
  return {.length = std::int64_t{16} << doublings,
          .family = random.one_in(2) ? choice::Family::any : choice::any_family(random)};
}

choice::Scale full_scale(std::int64_t number, choice::Random& random) {
  const std::span<const choice::FullSize> inputs = choice::full_size_inputs();
  if (number < std::ssize(inputs)) return inputs[static_cast<std::size_t>(number)].scale();
  return {.length = choice::Scale::unlimited,
          .family = random.one_in(2) ? choice::Family::any : choice::any_family(random)};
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
