// A number that stands in a program is where it changes its mind: a special case, a bound, the
// size of an array. This puts such numbers, and their neighbours, into inputs.
#include <algorithm>

#include "choice/traps.hpp"
#include "stress/strategies/strategies.hpp"

namespace clove::stress {
namespace {

class OwnNumbers final : public Strategy {
 public:
  OwnNumbers(Corpus& corpus, const Constants& constants, std::uint64_t seed)
      : corpus_(corpus), numbers_(constants.numbers), random_(seed) {}

  std::optional<Candidate> propose() override {
    choice::Record record = corpus_.any().record;
    const std::vector<std::size_t> places = free_places(record, random_.one_in(4));
    if (places.empty()) return std::nullopt;
    const std::size_t edits = random_.one_in(4) ? 2 * places.size() : 1 + random_.below(2);
    for (std::size_t edit = 0; edit < edits; ++edit) {
      choice::Choice& one = record[pick_place(record, places, random_)];
      for (int tries = 0; tries < 4; ++tries) {
        const std::int64_t value = near_a_constant(one.range);
        if (!one.range.holds(value)) continue;
        one.value = value;
        break;
      }
    }
    return corpus_.child(record);
  }

  [[nodiscard]] bool finished() const override { return numbers_.empty(); }

 private:
  std::int64_t constant() { return numbers_[random_.below(numbers_.size())]; }

  std::int64_t near_a_constant(choice::Range range) {
    std::int64_t value = constant();
    switch (random_.below(10)) {
      case 0:  // for tests such as n % 360 == 0
        value = choice::wrapping_product(value, random_.uniform({2, 12}));
        break;
      case 1:
        value = choice::wrapping_product(value, constant());
        break;
      case 2:
        value = choice::wrapping_sum(value, constant());
        break;
      case 3:
        value = of_own_digits();
        break;
      default:
        break;
    }
    if (range.low < 0 && random_.one_in(3)) value = choice::wrapping_product(value, -1);
    return choice::wrapping_sum(value, random_.pick({0, 0, 0, 0, -1, 1}));
  }

  // A program that tests for 4 and 7 may be looking at digits.
  std::int64_t of_own_digits() {
    const std::int64_t one = constant() % 10;
    const std::int64_t other = constant() % 10;
    std::int64_t number = 0;
    for (auto digits = choice::of_any_magnitude(random_, 18); digits > 0; --digits)
      number = number * 10 + random_.pick({one, other});
    return number;
  }

  Corpus& corpus_;
  const std::vector<std::int64_t>& numbers_;
  choice::Random random_;
};

}  // namespace

std::unique_ptr<Strategy> own_numbers(const StrategyContext& given) {
  return std::make_unique<OwnNumbers>(given.corpus, given.constants, given.seeds.next());
}

}  // namespace clove::stress
