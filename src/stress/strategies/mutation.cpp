// An input with a rare answer has reached a rare branch, and its neighbours are likely to reach it
// too. This makes small edits to such inputs and to the problem's tests.
#include <algorithm>
#include <numeric>

#include "choice/record_edits.hpp"
#include "choice/traps.hpp"
#include "stress/strategies/strategies.hpp"

namespace clove::stress {
namespace {

class Mutation final : public Strategy {
 public:
  Mutation(Corpus& corpus, std::uint64_t seed) : corpus_(corpus), random_(seed) {}

  std::optional<Candidate> propose() override {
    record_ = corpus_.kept().record;
    const std::vector<choice::List> lists = choice::lists_in(record_);
    const std::vector<std::size_t> places = free_places(record_);
    const bool edits_a_list = !lists.empty() && (places.empty() || random_.one_in(3));
    if (!places.empty() && (!edits_a_list || random_.one_in(3))) {
      do {
        edit_values(places);
      } while (random_.one_in(3));
    }
    // This comes last, as it moves the places.
    if (edits_a_list) edit_list(lists, lists[random_.below(lists.size())]);
    return corpus_.child(record_);
  }

 private:
  void edit_values(const std::vector<std::size_t>& places) {
    const std::size_t place = pick_place(record_, places, random_);
    choice::Choice& one = record_[place];
    const std::vector<std::size_t> alike = places_like(record_, places, place);
    switch (random_.below(10)) {
      case 0:
        return std::swap(one.value, record_[alike[random_.below(alike.size())]].value);
      case 1:
        return scale_up(random_.one_in(2) ? places : alike);
      case 2:
        return shift(alike, random_.one_in(2) ? random_.pick({-1, 1}) : random_.value(one.range));
      case 3:
        one.value = random_.pick({one.range.low, one.range.high, one.range.simplest()});
        return;
      case 4:
      case 5:
        one.value = random_.value(one.range);
        return;
      default:
        one.value = choice::wrapping_sum(one.value, random_.pick({-1, 1, -1, 1, -2, 2}));
    }
  }

  // Scaling and shifting keep what is special about the values, and make them large.
  void scale_up(const std::vector<std::size_t>& places) {
    std::int64_t most = INT64_MAX;
    for (const std::size_t place : places) {
      const auto& [kind, link, value, range] = record_[place];
      if (value > 0) most = std::min(most, range.high / value);
      if (value < 0) most = std::min(most, std::max(range.low, -INT64_MAX) / value);
    }
    if (most < 2) return;
    const std::int64_t factor =
        random_.pick({most, random_.uniform({2, most}), choice::of_any_magnitude(random_, most)});
    for (const std::size_t place : places)
      record_[place].value = choice::wrapping_product(record_[place].value, factor);
  }

  void shift(const std::vector<std::size_t>& places, std::int64_t amount) {
    for (const std::size_t place : places)
      record_[place].value = choice::wrapping_sum(record_[place].value, amount);
  }

  void edit_list(const std::vector<choice::List>& lists, const choice::List& list) {
    if (list.size() == 0) return lengthen(list, 1);
    const std::size_t from = random_.below(list.size());
    const choice::Slice slice{from, random_.one_in(2) ? 1 : 1 + random_.below(list.size() - from)};
    switch (random_.below(5)) {
      case 0:
        return lengthen(list, random_.uniform({1, 3}));
      case 1:
      case 2:
        return repeat(list, slice);
      case 3:
        record_ = choice::without_items(record_, lists, list, slice, choice::Relabel::no);
        return;
      default:
        std::vector<std::size_t> order(list.size());
        std::iota(order.begin(), order.end(), 0);
        const auto middle = order.begin() + static_cast<std::ptrdiff_t>(from);
        if (random_.one_in(2)) {
          std::rotate(order.begin(), middle, order.end());
        } else {
          std::reverse(middle, order.end());
        }
        record_ = choice::reordered(record_, list, order);
    }
  }

  // Items that the record lacks are drawn afresh.
  void lengthen(const choice::List& list, std::int64_t items) {
    if (list.length == choice::nowhere) return;
    std::int64_t& length = record_[static_cast<std::size_t>(list.length)].value;
    length = choice::wrapping_sum(length, items);
  }

  void repeat(const choice::List& list, choice::Slice slice) {
    if (corpus_.stay_small() && record_.size() > 30) return;
    lengthen(list, static_cast<std::int64_t>(slice.count));
    const choice::Record items(record_.begin() + list.bounds[slice.from],
                               record_.begin() + list.bounds[slice.from + slice.count]);
    const std::size_t before = random_.one_in(2) ? slice.from : random_.below(list.size() + 1);
    record_.insert(record_.begin() + list.bounds[before], items.begin(), items.end());
  }

  Corpus& corpus_;
  choice::Random random_;
  choice::Record record_;
};

}  // namespace

std::unique_ptr<Strategy> mutation(const StrategyContext& given) {
  return std::make_unique<Mutation>(given.corpus, given.seeds.next());
}

}  // namespace clove::stress
