// Coincidences that random values never have: a perfect cube, a value that is the sum of two
// others, a consecutive run, b * b == 4 * a * c.
#include <algorithm>
#include <bit>

#include "choice/traps.hpp"
#include "stress/strategies/strategies.hpp"

namespace clove::stress {
namespace {

using choice::wrapping_product;
using choice::wrapping_sum;

class UsualTraps final : public Strategy {
 public:
  UsualTraps(Corpus& corpus, std::uint64_t seed) : corpus_(corpus), random_(seed) {}

  std::optional<Candidate> propose() override {
    record_ = corpus_.any().record;
    places_ = free_places(record_);
    if (places_.empty()) return std::nullopt;
    do {
      set_a_trap(pick_place(record_, places_, random_));
    } while (random_.one_in(3));
    return corpus_.child(record_);
  }

 private:
  void set_a_trap(std::size_t place) {
    const auto trap = [this](std::size_t at) {
      record_[at].value = choice::trap_value(random_, record_[at].range);
    };
    switch (random_.below(11)) {
      case 0:
      case 1:
      case 2:
        return trap(place);
      case 3:
        for (const std::size_t other : places_like(record_, places_, place)) trap(other);
        return;
      case 4:
        return make_a_run(places_like(record_, places_, place));
      case 5:
        return share_factors(random_.one_in(2) ? places_ : places_like(record_, places_, place));
      case 6:
        return magnify(random_.one_in(3) ? places_like(record_, places_, place) : places_);
      default:
        for (int tries = 0; tries < 4; ++tries) {
          const std::int64_t value = wrapping_sum(derived(place), random_.pick({0, 0, 0, -1, 1}));
          if (!record_[place].range.holds(value) || value == record_[place].value) continue;
          record_[place].value = value;
          return;
        }
    }
  }

  // Lengths count too: k == n is a special case in many problems.
  std::int64_t other_value() {
    for (;;) {
      const choice::Choice& one = record_[random_.below(record_.size())];
      if (one.kind == choice::Choice::Kind::value) return one.value;
    }
  }

  std::int64_t derived(std::size_t place) {
    const std::int64_t a = other_value();
    const std::int64_t b = other_value();
    const std::int64_t own = record_[place].value;
    switch (random_.below(12)) {
      case 0:
        return wrapping_sum(a, b);
      case 1:
        return wrapping_sum(a, wrapping_product(b, -1));
      case 2:
        return wrapping_product(a, b);
      case 3:
        return wrapping_product(a, random_.pick({-1, 2, 2, 3, a}));
      case 4:
        return a / (b > 1 && random_.one_in(2) ? b : 2);
      case 5:
        return a > 0 ? own - own % a : a;
      case 6:
        return wrapping_sum(wrapping_product(a, b), other_value());
      case 7:
        return total_of_others(place);
      default:
        return a;
    }
  }

  // A capacity or a target is often compared with the sum of a list, or of its start.
  std::int64_t total_of_others(std::size_t place) {
    std::vector<std::size_t> others =
        places_like(record_, places_, places_[random_.below(places_.size())]);
    if (random_.one_in(2)) others.resize(1 + random_.below(others.size()));
    std::int64_t total = 0;
    for (const std::size_t other : others)
      total = wrapping_sum(total, other == place ? 0 : record_[other].value);
    return total;
  }

  void make_a_run(const std::vector<std::size_t>& places) {
    const std::int64_t stride = random_.pick({1, 1, 1, -1, -1, 0, 2, random_.uniform({-9, 9})});
    const std::size_t from = random_.one_in(2) ? 0 : random_.below(places.size());
    const std::size_t to = random_.one_in(2) ? places.size() : from + 2 + random_.below(4);
    for (std::size_t i = from + 1; i < std::min(to, places.size()); ++i)
      record_[places[i]].value = wrapping_sum(record_[places[i - 1]].value, stride);
  }

  // Tiny values are full of coincidences, and many of those survive a large common factor.
  void magnify(const std::vector<std::size_t>& places) {
    const std::int64_t largest = random_.pick({2, 4, 4, 9});
    const std::int64_t most =
        std::max<std::int64_t>(record_[places.back()].range.high / largest, 1);
    const std::int64_t factor = random_.pick({most, random_.uniform({1, most})});
    for (const std::size_t place : places) {
      const std::int64_t sign = record_[place].range.low < 0 && random_.one_in(3) ? -1 : 1;
      record_[place].value = sign * random_.uniform({1, largest}) * factor;
    }
  }

  // Each value becomes a small multiple of p * p, p * q or q * q.
  void share_factors(const std::vector<std::size_t>& places) {
    const auto bits = std::bit_width(record_[places.back()].range.span());
    const std::int64_t most = std::int64_t{1} << std::max(static_cast<int>(bits) / 2 - 1, 1);
    const auto factor = [&] {
      return random_.one_in(2) ? random_.uniform({1, most})
                               : choice::of_any_magnitude(random_, most);
    };
    const std::int64_t p = factor();
    const std::int64_t q = factor();
    for (const std::size_t place : places) {
      const std::int64_t product = random_.pick({p * p, p * q, q * q});
      const std::int64_t sign = record_[place].range.low < 0 && random_.one_in(4) ? -1 : 1;
      record_[place].value = wrapping_product(product, sign * random_.pick({1, 1, 1, 2, 2, 3}));
    }
  }

  Corpus& corpus_;
  choice::Random random_;
  choice::Record record_;
  std::vector<std::size_t> places_;
};

}  // namespace

std::unique_ptr<Strategy> usual_traps(const StrategyContext& given) {
  return std::make_unique<UsualTraps>(given.corpus, given.seeds.next());
}

}  // namespace clove::stress
